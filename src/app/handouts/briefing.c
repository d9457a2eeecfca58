#include "mudmarch/reports/briefing/briefing.h"
#include "mudmarch/app/handouts/handouts.h"

/* Days before a battle's are never played again, so they need no copy. */
static void read_week(const View *view, const Battle *battle, Briefing *briefing)
{
    for (Day day = battle->day - DAYS_BEFORE; day < battle->day; day++) {
        Weather weather = view_weather(view, day, battle->region_id);
        if (weather_exists(&weather))
            briefing->days[briefing->day_count++] = weather;
    }
    briefing->days[briefing->day_count++] = briefing->state->inheritance.weather;
}

bool briefing_compose(const View *view, const Battle *battle, Document *document, GError **error)
{
    g_autoptr(BattleState) state = view_battle_state(view, battle, error);
    if (!state)
        return false;
    g_autoptr(GArray) gains = view_token_gains(view, battle);
    g_autoptr(GArray) sides = view_battle_sides(view, battle);
    Briefing briefing = {.campaign = &view->campaign,
                         .battle = battle,
                         .audience = &view->audience,
                         .place = view_region(view, battle->region_id)->name,
                         .sides = sides,
                         .state = state,
                         .played = battle_state_last_round(state),
                         .token_gains = gains};
    read_week(view, battle, &briefing);
    for (int i = 0; view->audience.kind == AUDIENCE_UMPIRE && i < ROUNDS_AHEAD; i++)
        battle_state_play(state, battle_state_interval(state), NULL, 0);

    g_autoptr(Document) forces = document_new();
    g_autoptr(GArray) combatants = view_combatants(view, battle);
    if (combatants->len > 0) {
        document_heading(forces, "Forces");
        show_combatants(forces, &view->legend, combatants, false);
    }
    show_briefing(document, &briefing, forces);
    return true;
}
