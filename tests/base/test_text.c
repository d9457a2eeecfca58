/* Names, numbers and units as they are typed and printed. */
#include "mudmarch/base/degrees.h"
#include "mudmarch/base/units.h"
#include "testing.h"

static void assert_cleans_to(const char *typed, const char *expected)
{
    g_autofree char *clean = text_clean(typed);
    assert_string_equal(clean, expected);
}

TEST(cleaned_text_is_one_inert_line)
{
    assert_cleans_to("  Vilna \t\r\n North\u00a0", "Vilna North");
    assert_cleans_to("\033[31mRed", "␛[31mRed");
    assert_cleans_to("Lie\u0300ge", "Liège");
    assert_cleans_to("bad\xff", "bad\ufffd");
}

TEST(names_match_in_any_case_or_normal_form)
{
    assert_true(names_match("LIÈGE", "lie\u0300ge"));
    assert_true(names_match("Straße", "STRASSE"));
    assert_false(names_match("Liège", "Liege"));
    assert_false(names_match("St Vith", "St-Vith"));
    assert_int_equal(text_width("東京 é"), 6);
}

TEST(degrees_are_read_as_maps_print_them)
{
    static const struct {
        const char *text;
        double degrees;
    } GOOD[] = {{"54.78", 54.78},       {"54.78 N", 54.78},    {"54,78° s", -54.78},
                {"S 34.6", -34.6},      {"−34.6°", -34.6},     {"54.7826,", 54.7826},
                {"54°47′N", 54.78333},  {"0°30' south", -0.5}, {"54° 46.5' N", 54.775},
                {"54°46'48\"N", 54.78}, {"-0°0′36″", -0.01},   {"90 S", -90}};
    for (size_t i = 0; i < G_N_ELEMENTS(GOOD); i++) {
        double degrees = 0;
        assert_true(degrees_parse(GOOD[i].text, "NS", 90, &degrees, NULL));
        assert_true(degrees == GOOD[i].degrees);
    }
    static const char *const BAD[] = {"54 E",  "-54 S",    "N 54 S",       "54°60′", "90°1′", "91",
                                      "54 47", "54.5°30′", "54.78, 32.05", "N",      "nan"};
    for (size_t i = 0; i < G_N_ELEMENTS(BAD); i++)
        assert_false(degrees_parse(BAD[i], "NS", 90, &(double){0}, NULL));
}

TEST(an_unknown_name_gets_the_nearest)
{
    g_autoptr(NameIndex) names = name_index_new("region", name_fold);
    name_index_add(names, "Minsk");
    name_index_add(names, "Smolensk");
    g_autoptr(GError) error = NULL;
    assert_int_equal(name_index_find(names, "SMOLENSK", NULL), 1);
    assert_int_equal(name_index_find(names, "Smolnesk", &error), -1);
    assert_contains(error->message, "Did you mean \"Smolensk\"? Choose from: Minsk, Smolensk");
}

static double number(const char *text, double max)
{
    double value;
    return number_parse(text, -max, max, &value, NULL) ? value : NAN;
}

static int whole(const char *text, double max)
{
    int value;
    return whole_parse(text, -max, max, &value, NULL) ? value : UNKNOWN;
}

TEST(numbers_read_as_they_are_meant)
{
    assert_near(number("54,78", 90), 54.78, 0);
    assert_near(number("−33.9", 90), -33.9, 0);
    assert_near(number("55,752", 90), 55.752, 0);
    assert_near(number("1.234", 1e6), 1.234, 0);
    assert_near(number("0,125", 1e6), 0.125, 0);
    assert_near(number("1,234.5", 1e6), 1234.5, 0);
    assert_near(number("1.234,5", 1e6), 1234.5, 0);
    assert_near(number("1 234", 1e6), 1234, 0);
    assert_near(number("1.2E+1", 90), 12, 0);
    assert_int_equal(whole("12,000", 1e6), 12000);
    assert_int_equal(whole("12.000", 1e6), 12000);
    assert_int_equal(whole("12.000", 12), 12);
    assert_int_equal(whole("7.0", 12), 7);
}

TEST(doubtful_numbers_are_refused)
{
    const char *doubtful[] = {"1,234", "",      "-",     "nan",   "inf",
                              "0x10",  "1e999", "12 km", "1,2,3", "1 2"};
    for (size_t i = 0; i < G_N_ELEMENTS(doubtful); i++)
        assert_true(isnan(number(doubtful[i], 1e6)));
    assert_true(isnan(number("91", 90)));
    assert_int_equal(whole("2.5", 12), UNKNOWN);
    assert_int_equal(whole("99999999999", G_MAXINT), UNKNOWN);
}

TEST(every_measure_survives_export_in_either_units)
{
    for (Units units = UNITS_METRIC; units <= UNITS_IMPERIAL; units++)
        for (Quantity quantity = 0; quantity <= QUANTITY_DISTANCE; quantity++)
            for (int tenths = -1000; tenths <= 20000; tenths++) {
                char text[FIXED_TEXT_BYTES];
                *units_write_exact(text, units, quantity, tenths) = '\0';
                assert_int_equal(units_to_tenths(units, quantity, g_ascii_strtod(text, NULL)),
                                 tenths);
            }
    assert_string_equal(units_text(UNITS_IMPERIAL, QUANTITY_TEMPERATURE, -400).text, "-40 °F");
    assert_string_equal(units_text(UNITS_IMPERIAL, QUANTITY_PRECIPITATION, 254).text, "1.00 in");
    assert_string_equal(units_text(UNITS_IMPERIAL, QUANTITY_SPEED, 1609).text, "100 mph");
    assert_string_equal(units_text(UNITS_METRIC, QUANTITY_TEMPERATURE, -4).text, "0 °C");
}

RUN_TESTS()
