/* Local climates, and the fields that neighbours share. */
#include <math.h>

#include "core/shipped_rules.h"
#include "mudmarch/base/array.h"
#include "mudmarch/core/climate/survey.h"
#include "mudmarch/core/weather/local_climate.h"
#include "testing.h"

#define assert_between(value, low, high)                                                           \
    assert_near(value, ((low) + (high)) / 2.0, ((high) - (low)) / 2.0)

typedef struct {
    double mean, wet_days; /* a month, on average */
    double precip;         /* a share of the year's, as the median */
} Misses;

static Misses leaving_each_out(bool with_height)
{
    Misses misses = {0};
    double cells = MONTHS * world_stations()->len;
    g_autoptr(GArray) precips = array_new(double);
    FOR_EACH (const WorldStation, station, world_stations()) {
        const WorldStation *nearest[BLENDED_STATIONS + 1];
        world_stations_near(station->point, nearest, BLENDED_STATIONS + 1);
        for (int i = 1; i <= BLENDED_STATIONS; i++) /* two may stand at one point */
            nearest[i] = nearest[i] == station ? nearest[0] : nearest[i];
        double height = with_height ? station->height : NAN, guessed_mm = 0, real_mm = 0.1;
        Normals guess = normals_blend(nearest + 1, station->point, &height);
        const Normals *real = world_station_normals(station);
        for (int month = 0; month < MONTHS; month++) {
            misses.mean +=
                fabs(guess.of[NORMAL_MEAN][month] - real->of[NORMAL_MEAN][month]) / cells;
            misses.wet_days +=
                fabs(guess.of[NORMAL_WET_DAYS][month] - real->of[NORMAL_WET_DAYS][month]) / cells;
            guessed_mm += guess.of[NORMAL_PRECIP][month];
            real_mm += real->of[NORMAL_PRECIP][month];
        }
        g_array_append_vals(precips, &(double){fabs(guessed_mm / real_mm - 1)}, 1);
    }
    g_array_sort(precips, compare_doubles);
    misses.precip = g_array_index(precips, double, precips->len / 2);
    print_message("%.2f C, %.2f wet days, %.1f%%\n", misses.mean, misses.wet_days,
                  100 * misses.precip);
    return misses;
}

TEST(a_station_that_is_left_out_is_told_by_the_others)
{
    assert_int_equal(world_stations()->len, 2858);
    Misses by_position = leaving_each_out(false), with_height = leaving_each_out(true);
    assert_true(by_position.mean < 1.4 && by_position.wet_days < 1.6);
    assert_true(with_height.mean < 1.0 && with_height.precip < 0.2);
}

TEST(a_local_climate_plays_as_its_normals)
{
    enum { EVERY = 29, YEARS = 60 };
    Average mean = {0}, wet_days = {0}, precip = {0};
    for (guint i = 0; i < world_stations()->len; i += EVERY) {
        const WorldStation *station = &g_array_index(world_stations(), WorldStation, i);
        const Normals *real = world_station_normals(station);
        Region region = region_new("");
        region.like = station->name;
        World world = test_world(i);
        world.die = i % 2 ? DIE_D6 : DIE_D10;
        Place place;
        assert_true(place_prepare(&place, &world, &region, NULL));
        Survey played = survey_climate(&world, &place, (int)i, YEARS);
        double played_mm = 50, real_mm = 50;
        for (int month = 0; month < MONTHS; month++) {
            const MonthSurvey *days = &played.months[month];
            average_in(&mean, fabs(month_mean(days) - real->of[NORMAL_MEAN][month]));
            average_in(&wet_days, fabs(month_wet_share(days) * month_days(month) -
                                       real->of[NORMAL_WET_DAYS][month]));
            played_mm += month_precip(days) * month_days(month);
            real_mm += real->of[NORMAL_PRECIP][month];
        }
        average_in(&precip, fabs(played_mm / real_mm - 1));
    }
    print_message("%.2f C, %.2f wet days, %.1f%%\n", average_of(mean), average_of(wet_days),
                  100 * average_of(precip));
    assert_true(average_of(mean) < 0.25 && average_of(wet_days) < 0.5 && average_of(precip) < 0.05);
}

static Survey played_at(double lat, double lon, double height)
{
    Region region = region_new("");
    region.lat = lat;
    region.lon = lon;
    region.height = height;
    World world = test_world(0);
    Place place = test_place(&region);
    return survey_climate(&world, &place, 0, 30);
}

