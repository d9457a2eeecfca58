/* Long runs of the daily step, against odds worked out by hand. */
#include "core/shipped_rules.h"
#include "mudmarch/core/weather/classify.h"
#include "mudmarch/core/weather/forecast.h"
#include "testing.h"

enum { YEARS = 100, DAYS = YEARS * 365, FIRST_DAY = 2383000 };

static Region region_in(const char *area, const char *climate)
{
    Region region = region_new(area);
    region.area = area;
    region.climate = climate;
    return region;
}

static Weather *play(const World *world, const Region *region, int days)
{
    Place place = test_place(region);
    Weather *played = g_new(Weather, days);
    for (int i = 0; i < days; i++) {
        SharedDay shared;
        shared_day_prepare(&shared, world, FIRST_DAY + i, place.shares_dice);
        played[i] = weather_step(world, &place, &shared, i ? &played[i - 1] : NULL, NULL, NULL);
    }
    return played;
}

static void tally_months(const Region *region, Tally months[MONTHS])
{
    World world = test_world(1);
    Place place = test_place(region);
    forecast_long_run(&world, &place, YEARS, months);
}

static double share(const Tally *tally, const int *counts, int first, int last)
{
    int days = 0;
    for (int i = first; i <= last; i++)
        days += counts[i];
    return (double)days / tally->days;
}

