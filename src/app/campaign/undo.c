#include "mudmarch/store/undo.h"

#include "mudmarch/store/campaign.h"
#include "src/app/commands.h"

static bool refuse_to_discard(const GPtrArray *typed, int turn, GError **error)
{
    error_set(error, "undoing turn %d would also discard what was entered since:", turn);
    for (guint i = 0; i < typed->len; i++) {
        g_auto(GStrv) words = command_line_read(typed->pdata[i]);
        error_advise(error, "\n  {}", ENTRY(words));
    }
    return advise(error, "\nTo go ahead, after a backup is saved: {}",
                  COMMAND_LINE("undo", "force"));
}

static char *unused_backup_path(const char *campaign_path, int turn)
{
    char *path = g_strdup_printf("%s.turn-%d.bak", campaign_path, turn);
    for (int copy = 2; g_file_test(path, G_FILE_TEST_EXISTS); copy++) {
        g_free(path);
        path = g_strdup_printf("%s.turn-%d-%d.bak", campaign_path, turn, copy);
    }
    return path;
}

/* Undo can give a region back its old climate, but not bring back one that has been removed. */
static void drop_removed_climates(Request *request)
{
    const Regions *regions = request_regions(request);
    for (int i = 0; i < regions->count; i++) {
        Region region = regions->items[i];
        const WeatherRules *rules = region.climate ? request_rules_in_use(request, NULL) : NULL;
        if (!rules || named_list_find(&rules->climates, region.climate, NULL))
            continue;
        error_advise(
            request_warn(
                request,
                "%s had the climate %s, which has since been removed, so it takes its area's.",
                region.name, region.climate),
            "Choose another with {}", COMMAND("region set"));
        region.climate = NULL;
        store_save_region(request->store, &region);
    }
}

static bool undo(Request *request, GError **error)
{
    if (request->campaign.turn == 0)
        return refuse(error, "there is nothing to undo: no turn has been played");
    Turn turn = store_turn(request->store, request->campaign.turn);
    g_autoptr(GPtrArray) typed = store_typed_since(request->store, turn.number);
    if (typed->len > 0 && !form_flag(request->form, "force"))
        return refuse_to_discard(typed, turn.number, error);

    g_autofree char *backup = unused_backup_path(request->path, turn.number);
    if (typed->len > 0 && !store_backup(request->store, backup, false, error))
        return false;
    store_undo(request->store, turn);
    drop_removed_climates(request);

    document_paragraph(request->reply, "Took back turn %d. Today is %s again.", turn.number,
                       weekday_date_text(request->campaign.calendar, turn.first - 1).text);
    if (typed->len > 0)
        document_paragraph(request->reply, "These went with it. The backup %s still has them.",
                           backup);
    for (guint i = 0; i < typed->len; i++) {
        g_auto(GStrv) words = command_line_read(typed->pdata[i]);
        document_item(request->reply, "%s", "");
        document_advise(request->reply, "{}", ENTRY(words));
    }
    return true;
}

const Command UNDO_COMMAND = {
    .name = "undo",
    .summary = "Take back the last turn",
    .details =
        "Playing it again gives the same weather. Imported records, fitted climates and loaded "
        "rules stay, and so does all that was entered before that turn.",
    .example = "undo",
    .access = ACCESS_WRITE_LASTING,
    .fields = FIELDS(OVERRIDE_FIELD("save a backup, then discard what was entered since")),
    .run = undo,
};
