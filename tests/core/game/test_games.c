/* The shipped games against the manual's inheritance, written out again here by hand. */
#include "core/shipped_rules.h"
#include "mudmarch/core/game/battle_state.h"
#include "mudmarch/core/game/game_rows.h"
#include "testing.h"

static Game *shipped_game(const char *name)
{
    g_auto(Problems) problems = {0};
    g_autoptr(Rulebook) book = shipped_rulebook(&GAME_FAMILY);
    Rulebook *rows = game_rows_of(book, name);
    World world = test_world(1);
    game_rows_add_borrowed(rows, &world, NULL, &problems);
    Game *game = game_build(rows, &problems);
    assert_non_null(game);
    return game;
}

typedef struct {
    Condition sky;
    Ground ground;
    WindClass wind;
    Terrain terrain;
    int fog, season, mean; /* the mean is in tenths */
} Sample;

enum { SPRING, SUMMER, AUTUMN, WINTER };

static GameCondition situation_for(Sample day)
{
    Weather weather = {day.sky, day.ground, day.mean, day.mean, .fog = day.fog};
    return game_condition_of(&weather, day.wind, day.terrain, day.season);
}

static bool is_snowing(Sample day)
{
    return day.sky == CONDITION_SNOW || day.sky == CONDITION_BLIZZARD;
}

static const char *fits_skirmish(Sample day)
{
    return CONDITIONS.words[day.sky];
}

static const char *fits_barons_war(Sample day)
{
    bool raining = day.sky == CONDITION_SHOWERS || day.sky == CONDITION_RAIN;
    if (is_snowing(day))
        return "snow";
    if (day.sky == CONDITION_FLURRIES || (raining && day.mean <= 30))
        return "cold-and-sleet";
    if (day.sky == CONDITION_RAIN || day.sky == CONDITION_DELUGE)
        return "rain";
    if (day.fog)
        return "fog";
    return raining ? "mild,rain" : day.sky == CONDITION_HOT ? "extreme-heat" : "mild";
}

static const char *fits_quick_d6(Sample day)
{
    if (day.sky == CONDITION_DELUGE || day.sky == CONDITION_BLIZZARD)
        return "torrential-rain";
    if (day.sky == CONDITION_RAIN || day.sky == CONDITION_SNOW)
        return "rain,heavy-rain";
    return day.fog ? "heavy-fog" : condition_is_wet(day.sky) ? "light-rain" : "fair";
}

static const char *fits_conquest(Sample day)
{
    const struct {
        bool holds;
        const char *results;
    } lines[] = {
        {is_snowing(day), "snowstorm"},
        {day.sky == CONDITION_FLURRIES, "frostbite,chill-to-the-bone,hail"},
        {day.sky == CONDITION_DELUGE,
         day.season == SPRING ? "torrential-rain,spring-storm" : "torrential-rain,thunderstorm"},
        {day.sky == CONDITION_RAIN, "heavy-rain"},
        {day.fog, "fog"},
        {day.sky == CONDITION_HOT, "exhausting-weather,scorching-sun,blinding-sun,searing-air"},
        {ground_is_muddy(day.ground), "muddy-ground"},
        {day.sky == CONDITION_SHOWERS, "depressing-weather"},
        {day.ground != GROUND_DRY, "icy-soil,frostbite,chill-to-the-bone,cold-but-dry"},
        {day.wind >= WIND_STRONG, "howling-wind"},
        {day.season == SPRING, "life-blossom,wild-fauna,gentle-breeze"},
        {day.season == SUMMER, "blinding-sun,light-breeze,shining-sun"},
        {day.season == WINTER && day.mean < 80, "cold-but-dry"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        if (lines[i].holds)
            return lines[i].results;
    return "grey-skies";
}

static const char *fits_grid(Sample day)
{
    if (day.sky == CONDITION_BLIZZARD || (is_snowing(day) && day.terrain == TERRAIN_GLACIER))
        return "blizzard";
    if (condition_family(day.sky) == FAMILY_SNOW)
        return "snow";
    if (condition_is_wet(day.sky))
        return day.sky == CONDITION_DELUGE ? "torrential-downpour" : "rain";
    if (day.fog)
        return "fog";
    if (day.terrain == TERRAIN_DESERT && day.wind >= WIND_STRONG)
        return "sandstorm";
    return day.terrain == TERRAIN_VOLCANIC ? "lava" : "none";
}

static const struct {
    const char *name;
    const char *(*fits)(Sample day);
} GAMES[] = {{"skirmish", fits_skirmish},
             {"barons-war", fits_barons_war},
             {"quick-d6", fits_quick_d6},
             {"conquest", fits_conquest},
             {"grid", fits_grid}};

static int take_digit(int *number, int base)
{
    int digit = *number % base;
    *number /= base;
    return digit;
}

/* False once `number` is past the last combination. */
static bool nth_sample(int number, Sample *day)
{
    static const int MEANS[] = {30, 31, 79, 80};
    day->sky = take_digit(&number, CONDITION_COUNT);
    day->ground = take_digit(&number, GROUND_COUNT);
    day->wind = take_digit(&number, WIND_GALE + 1);
    day->terrain = take_digit(&number, TERRAIN_VOLCANIC + 1);
    day->fog = take_digit(&number, 2);
    day->season = take_digit(&number, SEASON_COUNT);
    day->mean = MEANS[take_digit(&number, G_N_ELEMENTS(MEANS))];
    return number == 0;
}

static const char *result_name(const Game *game, const GameCondition *situation, int topic)
{
    assert_int_not_equal(situation->results[topic], NO_RESULT);
    return game_result(game, situation->results[topic])->name;
}

TEST(every_day_gives_every_game_a_result_that_fits)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(Game) game = shipped_game(GAMES[i].name);
        int wind = name_index_find(game->topics, "wind", NULL);
        Sample day;
        for (int number = 0; nth_sample(number, &day); number++) {
            GameCondition situation = situation_for(day);
            Dice dice = dice_for(1, DICE_BATTLE, number, 0);
            game_inherit(game, &situation, &dice);
            assert_contains(
                phrase(",%s,", GAMES[i].fits(day)).text,
                phrase(",%s,", result_name(game, &situation, WEATHER_TOPIC_INDEX)).text);
            if (wind >= 0)
                assert_string_equal(result_name(game, &situation, wind),
                                    WIND_CLASSES.words[day.wind]);
        }
    }
}

