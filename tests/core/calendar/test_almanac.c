#include "mudmarch/core/calendar/almanac.h"
#include "testing.h"

#define AT(hours, minutes) ((hours)*60 + (minutes))

static Almanac gregorian(int year, int month, int day, double lat, double lon)
{
    return almanac_for(day_from_date(CALENDAR_GREGORIAN, (Date){year, month, day}), lat, lon);
}

TEST(waterloo_has_its_known_sun_and_moon)
{
    Almanac almanac = gregorian(1815, 6, 18, 50.68, 4.41);
    assert_near(almanac.sunrise, AT(3, 46), 1);
    assert_near(almanac.sunset, AT(20, 15), 1);
    assert_near(moon_percent(&almanac), 89, 2);
    assert_string_equal(moon_phase(&almanac).text, "waxing gibbous");
    assert_string_equal(clock_text(AT(3, 6)).text, "03:06");
}

TEST(narvik_has_a_polar_day_and_a_polar_night)
{
    Almanac june = gregorian(1940, 6, 8, 68.44, 17.43);
    assert_false(is_known(june.sunrise) || is_known(june.sunset));
    assert_int_equal(june.daylight, MINUTES_A_DAY);

    Almanac december = gregorian(1940, 12, 21, 68.44, 17.43);
    assert_false(is_known(december.sunrise) || is_known(december.sunset));
    assert_int_equal(december.daylight, 0);
    assert_true(is_known(december.first_light));
}

/* Worked out with PyEphem, for the sun's centre at -0.833 degrees and the moon at local noon. */
TEST(it_agrees_with_an_ephemeris_from_3000_bc_on)
{
    static const struct {
        double lat, lon;
        Day day;
        int sunrise, sunset, moon;
    } KNOWN[] = {
        {30, 31.2, 625800, 332, 1099, 68},        {34.56, 36.52, 1257000, 279, 1147, 54},
        {41.3, 16.15, 1642743, 287, 1159, 35},    {50.91, 0.49, 2110701, 392, 1018, 48},
        {55.52, 35.82, 2383128, 314, 1121, 0},    {-28.36, 30.65, 2407372, 323, 1140, 0},
        {21.36, -157.95, 2430336, 385, 1038, 85}, {-51.7, -57.85, 2445135, 485, 955, 51},
        {64.1, -21.9, 2451900, 594, 843, 16},     {0, 179.9, 2500000, 357, 1084, 80},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN); i++) {
        Almanac almanac = almanac_for(KNOWN[i].day, KNOWN[i].lat, KNOWN[i].lon);
        assert_near(almanac.sunrise, KNOWN[i].sunrise, 2);
        assert_near(almanac.sunset, KNOWN[i].sunset, 2);
        assert_near(moon_percent(&almanac), KNOWN[i].moon, 2);
    }
}

TEST(every_latitude_has_half_a_year_of_daylight)
{
    for (int lat = -90; lat <= 90; lat += 15) {
        double minutes = 0;
        for (Day day = 2451545; day < 2451545 + 365; day++)
            minutes += almanac_for(day, lat, 0).daylight;
        assert_near(minutes / 365 / MINUTES_A_DAY, 0.51, 0.025);
    }
}

RUN_TESTS()