#define SKY(tally, first, last)                                                                    \
    share(tally, (tally)->conditions, CONDITION_##first, CONDITION_##last)
#define GROUND(tally, first, last) share(tally, (tally)->grounds, GROUND_##first, GROUND_##last)

/* On the tropical chart alone, every season has the same ten faces: 4 A, 2 B, 2 C and 2 F. */
TEST(fronts_and_changes_come_at_their_odds)
{
    World world = test_world(2);
    Region region = region_in("tropical", "moderate");
    region.charts = CHARTS_AREA;
    region.lat = region.lon = 10; /* the shared dice must be as fair as any */
    g_autofree Weather *days = play(&world, &region, DAYS);

    Tally all = {0}, fronts = {0}, after_rain = {0};
    for (int i = 1; i < DAYS; i++) {
        tally_add(&all, &days[i]);
        if (days[i].source == SOURCE_FRONT)
            tally_add(&fronts, &days[i]);
        else if (days[i - 1].condition == CONDITION_RAIN)
            tally_add(&after_rain, &days[i]);
        assert_int_equal(is_known(days[i].roll), days[i].source == SOURCE_CHANGE);
    }
    assert_near((double)fronts.days / all.days, 0.3, 0.01);
    assert_near(SKY(&fronts, CLEAR, CLEAR), 0.4, 0.015);
    assert_near(SKY(&fronts, SHOWERS, SHOWERS), 0.2, 0.015);
    assert_near(SKY(&fronts, RAIN, RAIN), 0.2, 0.015);
    assert_near(SKY(&after_rain, CLEAR, CLEAR), 0.3, 0.025);
    assert_near(SKY(&after_rain, RAIN, RAIN), 0.3, 0.025);
    assert_near(SKY(&after_rain, DELUGE, DELUGE), 0.1, 0.02);
    /* Only a front starts or ends a hot spell, so hot days keep the chart's share. */
    assert_near(SKY(&all, HOT, HOT), 0.2, 0.015);
}

TEST(cold_europe_has_snow_then_mud_then_dust)
{
    Tally months[MONTHS] = {0};
    Region region = region_in("europe", "cold");
    tally_months(&region, months);
    assert_near(GROUND(&months[0], SNOW, DEEP_SNOW), 0.84, 0.07);
    assert_near(GROUND(&months[1], SNOW, DEEP_SNOW), 0.84, 0.07);
    assert_near(GROUND(&months[3], MUD, DEEP_MUD), 0.59, 0.1);
    assert_near(GROUND(&months[6], MUD, DEEP_MUD), 0.11, 0.04);
    assert_near(GROUND(&months[9], MUD, DEEP_MUD), 0.40, 0.08);
    assert_true(SKY(&months[6], FLURRIES, BLIZZARD) == 0);
}

TEST(the_south_has_its_winter_in_july)
{
    Region by_area = region_in("south-america", "cold"), by_latitude = region_in("europe", "cold");
    Region north_after_all = by_area;
    by_latitude.lat = -40;
    north_after_all.lat = 5;
    by_latitude.lon = north_after_all.lon = 0;
    const Region *regions[] = {&by_area, &by_latitude, &north_after_all};
    for (int i = 0; i < 3; i++) {
        Tally months[MONTHS] = {0};
        tally_months(regions[i], months);
        assert_true(GROUND(&months[i < 2 ? 6 : 0], SNOW, DEEP_SNOW) > 0.7);
        assert_true(GROUND(&months[i < 2 ? 0 : 6], SNOW, DEEP_SNOW) == 0);
    }
}

/* The design's table of conditions, written out again. */
static Condition by_the_book(const Weather *day)
{
    bool cold = day->tmax + day->tmin <= 20;
    if (day->precip < 10)
        return day->tmax >= 300 ? CONDITION_HOT : CONDITION_CLEAR;
    if (cold)
        return day->precip < 50    ? CONDITION_FLURRIES
               : day->precip < 200 ? CONDITION_SNOW
                                   : CONDITION_BLIZZARD;
    return day->precip < 50    ? CONDITION_SHOWERS
           : day->precip < 250 ? CONDITION_RAIN
                               : CONDITION_DELUGE;
}

static void assert_sound(const World *world, const Region *region)
{
    enum { SPAN = 1500 };
    g_autofree Weather *days = play(world, region, SPAN);
    int changes = 0;
    for (int i = 1; i < SPAN; i++) {
        const Weather *day = &days[i];
        Family family = condition_family(day->condition);
        assert_int_equal(day->condition, by_the_book(day));
        assert_true(day->tmin <= day->tmax &&
                    (day->precip > 0) == condition_is_wet(day->condition));
        assert_true(!day->fog || (day->condition == CONDITION_CLEAR && day->wind < 200));
        assert_true(world->extremes || day->condition == condition_without_extreme(day->condition));
        assert_true(region->terrain != TERRAIN_DESERT || (family != FAMILY_RAIN && !day->fog));
        assert_true(!g_str_equal(region_area(region), "tropical") || family != FAMILY_SNOW);
        changes += day->condition != days[i - 1].condition;
    }
    assert_true(changes > (region->terrain == TERRAIN_DESERT ? 5 : 300));
}

TEST(no_region_is_stuck_or_gets_weather_that_it_cannot_have)
{
    const WeatherRules *rules = shipped_weather_rules();
    int count = 0;
    for (int area = 0; area < name_index_count(rules->areas.names); area++)
        for (int climate = 0; climate < name_index_count(rules->climates.names); climate++) {
            World world = test_world(count++);
            world.die = count % 3 ? DIE_D10 : DIE_D6;
            world.extremes = count % 5;
            Region region = region_in(name_index_name(rules->areas.names, area),
                                      name_index_name(rules->climates.names, climate));
            assert_sound(&world, &region);
            region.terrain = TERRAIN_DESERT;
            assert_sound(&world, &region);
        }
}

TEST(wind_and_fog_come_as_often_as_the_rules_say)
{
    World world = test_world(3);
    Region region = region_in("europe", "moderate");
    g_autofree Weather *days = play(&world, &region, DAYS);
    double wind = 0, gales = 0, calm_winter_days = 0, fogs = 0;
    for (int i = 0; i < DAYS; i++) {
        wind += days[i].wind;
        gales += days[i].wind >= 620;
        if (days[i].condition == CONDITION_CLEAR && days[i].wind < 200 &&
            g_str_equal(days[i].season, "winter-moderate")) {
            calm_winter_days++;
            fogs += days[i].fog;
        }
    }
    assert_near(wind / DAYS / 10, 16, 2);
    assert_near(gales / DAYS, 1.0 / 200, 1.0 / 400);
    assert_near(fogs / calm_winter_days, 0.15, 0.02);
}

static double wet_day_correlation(const Weather *a, const Weather *b)
{
    double wet_a = 0, wet_b = 0, both = 0;
    for (int i = 0; i < DAYS; i++) {
        wet_a += (a[i].precip > 0) / (double)DAYS;
        wet_b += (b[i].precip > 0) / (double)DAYS;
        both += (a[i].precip > 0 && b[i].precip > 0) / (double)DAYS;
    }
    return (both - wet_a * wet_b) / sqrt(wet_a * (1 - wet_a) * wet_b * (1 - wet_b));
}

TEST(neighbours_share_wet_days_and_strangers_do_not)
{
    /* The middle two are German stations' own figures. */
    static const double KM_AND_CORRELATION[][2] = {{0, 1}, {225, 0.46}, {650, 0.27}, {NAN, 0}};
    World world = test_world(4);
    Region here = region_in("europe", "moderate"), there = here;
    here.lat = 45;
    here.lon = there.lon = 179.9;
    there.name = "there";
    g_autofree Weather *ours = play(&world, &here, DAYS);
    for (size_t i = 0; i < G_N_ELEMENTS(KM_AND_CORRELATION); i++) {
        there.lat = here.lat + KM_AND_CORRELATION[i][0] / 111.2;
        g_autofree Weather *theirs = play(&world, &there, DAYS);
        assert_near(wet_day_correlation(ours, theirs), KM_AND_CORRELATION[i][1], 0.1);
    }
}

static int sometimes(GRand *random, int low, int high)
{
    return g_rand_int_range(random, 0, 3) == 0 ? g_rand_int_range(random, low, high + 1) : UNKNOWN;
}

static Given random_given(GRand *random)
{
    Given given = NOTHING_GIVEN;
    given.tmax = sometimes(random, -300, 450);
    given.tmin = sometimes(random, -400, 300);
    given.precip = sometimes(random, 0, 300);
    given.wind = sometimes(random, 0, 900);
    given.fog = sometimes(random, 0, 1);
    return given;
}

static void assert_kept(int pinned, int value)
{
    assert_true(!is_known(pinned) || pinned == value);
}

TEST(a_pin_always_holds_and_the_rest_fits_it)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    World world = test_world(5);
    world.extremes = false;
    Region region = region_in("north-africa", "hot");
    region.terrain = TERRAIN_DESERT;
    Place place = test_place(&region);
    Weather day = {0};
    for (int i = 0; i < 50000; i++) {
        Given pin = random_given(random), record = random_given(random);
        pin.condition = sometimes(random, 0, CONDITION_COUNT - 1);
        pin.ground = sometimes(random, 0, GROUND_COUNT - 1);
        record.tmean = sometimes(random, -300, 300);
        if (given_contradiction(&world.rules->figures, &pin))
            continue;
        SharedDay shared;
        shared_day_prepare(&shared, &world, FIRST_DAY + i, false);
        day = weather_step(&world, &place, &shared, day.season ? &day : NULL, &pin,
                           i % 2 ? &record : NULL);
        assert_kept(pin.condition, day.condition);
        assert_kept(pin.ground, day.ground);
        assert_kept(pin.tmax, day.tmax);
        assert_kept(pin.tmin, day.tmin);
        assert_kept(pin.precip, day.precip);
        assert_kept(pin.wind, day.wind);
        assert_kept(pin.fog, day.fog);
        assert_int_equal(day.condition, by_the_book(&day));
        assert_true(COLDEST <= day.tmin && day.tmin <= day.tmax && day.tmax <= HOTTEST);
    }
}

