/* A battle takes its day from the world, bent to fit whatever the umpire chose. */
#include "games.h"
#include "mudmarch/store/battles/battle_state.h"
#include "mudmarch/store/weather/weather.h"

static char *settings_of(const Battle *battle)
{
    return g_strdup_printf(
        "region %d, day %d, game %s, weather %s, ground %s, result %s", battle->region_id,
        battle->day, battle->game,
        is_known(battle->chosen_condition) ? CONDITIONS.words[battle->chosen_condition] : "-",
        is_known(battle->chosen_ground) ? GROUNDS.words[battle->chosen_ground] : "-",
        battle->chosen_result ? battle->chosen_result : "-");
}

bool battle_inheritance(Request *request, const Battle *battle, Inheritance *inheritance)
{
    if (!store_inheritance(request->store, battle->id, inheritance))
        return false;
    g_autofree char *settings = settings_of(battle);
    return g_str_equal(inheritance->asked, settings);
}

/* A result that stands for a number, of squares or of damage, belongs to a single round. */
static bool can_open_with(const Game *game, const char *result, GError **error)
{
    g_autoptr(NameIndex) names = name_index_new("result", word_fold);
    for (int i = 0; i < (int)game->results->len; i++)
        if (game_result(game, i)->topic == WEATHER_TOPIC_INDEX ||
            !is_known(game_result(game, i)->amount))
            name_index_add(names, game_result(game, i)->name);
    return name_index_find(names, result, error) >= 0;
}

bool battle_check_game(Request *request, const Battle *battle, Form *form, GError **error)
{
    if (battle->id && battle_inheritance(request, battle, &(Inheritance){0}))
        return true;
    const Game *game = request_game(request, battle->game, error);
    if (!game)
        return form_blame(form, "rules");
    if (battle->chosen_result && !can_open_with(game, battle->chosen_result, error))
        return form_blame(form, "result");

    int rounds = battle->id ? store_rounds_played(request->store, battle->id) : 0;
    if (rounds <= 0)
        return true;
    return refuse(error, "%s has had %s in the weather that it has now.", battle->name,
                  counted(rounds, "round").text) ||
           advise(error, "To change that, first take them back: {}",
                  COMMAND_LINE("battle round", "battle", battle->name, "restart"));
}

/* The battle's day as the world played it, and what is needed to play it again. */
typedef struct {
    World world;
    Place place;
    Day day;
    Weather yesterday;
} ChosenDay;

/* Plays the day again with `choice` pinned, keeping all of `weather` that still fits. */
static Weather weather_with(const ChosenDay *chosen, const Weather *weather, const Given *choice)
{
    enum { FROST = -10 };
    const Figures *figures = &chosen->world.rules->figures;
    Given sky = *choice, rest = NOTHING_GIVEN;
    if (!is_known(sky.condition))
        sky.condition = weather->condition;
    bool same_sky = sky.condition == (int)weather->condition;
    if (same_sky && choice->ground == (int)weather->ground)
        sky.ground = UNKNOWN;
    bool needs_frost = is_known(sky.ground) && weather->tmin > 0 &&
                       (sky.ground == GROUND_FROZEN || ground_is_snowy(sky.ground));
    rest.tmax = needs_frost ? UNKNOWN : weather->tmax;
    rest.tmin = needs_frost ? FROST : weather->tmin;
    rest.wind = weather->wind;
    if (same_sky) {
        rest.precip = weather->precip;
        rest.fog = weather->fog;
        rest.cloud = choice->fog == true && !weather->fog ? UNKNOWN : weather->cloud;
    }

    Given pin = given_overlay(figures, &sky, &rest);
    SharedDay shared;
    shared_day_prepare(&shared, &chosen->world, chosen->day, true);
    Weather day =
        weather_step(&chosen->world, &chosen->place, &shared, &chosen->yesterday, &pin, NULL);
    day.wind_from = weather->wind_from;
    if (same_sky && !is_known(sky.ground)) {
        day.ground = weather->ground;
        day.soil = weather->soil;
    }
    return day;
}

static bool apply_choice(Request *request, const Battle *battle, const Given *choice,
                         Inheritance *inheritance, GError **error)
{
    ChosenDay chosen = {.day = battle->day,
                        .yesterday =
                            store_weather(request->store, battle->day - 1, battle->region_id)};
    if (!weather_exists(&chosen.yesterday)) /* on a region's first day */
        chosen.yesterday = inheritance->weather;
    if (!request_world(request, &chosen.world, error) ||
        !place_prepare(&chosen.place, &chosen.world,
                       request_region_by_id(request, battle->region_id), error))
        return false;
    inheritance->weather = weather_with(&chosen, &inheritance->weather, choice);
    inheritance->wind = classify_wind(&chosen.world.rules->figures, inheritance->weather.wind);
    return true;
}

/* The middle of its class, and a little into a gale. */
static int wind_of_class(const Figures *figures, WindClass wind)
{
    const int from[] = {0,
                        figures->moderate_wind,
                        figures->strong_wind,
                        figures->very_strong_wind,
                        figures->gale,
                        MIN(figures->gale * 5 / 4, WINDIEST)};
    return (from[wind] + from[wind + 1]) / 2;
}