TEST(the_ends_of_the_earth_have_sane_weather)
{
    static const struct {
        double lat, lon, height, january_from, january_to, july_from, july_to;
    } PLACES[] = {
        {90, 0, NAN, -38, -15, -8, 4},     {-90, 0, 2835, -35, -20, -68, -35},
        {-40, -130, NAN, 13, 22, 8, 17},   {0, 180, NAN, 26, 30, 26, 30},
        {0, -180, NAN, 26, 30, 26, 30},    {27.99, 86.93, 8848, -40, -22, -24, -8},
        {24.1, 32.9, NAN, 13, 19, 31, 37},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PLACES); i++) {
        Survey played = played_at(PLACES[i].lat, PLACES[i].lon, PLACES[i].height);
        assert_between(month_mean(&played.months[0]), PLACES[i].january_from, PLACES[i].january_to);
        assert_between(month_mean(&played.months[6]), PLACES[i].july_from, PLACES[i].july_to);
    }
    Survey aswan = played_at(24.1, 32.9, NAN), cairo = played_at(30.05, 31.24, NAN);
    assert_between(survey_days_a_year(&aswan, CONDITION_SHOWERS) +
                       survey_days_a_year(&aswan, CONDITION_RAIN),
                   0, 2);
    assert_near(survey_snow_cover_days(&cairo), 0, 0);
}

typedef struct {
    double variance, next_day, wet_after_wet, west_leads, east_leads, across_date_line;
} FieldFigures;

static FieldFigures measure_drift(double latitude)
{
    enum { DAYS = 60000 };
    static const Layer LAYERS[] = {{LAYER_DRIFTING, 1, 650, 10}, {0}};
    const FieldPoint points[] = {field_point_at(latitude, 0), field_point_at(latitude, 7),
                                 field_point_at(latitude, 180), field_point_at(latitude, -180)};
    FieldFigures sums = {0};
    double west_before = 0, east_before = 0;
    for (Day day = 0; day < DAYS; day++) {
        RandomField field;
        random_field_roll(&field, LAYERS, 5, 0, day);
        double west = random_field_at(&field, &points[0]),
               east = random_field_at(&field, &points[1]);
        sums.variance += west * west / DAYS;
        sums.next_day += west * west_before / DAYS;
        sums.wet_after_wet += (double)(west > 0.8416 && west_before > 0.8416) / DAYS;
        sums.west_leads += west_before * east / DAYS;
        sums.east_leads += east_before * west / DAYS;
        sums.across_date_line +=
            fabs(random_field_at(&field, &points[2]) - random_field_at(&field, &points[3])) / DAYS;
        west_before = west;
        east_before = east;
    }
    return sums;
}

TEST(drifting_weather_travels_yet_rolls_anew_in_each_place)
{
    const double latitudes[] = {50, -45, 23, 5};
    for (size_t i = 0; i < G_N_ELEMENTS(latitudes); i++) {
        FieldFigures field = measure_drift(latitudes[i]);
        assert_near(field.variance, 1, 0.03);
        assert_near(field.next_day, 0, 0.015);
        assert_near(field.wet_after_wet, 0.2 * 0.2, 0.003); /* a fifth of rolls are over 0.8416 */
        assert_near(field.across_date_line, 0, 0.001);
        if (fabs(latitudes[i]) > 30)
            assert_true(field.west_leads > field.east_leads + 0.5);
        if (fabs(latitudes[i]) < 15)
            assert_true(field.east_leads > field.west_leads + 0.5);
    }
}

TEST(no_printed_face_is_ruled_out_by_a_printed_climate)
{
    const WeatherRules *rules = shipped_weather_rules();
    for (guint a = 0; a < rules->areas.items->len; a++)
        for (guint c = 0; c < rules->climates.items->len; c++) {
            Region region = region_new("");
            region.area = ((const Area *)rules->areas.items->pdata[a])->name;
            region.climate = ((const Climate *)rules->climates.items->pdata[c])->name;
            for (region.charts = CHARTS_BOTH; region.charts <= CHARTS_SEASON; region.charts++) {
                Place place = test_place(&region);
                for (int month = 0; month < MONTHS; month++) {
                    Pool printed = pool_make(place.area->chart, place.months[month]->season->chart,
                                             region.charts, false);
                    assert_memory_equal(place.pools[month].faces, printed.faces,
                                        sizeof printed.faces);
                }
            }
        }
}

RUN_TESTS()
