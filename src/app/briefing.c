#include "briefing.h"

#include "dispatches.h"
#include "games.h"
#include "mudmarch/reports/briefing_words.h"
#include "mudmarch/store/battles.h"
#include "mudmarch/store/fights.h"
#include "mudmarch/store/weather.h"

/* Days before a battle's are never played again, so they need no copy. */
static void read_week(Request *request, const Battle *battle, Briefing *briefing)
{
    for (Day day = battle->day - DAYS_BEFORE; day < battle->day; day++) {
        Weather weather = store_weather(request->store, day, battle->region_id);
        if (weather_exists(&weather))
            briefing->days[briefing->day_count++] = weather;
    }
    briefing->days[briefing->day_count++] = briefing->fight->inheritance.weather;
}

bool briefing_compose(Request *request, const Battle *battle, const Audience *audience,
                      Document *document, GError **error)
{
    g_autoptr(Fight) fight = battle_fight(request, battle, error);
    if (!fight)
        return false;
    g_autoptr(GArray) gains = store_token_gains(request->store, battle->id);
    g_autoptr(GArray) sides = store_battle_sides(request->store, battle->id);
    Briefing briefing = {.campaign = &request->campaign,
                         .battle = battle,
                         .audience = audience,
                         .place = request_region_by_id(request, battle->region_id)->name,
                         .sides = sides,
                         .fight = fight,
                         .played = fight_last_round(fight),
                         .token_gains = gains};
    read_week(request, battle, &briefing);
    for (int i = 0; audience->kind == AUDIENCE_UMPIRE && i < ROUNDS_AHEAD; i++)
        fight_play(fight, fight_interval(fight), NULL, 0);

    g_autoptr(Document) forces = document_new();
    briefing_add_forces(request, forces, battle, audience);
    show_briefing(document, &briefing, forces);
    return true;
}