static bool apply_chosen_result(Request *request, const Battle *battle, const Game *game,
                                int result, Inheritance *inheritance, GError **error)
{
    const WeatherRules *rules = request_rules_in_use(request, error);
    if (!rules)
        return false;
    unsigned settled = (unsigned)is_known(battle->chosen_condition) << FACET_SKY |
                       (unsigned)is_known(battle->chosen_ground) << FACET_GROUND;
    GameCondition now = inheritance_condition(inheritance);
    GameCondition wanted = game_condition_for(game, &now, result, settled);
    const int *is = now.facets, *should_be = wanted.facets;

    Given choice = NOTHING_GIVEN;
    choice.condition = should_be[FACET_SKY];
    choice.fog = should_be[FACET_FOG];
    choice.ground = should_be[FACET_GROUND] != is[FACET_GROUND] ? should_be[FACET_GROUND]
                                                                : battle->chosen_ground;
    if (should_be[FACET_CLOUD] != is[FACET_CLOUD])
        choice.cloud = should_be[FACET_CLOUD];
    bool needs_calm = should_be[FACET_FOG] && !is[FACET_FOG];
    WindClass wind = needs_calm ? WIND_LIGHT : should_be[FACET_WIND];
    choice.wind = wind == inheritance->wind ? inheritance->weather.wind
                                            : wind_of_class(&rules->figures, wind);
    return apply_choice(request, battle, &choice, inheritance, error);
}

static bool apply_chosen_weather(Request *request, const Battle *battle, Inheritance *inheritance,
                                 GError **error)
{
    Given choice = NOTHING_GIVEN;
    choice.condition = battle->chosen_condition;
    choice.ground = battle->chosen_ground;
    if (is_known(choice.condition))
        choice.fog = false;
    if (is_known(choice.condition) && !condition_is_wet(choice.condition) &&
        cloud_is_overcast(inheritance->weather.cloud))
        choice.cloud = MOST_FAIR_CLOUD;
    return (!is_known(choice.condition) && !is_known(choice.ground)) ||
           apply_choice(request, battle, &choice, inheritance, error);
}

static bool take_from_world(Request *request, const Battle *battle, Inheritance *inheritance,
                            GError **error)
{
    const Region *region = request_region_by_id(request, battle->region_id);
    const WeatherRules *rules = request_rules_in_use(request, error);
    if (!rules)
        return false;
    Weather weather = store_weather(request->store, battle->day, region->id);
    if (!weather_exists(&weather))
        return refuse(error, "%s has no weather on %s", region->name,
                      request_date(request, battle->day).text);

    bool southern = region_is_southern(region, rules);
    *inheritance =
        (Inheritance){.weather = weather,
                      .wind = classify_wind(&rules->figures, weather.wind),
                      .terrain = region->terrain,
                      .season = calendar_season(
                          date_from_day(request->campaign.calendar, battle->day).month, southern),
                      .lat = region->lat,
                      .lon = region->lon};
    return true;
}

/* The tables may have been edited since a fixture was added, and that must not stop a turn. */
static int chosen_result(Request *request, const Battle *battle, const Game *game)
{
    if (!battle->chosen_result)
        return NO_RESULT;
    int result = name_index_find(game->result_names, battle->chosen_result, NULL);
    if (result < 0)
        request_warn(request, "%s no longer has the result %s, so %s takes the world's weather",
                     game->name, battle->chosen_result, battle->name);
    return result;
}

bool battle_inherit(Request *request, const Battle *battle, GError **error)
{
    Inheritance inheritance;
    if (battle_inheritance(request, battle, &inheritance))
        return true;
    const Game *game = request_game(request, battle->game, error);
    if (!game || !take_from_world(request, battle, &inheritance, error) ||
        !apply_chosen_weather(request, battle, &inheritance, error))
        return false;
    int result = chosen_result(request, battle, game);
    if (result != NO_RESULT &&
        !apply_chosen_result(request, battle, game, result, &inheritance, error))
        return false;

    GameCondition situation = inheritance_condition(&inheritance);
    if (result != NO_RESULT)
        game_condition_put(game, &situation, result);
    Dice dice = dice_for(request->campaign.seed, DICE_BATTLE, battle->day, battle->key);
    game_inherit(game, &situation, &dice);

    g_autofree char *settings = settings_of(battle), *results = results_text(game, &situation);
    inheritance.asked = settings;
    inheritance.results = results;
    inheritance.edition = request_keep_edition(request, game);
    store_put_inheritance(request->store, battle->id, &inheritance);
    store_remove_rounds_after(request->store, battle->id, 0);
    return true;
}

BattleState *battle_load_state(Request *request, const Battle *battle, GError **error)
{
    if (battle->day > request->campaign.today) {
        error_set(error, "%s is set for %s, and has no weather until that day is played.",
                  battle->name, request_date(request, battle->day).text);
        error_advise(error, "Run: {}", COMMAND_LINE("turn"));
        return NULL;
    }
    Inheritance inheritance;
    const Game *game = battle_inheritance(request, battle, &inheritance)
                           ? request_edition(request, inheritance.edition)
                           : NULL;
    g_autoptr(BattleState) state =
        game ? battle_state_new(game, request->campaign.seed, battle->key, &inheritance,
                                store_setup(request->store, battle->id))
             : NULL;
    if (state)
        store_replay_rounds(request->store, battle->id, state);
    else
        store_damaged(request->store, "a battle's copy of its weather is missing");
    return store_ok(request->store, error) ? g_steal_pointer(&state) : NULL;
}
