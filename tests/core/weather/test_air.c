/* Rolled cloud, over the whole of its die. */
#include <math.h>

#include "core/shipped_rules.h"
#include "mudmarch/core/weather/air.h"
#include "testing.h"

enum { SHARES = 1000 };

static int cloud_at(Condition condition, double month_cloud, double share)
{
    static const Season FOGLESS = {0};
    ClimateMonth month = {.season = &FOGLESS,
                          .mean = 10,
                          .range = 8,
                          .cloud = month_cloud,
                          .figures = shipped_weather_rules()->figures};
    Weather day = {condition, .tmax = 140, .tmin = 60};
    air_roll(&day, &month, false, &NOTHING_GIVEN, (AirDice){.cloud = share});
    return day.cloud;
}

static double mean_cloud(Condition condition, double month_cloud)
{
    double total = 0;
    for (int i = 0; i < SHARES; i++)
        total += cloud_at(condition, month_cloud, (i + 0.5) / SHARES);
    return total / SHARES;
}

TEST(a_month_keeps_its_average)
{
    /* A desert, a Mediterranean spring, a German year and its December, and a monsoon. */
    static const struct {
        double cloud, light, steady;
    } MONTHS_OF[] = {{0.5, 0, 0},        {2, 0.02, 0.01},   {4, 0.12, 0.1},
                     {5.36, 0.22, 0.15}, {6.3, 0.23, 0.12}, {7, 0.2, 0.5}};
    for (size_t i = 0; i < G_N_ELEMENTS(MONTHS_OF); i++) {
        double cloud = MONTHS_OF[i].cloud, light = MONTHS_OF[i].light, steady = MONTHS_OF[i].steady;
        double mean = (1 - light - steady) * mean_cloud(CONDITION_CLEAR, cloud) +
                      light * mean_cloud(CONDITION_SHOWERS, cloud) +
                      steady * mean_cloud(CONDITION_RAIN, cloud);
        assert_true(fabs(mean - cloud) < 0.2);
    }
}

TEST(each_sky_has_the_cloud_that_aachen_measured)
{
    assert_true(fabs(mean_cloud(CONDITION_CLEAR, 5.36) - 4.63) < 0.15);
    assert_true(fabs(mean_cloud(CONDITION_SHOWERS, 5.36) - 6.46) < 0.15);
    assert_true(fabs(mean_cloud(CONDITION_RAIN, 5.36) - 6.88) < 0.15);
}

TEST(a_higher_die_is_never_clearer)
{
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        for (int month_cloud = 0; month_cloud <= OKTAS; month_cloud++) {
            int before = 0;
            for (int i = 0; i <= SHARES; i++) {
                int cloud = cloud_at(condition, month_cloud, (double)i / SHARES);
                assert_in_range(cloud, before, OKTAS);
                before = cloud;
            }
        }
}

RUN_TESTS()
