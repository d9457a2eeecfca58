#include "standing.h"

#include "mudmarch/store/battles.h"
#include "mudmarch/store/fights.h"

/* Its rounds, and a digest of every token given. */
static Phrase battle_standing(Store *store, const char *name)
{
    Battle battle;
    if (!store_find_battle(store, name, &battle))
        return phrase("gone");
    g_autoptr(GArray) gains = store_token_gains(store, battle.id);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < gains->len; i++) {
        const Tokens *gain = &g_array_index(gains, Tokens, i);
        g_string_append_printf(list, "%d %d %s\n", gain->round, gain->count, gain->unit);
    }
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, list->str, -1);
    return phrase("%d-%s", store_rounds_played(store, battle.id), digest);
}

Phrase standing_now(Request *request, Standing standing, const char *battle)
{
    if (standing == STANDING_BATTLE)
        return battle_standing(request->store, battle);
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
