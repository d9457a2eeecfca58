/* Surveying and fitting made-up records, whose figures can be worked out by hand. */
#include "core/shipped_rules.h"
#include "mudmarch/core/climate/evidence.h"
#include "mudmarch/core/climate/fit.h"
#include "testing.h"

typedef void (*DayMaker)(Given *given, Day day, Date date);

static Record made_record(int years, DayMaker make)
{
    Record record = record_spanning(year_first_day(1901), year_first_day(1900 + years));
    record.days = g_new(Given, record.last - record.first + 1);
    for (Day day = record.first; day <= record.last; day++) {
        *record_day(&record, day) = NOTHING_GIVEN;
        make(record_day(&record, day), day, date_from_day(CALENDAR_GREGORIAN, day));
    }
    return record;
}

static bool gather(Evidence *evidence, const Record *record, GError **error)
{
    return evidence_gather(evidence, &shipped_weather_rules()->figures, record, EARLIEST_DAY,
                           LATEST_DAY, error);
}

/* Two days of 8 mm and five dry, every week. It is -9 C in June and July, dry days reach 38 C in
 * January, and otherwise it is 12 C. The wind is 20 km/h. */
static void southern_week(Given *given, Day day, Date date)
{
    int mean = date.month == 6 || date.month == 7 ? -90 : date.month == 1 ? 250 : 120;
    mean += 10 * (day % 5 - 2);
    given->precip = day % 7 < 2 ? 80 : 0;
    given->tmax = date.month == 1 && !given->precip ? 380 : mean + 40;
    given->tmin = 2 * mean - given->tmax;
    given->wind = 200;
}

static void assert_figures_of_southern_week(const Survey *survey, double slack)
{
    assert_near(survey_days_a_year(survey, CONDITION_HOT), 31 * 5 / 7.0, 22 * slack);
    assert_near(survey_days_a_year(survey, CONDITION_SNOW), 61 * 2 / 7.0, 17 * slack);
    assert_near(survey_days_a_year(survey, CONDITION_RAIN), 304.25 * 2 / 7, 87 * slack);
    assert_near(survey_days_a_year(survey, CONDITION_SHOWERS), 0, 0);
    assert_near(survey_spell_days(survey, true), 2, 2 * slack);
    assert_near(survey_spell_days(survey, false), 5, 5 * slack);
    for (int month = 0; month < MONTHS; month++) {
        const MonthSurvey *days = &survey->months[month];
        assert_near(month_wet_share(days), 2 / 7.0, slack / 2);
        assert_near(month_mean(days), month == 5 || month == 6 ? -9 : month ? 12 : 25, 10 * slack);
        assert_near(month_precip(days), 16 / 7.0, 5 * slack);
        assert_near(average_of(days->wind), 20, 20 * slack);
    }
}

/* Fits it, and plays the rows that the fit wrote, on other dice and in the south. */
static Survey fitted_and_played(const Evidence *record)
{
    g_autoptr(Rulebook) book = shipped_rulebook(&WEATHER_FAMILY);
    Survey survey;
    assert_true(climate_fit(book, "made", record, &survey, NULL));
    g_auto(Problems) problems = {0};
    g_autoptr(WeatherRules) rules = weather_rules_build(book, &problems);
    assert_non_null(rules);

    Region region = region_new("");
    region.area = "south-africa";
    region.climate = "made";
    World world = {rules, 0, CALENDAR_GREGORIAN, DIE_D6, true};
    Place place;
    assert_true(place_prepare(&place, &world, &region, NULL));
    return survey_climate(&world, &place, 77, 400);
}

TEST(a_record_and_its_climate_have_the_figures_worked_out_by_hand)
{
    g_auto(Record) record = made_record(28, southern_week);
    g_auto(Evidence) evidence = {0};
    assert_true(gather(&evidence, &record, NULL));
    assert_int_equal(evidence.days->len, 28 * 365 + 7);
    assert_figures_of_southern_week(&evidence.survey, 0.005);

    Survey climate = fitted_and_played(&evidence);
    assert_figures_of_southern_week(&climate, 0.05);
}

/* The ground model would clear it within days of the frost's end. */
static void lingering_snow(Given *given, Day day, Date date)
{
    southern_week(given, day, date);
    given->snow = date.month >= 6 && date.month <= 8 ? 200 : 0;
}

TEST(snow_lies_as_long_as_it_was_measured_to)
{
    g_auto(Record) record = made_record(10, lingering_snow);
    g_auto(Evidence) evidence = {0};
    assert_true(gather(&evidence, &record, NULL));
    assert_near(survey_snow_cover_days(&evidence.survey), 92, 0.01);
    Survey climate = fitted_and_played(&evidence);
    assert_near(survey_snow_cover_days(&climate), 92, 5);
}

static void unchanging(Given *given, Day day G_GNUC_UNUSED, Date date G_GNUC_UNUSED)
{
    given->tmax = given->tmin = 350;
    given->precip = given->wind = 0;
}

TEST(a_record_that_never_changes_can_be_fitted)
{
    g_auto(Record) record = made_record(5, unchanging);
    g_auto(Evidence) evidence = {0};
    assert_true(gather(&evidence, &record, NULL));
    Survey climate = fitted_and_played(&evidence);
    assert_near(survey_days_a_year(&climate, CONDITION_HOT), 365.25, 0.01);
    assert_near(month_mean(&climate.months[3]), 35, 0.1);
}

static void careless_observer(Given *given, Day day, Date date)
{
    southern_week(given, day, date);
    bool only_wet_days = date.year >= 1903 && date.year <= 1910;
    bool mostly_wet_days = date.year == 1911 && day % 7 != 2;
    if (!given->precip && (only_wet_days || mostly_wet_days))
        given->precip = UNKNOWN;
}

TEST(stretches_that_skip_their_dry_days_are_left_out)
{
    g_auto(Record) record = made_record(20, careless_observer);
    g_auto(Evidence) evidence = {0};
    assert_true(gather(&evidence, &record, NULL));
    assert_string_equal(years_text(evidence.without_dry_days).text, "1903 to 1910");
    assert_int_equal(evidence.patchy_months, 12);
    assert_near(survey_days_a_year(&evidence.survey, CONDITION_RAIN), 304.25 * 2 / 7, 1);
}

static void means_only(Given *given, Day day, Date date)
{
    southern_week(given, day, date);
    given->tmean = (given->tmax + given->tmin) / 2;
    given->tmax = given->tmin = UNKNOWN;
}

TEST(means_stand_in_for_highs_and_lows)
{
    g_auto(Record) record = made_record(7, means_only);
    g_auto(Evidence) evidence = {0};
    assert_true(gather(&evidence, &record, NULL));
    assert_true(evidence.from_means);
    assert_near(month_mean(&evidence.survey.months[6]), -9, 0.05);
}

static void closed_in_august(Given *given, Day day, Date date)
{
    if (date.month != 8 || date.year == 1905)
        southern_week(given, day, date);
}

TEST(a_thin_month_is_refused_by_name)
{
    g_auto(Record) record = made_record(30, closed_in_august);
    g_auto(Evidence) evidence = {0};
    g_autoptr(GError) error = NULL;
    assert_false(gather(&evidence, &record, &error));
    assert_contains(error->message, "but August has 31.");
}

RUN_TESTS()