/* From rain in July: a front (0.3) on a pool of 8 A, 4 B, 3 C and 2 F, or else the matrix. */
TEST(tomorrow_s_forecast_is_within_a_point_of_the_odds)
{
    World world = test_world(6);
    Region region = region_in("europe", "moderate");
    Place place = test_place(&region);
    Weather rain = {CONDITION_RAIN, GROUND_MUD, 200, 140, 100, .season = "summer-moderate"};
    Day today = day_from_date(CALENDAR_GREGORIAN, (Date){1815, 7, 10});
    g_autofree Tally *odds = forecast_run(&world, &place, today, &rain, 1, FORECAST_RUNS, NULL);
    assert_near(SKY(odds, CLEAR, CLEAR), 0.3 * 8 / 17 + 0.7 * 0.3, 0.01);
    assert_near(SKY(odds, SHOWERS, SHOWERS), 0.3 * 4 / 17 + 0.7 * 0.3, 0.01);
    assert_near(SKY(odds, RAIN, RAIN), 0.3 * 3 / 17 + 0.7 * 0.3, 0.01);
    assert_near(SKY(odds, DELUGE, DELUGE), 0.7 * 0.1, 0.01);
    assert_near(SKY(odds, HOT, HOT), 0.3 * 2 / 17, 0.01);
}

RUN_TESTS()
