/* Which recorded day is replayed, and what is made of a record's gaps. */
#include "mudmarch/core/climate/record.h"
#include "testing.h"

static Day gregorian(int year, int month, int day)
{
    return day_from_date(CALENDAR_GREGORIAN, (Date){year, month, day});
}

static Day julian(int year, int month, int day)
{
    return day_from_date(CALENDAR_JULIAN, (Date){year, month, day});
}

/* Every `stride`th day from `first` to `last` has that much precipitation. */
static void note_precip(Record *record, Day first, Day last, int stride, int precip)
{
    for (Day day = first; day <= last; day += stride)
        record_day(record, day)->precip = precip;
}

static Record blank_record(Day first, Day last)
{
    Record record = record_spanning(first, last);
    record.days = g_new(Given, record.last - record.first + 1);
    for (Day day = record.first; day <= record.last; day++)
        *record_day(&record, day) = NOTHING_GIVEN;
    return record;
}

TEST(a_julian_campaign_replays_the_same_physical_day)
{
    Day borodino = julian(1812, 8, 26);
    assert_int_equal(replayed_day(CALENDAR_JULIAN, borodino - 75, UNKNOWN, borodino),
                     gregorian(1812, 9, 7));
}

TEST(another_year_is_matched_by_month_and_day)
{
    Day start = julian(1066, 9, 20);
    assert_int_equal(replayed_day(CALENDAR_JULIAN, start, 1966, julian(1066, 10, 14)),
                     gregorian(1966, 10, 14));
    assert_int_equal(replayed_day(CALENDAR_JULIAN, start, 1966, julian(1067, 1, 1)),
                     gregorian(1967, 1, 1));
    assert_int_equal(replayed_day(CALENDAR_JULIAN, start, 1966, julian(1065, 12, 31)),
                     gregorian(1965, 12, 31));
    assert_int_equal(replayed_day(CALENDAR_JULIAN, julian(0, 6, 1), 1950, julian(1, 6, 1)),
                     gregorian(1951, 6, 1));
}

TEST(a_leap_day_that_the_record_lacks_reads_the_28th)
{
    Day start = gregorian(1812, 1, 1), leap_day = gregorian(1812, 2, 29);
    assert_int_equal(replayed_day(CALENDAR_GREGORIAN, start, 1900, leap_day),
                     gregorian(1900, 2, 28));
    assert_int_equal(replayed_day(CALENDAR_GREGORIAN, start, 1900, leap_day + 1),
                     gregorian(1900, 3, 1));
    assert_int_equal(replayed_day(CALENDAR_GREGORIAN, start, 1904, leap_day),
                     gregorian(1904, 2, 29));
}

TEST(gaps_are_dry_only_in_a_year_that_notes_no_dry_day)
{
    g_auto(Record) record = blank_record(gregorian(1820, 5, 5), gregorian(1823, 5, 5));
    note_precip(&record, gregorian(1820, 3, 1), gregorian(1821, 12, 31), 5, 42);
    record_day(&record, gregorian(1821, 7, 2))->precip = 0;
    note_precip(&record, gregorian(1822, 1, 1), gregorian(1822, 12, 31), 5, 42);
    note_precip(&record, gregorian(1823, 1, 1), gregorian(1823, 12, 31), 100, 42);

    assert_string_equal(years_text(record_restore_dry_days(&record)).text,
                        "2 years from 1820 to 1822");
    assert_int_equal(record_day(&record, gregorian(1820, 3, 1))->precip, 42);
    assert_int_equal(record_day(&record, gregorian(1820, 3, 2))->precip, 0);
    assert_false(is_known(record_day(&record, gregorian(1820, 2, 29))->precip));
    assert_false(is_known(record_day(&record, gregorian(1821, 7, 3))->precip));
    assert_false(is_known(record_day(&record, gregorian(1823, 1, 2))->precip));
    assert_null(record_day(&record, gregorian(1824, 1, 1)));
}

TEST(a_wet_season_with_a_day_lost_is_not_read_as_dry)
{
    g_auto(Record) record = blank_record(gregorian(1944, 6, 1), gregorian(1944, 6, 30));
    note_precip(&record, gregorian(1944, 6, 1), gregorian(1944, 6, 30), 1, 200);
    record_day(&record, gregorian(1944, 6, 15))->precip = UNKNOWN;
    assert_int_equal(record_restore_dry_days(&record).count, 0);
}

RUN_TESTS()
