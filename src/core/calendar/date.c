#include "mudmarch/core/calendar/date.h"

const Vocabulary CALENDARS = VOCABULARY("calendar", "julian", "gregorian");

/* The arithmetic counts years from 1 March 4801 BC: that puts each leap day at the end of its
 * year, and keeps every number positive, where C's division rounds the way that is wanted. */
enum {
    EPOCH_YEAR = -4800,
    JULIAN_EPOCH = -32082,
    GREGORIAN_EPOCH = -32044,
    DAYS_IN_4_YEARS = 1461,
    DAYS_IN_400_YEARS = 146097,
    FIRST_YEAR = -2999,
    LAST_YEAR = 9999,
};

/* March to July and August to December each run 31, 30, 31, 30, 31: 153 days in five months. */
static int days_before(int months_since_march)
{
    return (153 * months_since_march + 2) / 5;
}

Day day_from_date(Calendar calendar, Date date)
{
    int years = date.year - EPOCH_YEAR - (date.month <= 2);
    int days = 365 * years + years / 4 + days_before((date.month + 9) % MONTHS) + date.day - 1;
    if (calendar == CALENDAR_JULIAN)
        return JULIAN_EPOCH + days;
    return GREGORIAN_EPOCH + days - years / 100 + years / 400;
}

Date date_from_day(Calendar calendar, Day day)
{
    int centuries = 0, days = day - JULIAN_EPOCH;
    if (calendar == CALENDAR_GREGORIAN) {
        days = day - GREGORIAN_EPOCH;
        centuries = (4 * days + 3) / DAYS_IN_400_YEARS;
        days -= DAYS_IN_400_YEARS * centuries / 4;
    }
    int years = (4 * days + 3) / DAYS_IN_4_YEARS;
    days -= DAYS_IN_4_YEARS * years / 4;
    int months = (5 * days + 2) / 153;
    return (Date){EPOCH_YEAR + 100 * centuries + years + (months >= 10), (months + 2) % MONTHS + 1,
                  days - days_before(months) + 1};
}

int days_in_month(Calendar calendar, int year, int month)
{
    static const int LENGTHS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (calendar == CALENDAR_JULIAN || year % 100 || year % 400 == 0);
    return LENGTHS[month - 1] + (month == 2 && leap);
}

bool date_exists(Calendar calendar, Date date)
{
    return date.year >= FIRST_YEAR && date.year <= LAST_YEAR && date.month >= 1 &&
           date.month <= MONTHS && date.day >= 1 &&
           date.day <= days_in_month(calendar, date.year, date.month);
}

Day calendar_last_day(Calendar calendar)
{
    return day_from_date(calendar, (Date){LAST_YEAR, 12, 31});
}

Calendar calendar_in_use(Date date)
{
    bool reformed = date.year * 10000 + date.month * 100 + date.day >= 15821015;
    return reformed ? CALENDAR_GREGORIAN : CALENDAR_JULIAN;
}

const char *weekday_name(Day day)
{
    static const char *const NAMES[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                        "Friday", "Saturday", "Sunday"};
    return NAMES[day % 7];
}

const char *month_name(int month)
{
    static const char *const NAMES[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
    return NAMES[month - 1];
}

Phrase year_text(int year)
{
    return year > 0 ? phrase("%d", year) : phrase("%d BC", 1 - year);
}

static char *write_digits(char *out, int value, int width, char after)
{
    for (int i = width - 1; i >= 0; i--, value /= 10)
        out[i] = (char)('0' + value % 10);
    out[width] = after;
    return out + width + 1;
}

/* Written by hand because an export spells millions of dates. */
Phrase date_text(Calendar calendar, Day day)
{
    Date date = date_from_day(calendar, day);
    bool ancient = date.year < 1;
    Phrase result;
    char *out = write_digits(result.text, ancient ? 1 - date.year : date.year, 4, '-');
    out = write_digits(out, date.month, 2, '-');
    out = write_digits(out, date.day, 2, ancient ? ' ' : '\0');
    if (ancient)
        g_stpcpy(out, "BC");
    return result;
}

Phrase weekday_date_text(Calendar calendar, Day day)
{
    return phrase("%s %s", weekday_name(day), date_text(calendar, day).text);
}

Phrase days_text(Calendar calendar, Day first, Day last, Phrase (*spell)(Calendar, Day))
{
    return first == last
               ? spell(calendar, first)
               : phrase("%s to %s", spell(calendar, first).text, spell(calendar, last).text);
}

double month_days(int month)
{
    return month == 1 ? 28.25 : days_in_month(CALENDAR_GREGORIAN, 1, month + 1);
}
