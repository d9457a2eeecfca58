/* Keeping the campaign file safe. */
#include "campaign_commands.h"

#include <glib/gstdio.h>

#include "mudmarch/store/battles.h"
#include "mudmarch/store/weather.h"
#include "rulebooks.h"

static bool same_file(const char *a, const char *b)
{
    GStatBuf first, second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool backup(Request *request, GError **error)
{
    const char *path = form_text(request->form, "file");
    bool replace = form_flag(request->form, "replace");
    if (same_file(path, request->path))
        return refuse(error, "%s is the campaign itself. Choose another name for its backup", path);
    if (!replace && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return refuse(error, "%s already exists. Choose another name, or add --replace", path);
    if (!store_backup(request->store, path, replace, error))
        return false;
    g_autofree char *typed = text_for_shell(path);
    document_paragraph(request->reply, "Saved turn %d to %s.", request->campaign.turn, path);
    document_command(request->reply, "It is a campaign like any other", "mudmarch -c %s status",
                     typed);
    return true;
}

static void count_day(Day day G_GNUC_UNUSED, int region G_GNUC_UNUSED,
                      const Weather *weather G_GNUC_UNUSED, void *days)
{
    ++*(gint64 *)days;
}

/* Reading is what range-checks a row, so this reads them all. */
static bool check(Request *request, GError **error)
{
    g_auto(Problems) problems = {0};
    store_check(request->store, &problems);
    g_autoptr(Rulebook) book = rulebook_new();
    rulebook_fill_all(book, request->store, &problems);
    rulebook_check_all(book, &problems);
    const WeatherRules *rules =
        problems_none(&problems, error) ? request_rules(request, error) : NULL;
    if (!rules)
        return false;

    const Regions *regions = request_regions(request);
    for (int i = 0; i < regions->count; i++)
        if (!place_prepare(&(Place){0}, rules, &regions->items[i], error))
            return false;
    gint64 days = 0;
    store_each_weather(request->store, request->campaign.start, request->campaign.today, regions,
                       NULL, count_day, &days);
    g_array_unref(store_pins(request->store, 0, G_MAXINT));
    g_autoptr(GArray) battles = store_battles(request->store, 0, G_MAXINT);
    document_paragraph(request->reply, "%s is ok: %s, %s, %s of weather and %s.", request->path,
                       counted(request->campaign.turn, "turn").text,
                       counted(regions->count, "region").text, counted(days, "day").text,
                       counted(battles->len, "battle").text);
    return true;
}

static const Command BACKUP = {
    .name = "backup",
    .summary = "Save a copy of the campaign",
    .example = "backup after-turn-12.db",
    .access = ACCESS_READ,
    .fields = FIELDS({"file", FIELD_PATH, "the copy to make", .required = true, .positional = true},
                     {"replace", FIELD_FLAG, "write over a file that is there"}),
    .run = backup,
};

static const Command CHECK = {
    .name = "check",
    .summary = "Test the campaign file for damage",
    .example = "check",
    .access = ACCESS_READ,
    .fields = NO_FIELDS,
    .run = check,
};

const Topic CAMPAIGN_TOPIC = {"The campaign",
                              COMMANDS(&INIT_COMMAND, &STATUS_COMMAND, &TURN_COMMAND, &UNDO_COMMAND,
                                       &SET_COMMAND, &BACKUP, &CHECK)};
