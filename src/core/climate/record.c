#include "mudmarch/core/climate/record.h"

/* Fewer wet days than this, with none dry between them, could be chance or a few stray notes. */
enum { LEAST_WET_DAYS = 10 };

Day year_first_day(int year)
{
    return day_from_date(CALENDAR_GREGORIAN, (Date){year, 1, 1});
}

int year_of(Day day)
{
    return date_from_day(CALENDAR_GREGORIAN, day).year;
}

void years_add(Years *years, int year)
{
    *years = (Years){years->count + 1, years->count ? years->first : year, year};
}

Phrase years_text(Years years)
{
    if (years.count == 1)
        return phrase("%d", years.first);
    if (years.count == years.last - years.first + 1)
        return phrase("%d to %d", years.first, years.last);
    return phrase("%d years from %d to %d", years.count, years.first, years.last);
}

Record record_spanning(Day first, Day last)
{
    return (Record){year_first_day(year_of(first)), year_first_day(year_of(last) + 1) - 1};
}

void record_clear(Record *record)
{
    g_clear_pointer(&record->days, g_free);
}

/* The days of one year from the first that was observed to the last. */
typedef struct {
    Given *begin, *end;
} Stretch;

static Stretch observed_in(const Record *record, int year)
{
    Day first = year_first_day(year);
    Given *begin = record_day(record, first);
    if (!begin)
        return (Stretch){0};
    Given *end = begin + (year_first_day(year + 1) - first);
    while (begin < end && given_is_blank(begin))
        begin++;
    while (begin < end && given_is_blank(end - 1))
        end--;
    return (Stretch){begin, end};
}

bool record_omits_dry_days(const Record *record, int year)
{
    Stretch observed = observed_in(record, year);
    int wet_days = 0, gaps = 0;
    for (const Given *day = observed.begin; day != observed.end; day++) {
        if (day->precip == 0)
            return false;
        wet_days += is_known(day->precip);
        gaps += !is_known(day->precip);
    }
    /* A record of a wet season, with a few days lost, is not such a one. */
    return wet_days >= LEAST_WET_DAYS && 4 * gaps >= wet_days;
}

Years record_restore_dry_days(Record *record)
{
    Years restored = {0};
    for (int year = year_of(record->first); year <= year_of(record->last); year++) {
        if (!record_omits_dry_days(record, year))
            continue;
        Stretch observed = observed_in(record, year);
        for (Given *day = observed.begin; day != observed.end; day++)
            day->precip = is_known(day->precip) ? day->precip : 0;
        years_add(&restored, year);
    }
    return restored;
}

Day replayed_day(Calendar calendar, Day start, int year, Day day)
{
    if (!is_known(year))
        return day;
    Date date = date_from_day(calendar, day);
    date.year += year - date_from_day(calendar, start).year;
    date.day = MIN(date.day, days_in_month(CALENDAR_GREGORIAN, date.year, date.month));
    return day_from_date(CALENDAR_GREGORIAN, date);
}