static double share_inheriting(const char *name, Sample day, const char *result)
{
    enum { BATTLES = 4000 };
    g_autoptr(Game) game = shipped_game(name);
    int count = 0;
    for (int battle = 0; battle < BATTLES; battle++) {
        GameCondition situation = situation_for(day);
        Dice dice = dice_for(2, DICE_BATTLE, 0, battle);
        game_inherit(game, &situation, &dice);
        count += g_str_equal(result_name(game, &situation, WEATHER_TOPIC_INDEX), result);
    }
    return (double)count / BATTLES;
}

TEST(the_games_own_odds_choose_among_results_that_fit)
{
    assert_near(share_inheriting("barons-war", (Sample){CONDITION_SHOWERS, .mean = 100}, "rain"),
                36.0 / (36 + 140), 0.025);
    assert_near(share_inheriting("quick-d6", (Sample){CONDITION_RAIN}, "heavy-rain"), 1 / 3.0,
                0.025);
    assert_near(share_inheriting("conquest", (Sample){.ground = GROUND_FROZEN}, "cold-but-dry"),
                5 / 8.0, 0.025);
}

TEST(any_chosen_weather_finds_a_day_that_would_be_played_so)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_autoptr(Game) game = shipped_game(GAMES[i].name);
        GameCondition start =
            situation_for((Sample){CONDITION_BLIZZARD, GROUND_DEEP_SNOW, .mean = -100});
        for (int result = 0; result < (int)game->results->len; result++) {
            const char *name = game_result(game, result)->name;
            if (game_result(game, result)->topic != WEATHER_TOPIC_INDEX)
                continue;
            GameCondition found = game_condition_for(game, &start, result, 0);
            const int *is = found.facets;
            Sample day = {is[FACET_SKY], is[FACET_GROUND], is[FACET_WIND],    is[FACET_TERRAIN],
                          is[FACET_FOG], is[FACET_SEASON], is[FACET_MEAN] / 2};
            assert_contains(GAMES[i].fits(day),
                            g_str_equal(name, "heavy-rain-quagmire") ? "heavy-rain" : name);
        }
    }
}

TEST(a_packed_game_unpacks_to_the_same_rows)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GAMES); i++) {
        g_auto(Problems) problems = {0};
        g_autoptr(Game) game = shipped_game(GAMES[i].name);
        g_autofree char *packed = game_rows_pack(game->rows);
        g_autoptr(Game) again = game_build(game_rows_unpack(packed, &problems), &problems);
        assert_non_null(again);
        g_autofree char *repacked = game_rows_pack(again->rows);
        assert_string_equal(packed, repacked);
    }
}

TEST(the_boards_squares_all_differ_and_each_is_as_likely)
{
    enum { COLUMNS = 5, ROWS = 4, ROUNDS = 1000 };
    g_autoptr(Game) game = shipped_game("grid");
    g_autoptr(BattleState) state = battle_state_new(game, 3, 4, &(Inheritance){.results = "rain"},
                                                    (Setup){UNKNOWN, COLUMNS, ROWS});
    int covered[COLUMNS * ROWS] = {0};
    for (int round = 1; round <= ROUNDS; round++) {
        battle_state_play(state, 1, (int[]){1}, 1);
        g_autoptr(GArray) squares = battle_state_squares(state, round);
        assert_int_equal(squares->len, 12);
        for (guint i = 0; i < squares->len; i++) {
            assert_true(i == 0 ||
                        g_array_index(squares, int, i) > g_array_index(squares, int, i - 1));
            covered[g_array_index(squares, int, i)]++;
        }
    }
    for (int square = 0; square < COLUMNS * ROWS; square++)
        assert_near(covered[square], ROUNDS * 12.0 / (COLUMNS * ROWS), 60);
}

TEST(the_seasons_turn_round_in_the_south)
{
    static const int NORTH[MONTHS] = {WINTER, WINTER, SPRING, SPRING, SPRING, SUMMER,
                                      SUMMER, SUMMER, AUTUMN, AUTUMN, AUTUMN, WINTER};
    for (int month = 1; month <= MONTHS; month++) {
        assert_int_equal(calendar_season(month, false), NORTH[month - 1]);
        assert_int_equal(calendar_season(month, true), NORTH[(month + 5) % MONTHS]);
    }
}

RUN_TESTS()
