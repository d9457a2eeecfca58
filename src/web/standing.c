#include "standing.h"

#include "mudmarch/app/lookups.h"

/* The umpire's briefing has every round and token, so whatever changes those changes it. */
static Phrase battle_standing(Request *request, const char *battle)
{
    const Command *brief = command_find(TOPICS, "battle brief");
    Form *form = form_new(brief->fields);
    form_put(form, field_find(brief->fields, "battle"), battle, NULL);
    form_put(form, field_find(brief->fields, "umpire"), "yes", NULL);
    g_autoptr(Document) briefing = lookup_reply(request, brief, form);
    g_autoptr(GString) text = g_string_new(NULL);
    render_text(text, briefing, (TextStyle){0});
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    return phrase("%s", digest);
}

Phrase standing_now(Request *request, Standing standing, const char *battle)
{
    if (standing == STANDING_BATTLE)
        return battle_standing(request, battle);
    return phrase("%d-%d", request->campaign.turn, request->campaign.today);
}

static bool check_and_run(Request *request, GError **error)
{
    const CheckedCommand *checked = (const CheckedCommand *)request->command;
    Standing standing = checked->task->standing;
    Phrase now = standing_now(request, standing, form_text(request->form, "battle"));
    if (g_strcmp0(checked->shown, now.text) == 0)
        return task_command(checked->task)->run(request, error);
    return refuse(error,
                  "nothing was done, because %s since that page was shown. This is how things "
                  "stand now. Press the button again if you still mean to",
                  standing == STANDING_TURN ? "a turn has been played or undone"
                                            : "the battle has moved on");
}

CheckedCommand checked_command(const Task *task, const char *shown)
{
    CheckedCommand checked = {*task_command(task), task, shown};
    if (task->standing != STANDING_ANY)
        checked.command.run = check_and_run;
    return checked;
}
