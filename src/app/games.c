#include "games.h"

#include "mudmarch/store/weather.h"

bool request_has_game(Request *request G_GNUC_UNUSED, const char *game, GError **error)
{
    const Vocabulary GAMES =
        VOCABULARY("game", "skirmish", "barons-war", "quick-d6", "conquest", "grid");
    return vocabulary_find(&GAMES, game, error) >= 0;
}

bool battle_check_game(Request *request, const Battle *battle, Form *form, GError **error)
{
    return request_has_game(request, battle->game, error) || form_blame(form, "rules");
}

bool battle_inherit(Request *request, const Battle *battle, GError **error)
{
    Weather weather = store_weather(request->store, battle->day, battle->region_id);
    return weather_exists(&weather) || refuse(error, "that day has no weather");
}

const Topic GAME_TOPIC = {"At the table", (const Command *const[]){NULL}};
