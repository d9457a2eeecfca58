#include "stale_page.h"

#include "mudmarch/app/lookups.h"

/* Its rounds, and a digest of every token given. */
static Phrase battle_stamp(const View *view, const char *name)
{
    Battle battle;
    g_autoptr(BattleState) state =
        view_find_battle(view, name, &battle) ? view_battle_state(view, &battle, NULL) : NULL;
    if (!state)
        return phrase("gone");
    g_autoptr(GArray) gains = view_token_gains(view, &battle);
    g_autoptr(GString) list = g_string_new(NULL);
    FOR_EACH (const Tokens, gain, gains)
        g_string_append_printf(list, "%d %d %s\n", gain->round, gain->count, gain->unit);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, list->str, -1);
    return phrase("%d-%s", battle_state_last_round(state), digest);
}

Phrase page_stamp(Request *request, const View *view, StaleCheck stale_check, const char *battle)
{
    if (stale_check == STALE_AFTER_ANYTHING)
        return lookup_revision(request);
    if (stale_check == STALE_AFTER_ROUND)
        return battle_stamp(view, battle);
    return phrase("%d-%d", view->campaign.turn, view->campaign.today);
}

bool check_page_is_fresh(Request *request, const void *shown_page, GError **error)
{
    static const char *const SINCE[] = {[STALE_AFTER_TURN] = "a turn has been played or undone",
                                        [STALE_AFTER_ROUND] = "the battle has moved on",
                                        [STALE_AFTER_ANYTHING] = "something else has been done"};
    const ShownPage *shown = shown_page;
    if (shown->check == STALE_NEVER)
        return true;
    g_autoptr(View) view = view_open(request, (Audience){AUDIENCE_UMPIRE});
    Phrase now = page_stamp(request, view, shown->check, form_text(request->form, "battle"));
    return g_strcmp0(shown->stamp, now.text) == 0 ||
           refuse(error,
                  "nothing was done, because %s since that page was shown. This is how things "
                  "stand now. Press the button again if you still mean to",
                  SINCE[shown->check]);
}
