/* The ground model against days worked by hand. Soil is in thousandths, measures in tenths. */
#include "core/shipped_rules.h"
#include "mudmarch/core/weather/ground.h"
#include "testing.h"

static Soil after(Soil before, int mean, int precip, int measured_snow)
{
    Weather day = {.tmax = mean + 30, .tmin = mean - 30, .precip = precip};
    Given given = NOTHING_GIVEN;
    given.snow = measured_snow;
    return soil_advance(&shipped_weather_rules()->figures, before, &day, &given);
}

static void assert_soil(Soil soil, int snow, int frost, int water)
{
    assert_int_equal(soil.snow, snow);
    assert_int_equal(soil.frost, frost);
    assert_int_equal(soil.water, water);
}

TEST(rain_lands_after_the_day_s_drying)
{
    /* At 10 C, 20 mm loses 24%, then gains 8 mm. At 30 C the loss stops at half. */
    assert_soil(after((Soil){0, 0, 20000}, 100, 80, UNKNOWN), 0, 0, 23200);
    assert_soil(after((Soil){0, 0, 20000}, 300, 0, UNKNOWN), 0, 0, 10000);
    assert_soil(after((Soil){0, 0, 45000}, 100, 700, UNKNOWN), 0, 0, 50000);
}

TEST(snow_lies_and_frost_builds)
{
    assert_soil(after((Soil){1000, 3000, 8000}, -50, 60, UNKNOWN), 7000, 8000, 8000);
    assert_soil(after((Soil){0, 38000, 8000}, -120, 4, UNKNOWN), 400, 40000, 8000);
    /* At 1 C it still falls as snow, and 3 cm of it melts. */
    assert_soil(after((Soil){0, 0, 0}, 10, 100, UNKNOWN), 7000, 0, 3000);
}

TEST(a_thaw_makes_mud)
{
    /* At 4 C, 12 cm melts. 2 cm is left and the frost is 5, so 12% of the old water dries. */
    assert_soil(after((Soil){14000, 9000, 10000}, 40, 0, UNKNOWN), 2000, 5000, 20800);
}

TEST(a_measured_depth_replaces_what_is_left_after_the_melt)
{
    assert_soil(after((Soil){10000, 0, 0}, 20, 0, 350), 35000, 0, 6000);
}

TEST(the_first_ground_that_holds_wins)
{
    const Figures *figures = &shipped_weather_rules()->figures;
    assert_int_equal(soil_ground(figures, (Soil){30000, 40000, 50000}), GROUND_DEEP_SNOW);
    assert_int_equal(soil_ground(figures, (Soil){29999, 40000, 50000}), GROUND_SNOW);
    assert_int_equal(soil_ground(figures, (Soil){2500, 0, 0}), GROUND_SNOW);
    assert_int_equal(soil_ground(figures, (Soil){2499, 10000, 50000}), GROUND_FROZEN);
    assert_int_equal(soil_ground(figures, (Soil){0, 9999, 30000}), GROUND_DEEP_MUD);
    assert_int_equal(soil_ground(figures, (Soil){0, 0, 12000}), GROUND_MUD);
    assert_int_equal(soil_ground(figures, (Soil){0, 0, 11999}), GROUND_DRY);
    for (Ground ground = 0; ground < GROUND_COUNT; ground++)
        assert_int_equal(soil_ground(figures, shipped_weather_rules()->pinned_soil[ground]),
                         ground);
}

RUN_TESTS()
