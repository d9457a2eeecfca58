#include "mudmarch/core/calendar/date_parse.h"
#include "testing.h"

static Day parsed(const char *text, Calendar calendar)
{
    Day day = 0;
    assert_true(day_parse(text, ORDER_OPEN, calendar, &day, NULL));
    return day;
}

static void assert_refused(const char *text, const char *cause)
{
    g_autoptr(GError) error = NULL;
    assert_false(day_parse(text, ORDER_OPEN, CALENDAR_GREGORIAN, &(Day){0}, &error));
    assert_contains(error->message, cause);
}

TEST(known_days_have_their_numbers_and_weekdays)
{
    assert_int_equal(parsed("2000-01-01", CALENDAR_GREGORIAN), 2451545);
    assert_int_equal(parsed("1582-10-04", CALENDAR_JULIAN) + 1,
                     parsed("1582-10-15", CALENDAR_GREGORIAN));
    assert_string_equal(weekday_name(parsed("1066-10-14", CALENDAR_JULIAN)), "Saturday");
    assert_string_equal(weekday_name(parsed("1815-06-18", CALENDAR_GREGORIAN)), "Sunday");
    assert_int_equal(parsed("0001-12-31 BC", CALENDAR_JULIAN) + 1,
                     parsed("0001-01-01", CALENDAR_JULIAN));
    assert_string_equal(date_text(CALENDAR_JULIAN, parsed("2 August 216 BC", CALENDAR_JULIAN)).text,
                        "0216-08-02 BC");
}

/* Counts through the calendar by hand, so that no 29 February or 31 December can go missing. */
TEST(every_day_follows_the_one_before)
{
    for (Calendar calendar = CALENDAR_JULIAN; calendar <= CALENDAR_GREGORIAN; calendar++) {
        Day day = day_from_date(calendar, (Date){-2999, 1, 1});
        assert_true(day >= EARLIEST_DAY);
        for (int year = -2999; year <= 9999; year++) {
            bool skipped = calendar == CALENDAR_GREGORIAN && year % 100 == 0 && year % 400 != 0;
            int lengths[] = {
                31, year % 4 == 0 && !skipped ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
            for (int month = 1; month <= 12; day += lengths[month++ - 1]) {
                Date last = date_from_day(calendar, day + lengths[month - 1] - 1);
                assert_int_equal(day_from_date(calendar, (Date){year, month, 1}), day);
                assert_true(last.year == year && last.month == month &&
                            last.day == lengths[month - 1]);
            }
        }
        assert_true(day - 1 <= LATEST_DAY);
    }
}

TEST(common_spellings_agree)
{
    const char *spellings[] = {"1815/6/18",
                               "18150618",
                               "18 June 1815",
                               "Jun 18, 1815",
                               "18-Jun-1815",
                               "18/06/1815",
                               "6/18/1815",
                               "18.06.1815",
                               "1815-06-18 00:00:00",
                               "1815-06-18T11:30:00Z",
                               "Sunday, 18th of June 1815"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_int_equal(parsed(spellings[i], CALENDAR_GREGORIAN),
                         parsed("1815-06-18", CALENDAR_GREGORIAN));
}

TEST(doubtful_dates_are_refused_with_the_cause)
{
    assert_refused("1815-02-30", "February has days 1 to 28");
    assert_refused("1900-02-29", "does not exist");
    assert_refused("1815-13-01", "no month 13");
    assert_refused("01/02/1815", "day or the month first");
    assert_refused("18/06/15", "whole year");
    assert_refused("0000-01-01", "no year 0");
    assert_refused("3001-01-01 BC", "3000 BC");
    assert_refused("-216-08-02", "not a date");
    assert_refused("", "not a date");
}

RUN_TESTS()
