#include "mudmarch/core/weather/chronicle.h"
#include "testing.h"

enum { FIRST = 2400000 };

TEST(periods_are_days_and_then_whole_weeks)
{
    static const int CASES[][3] = {/* days, span, count */
                                   {1, 1, 1},      {210, 1, 210},   {211, 7, 31},
                                   {1470, 7, 210}, {1471, 14, 106}, {4000000, 19054, 210}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Chronicle) chronicle = chronicle_new(1, CASES[i][0], 1);
        assert_int_equal(chronicle->span, CASES[i][1]);
        assert_int_equal(chronicle->count, CASES[i][2]);
        assert_int_equal(chronicle_offset(chronicle, chronicle->count), CASES[i][0]);
    }
}

TEST(a_period_sums_its_own_days_in_its_own_region)
{
    g_autoptr(Chronicle) chronicle = chronicle_new(FIRST, FIRST + 299, 2);
    Weather rain = {CONDITION_RAIN, GROUND_MUD, .precip = 80};
    Weather snow = {CONDITION_SNOW, GROUND_SNOW, .precip = 50, .soil.snow = 6 * SOIL_SCALE};
    chronicle_add(chronicle, FIRST + 6, 1, &rain);
    chronicle_add(chronicle, FIRST + 7, 1, &snow);
    chronicle_add(chronicle, FIRST + 8, 1, &rain);
    chronicle_add(chronicle, FIRST + 13, 1, &rain);

    const Period *second = &chronicle_row(chronicle, 1)[1];
    assert_int_equal(second->tally.days, 3);
    assert_int_equal(second->tally.precip_total, 210);
    assert_int_equal(second->snow_total, 50);
    assert_int_equal(second->deepest_snow, 60);
    assert_int_equal(period_ground(second), GROUND_MUD);
    assert_int_equal(chronicle_row(chronicle, 0)[1].tally.days, 0);
}

RUN_TESTS()
