#include "record_dates.h"

#include <stdlib.h>

enum { SHORTEST_MONTH = 28, LONGEST_MONTH = 31 };

/* Takes exactly `count` digits, or gives -1. */
static int take_digits(const char **at, int count)
{
    int value = 0;
    for (; count > 0 && **at >= '0' && **at <= '9'; count--, (*at)++)
        value = value * 10 + (**at - '0');
    return count == 0 ? value : -1;
}

/* 1815-06-18 and 18150618 are nearly every date, and there may be millions of them. */
static bool read_quickly(const char *at, Calendar calendar, Day *day)
{
    Date date = {take_digits(&at, 4)};
    bool hyphens = *at == '-';
    at += hyphens;
    date.month = take_digits(&at, 2);
    if (date.year < 1 || (hyphens && *at++ != '-'))
        return false;
    date.day = take_digits(&at, 2);
    if (*at || !date_exists(calendar, date))
        return false;
    *day = day_from_date(calendar, date);
    return true;
}

static const char *cell_for(const DateReader *dates, const TableRow *row, Role role)
{
    return table_cell(row, dates->layout->at[role]);
}

static bool read_day_of_year(const DateReader *dates, const TableRow *row, Day *day, GError **error)
{
    int year, number;
    if (!whole_parse(cell_for(dates, row, ROLE_YEAR), 1, 9999, &year, error))
        return false;
    Day before = day_from_date(dates->calendar, (Date){year - 1, 12, 31});
    int length = day_from_date(dates->calendar, (Date){year, 12, 31}) - before;
    if (!whole_parse(cell_for(dates, row, ROLE_DAY_OF_YEAR), 1, length, &number, error))
        return false;
    *day = before + number;
    return true;
}

static bool read_parts(const DateReader *dates, const TableRow *row, Day *day, GError **error)
{
    Phrase date = phrase("%s-%s-%s", cell_for(dates, row, ROLE_YEAR),
                         cell_for(dates, row, ROLE_MONTH), cell_for(dates, row, ROLE_DAY));
    return day_parse(date.text, ORDER_OPEN, dates->calendar, day, error);
}

static bool is_a_month(const char *text)
{
    return g_regex_match_simple("^(\\d{4}[-/.]?(0\\d|1[012])|(\\d\\d?|[A-Za-z]{3,9})[-/. ]\\d{4})$",
                                text, G_REGEX_RAW, 0);
}

static bool read_slowly(const char *text, DateOrder order, Calendar calendar, Day *day,
                        GError **error)
{
    if (day_parse(text, order, calendar, day, NULL))
        return true;
    if (!*text)
        return refuse(error, "this row has no date. Give it one or, if it is a total, delete it");
    if (is_a_month(text))
        return refuse(error,
                      "%s is a month, so the file holds monthly weather. Download the daily "
                      "record instead",
                      text);
    return day_parse(text, order, calendar, day, error);
}

bool date_reader_read(DateReader *dates, const TableRow *row, Day *day, bool *doubtful,
                      GError **error)
{
    *doubtful = false;
    if (!layout_has(dates->layout, ROLE_DATE))
        return layout_has(dates->layout, ROLE_DAY) ? read_parts(dates, row, day, error)
                                                   : read_day_of_year(dates, row, day, error);
    const char *text = cell_for(dates, row, ROLE_DATE);
    if (read_quickly(text, dates->calendar, day))
        return true;
    if (dates->order == ORDER_OPEN)
        dates->order = date_order_shown(text);
    bool open = dates->order == ORDER_OPEN;
    *doubtful = open && !date_parse(text, ORDER_OPEN, &(Date){0}, NULL);
    return read_slowly(text, open ? ORDER_DMY : dates->order, dates->calendar, day, error);
}

Day date_reader_settle(const DateReader *dates, Day doubtful)
{
    Date date = date_from_day(dates->calendar, doubtful);
    Date swapped = {date.year, date.day, date.month};
    return dates->order == ORDER_MDY ? day_from_date(dates->calendar, swapped) : doubtful;
}

void date_reader_note_step(DateReader *dates, Day day)
{
    int step = abs(day - dates->previous);
    dates->previous = day;
    dates->daily_steps += step > 0 && step < SHORTEST_MONTH;
    dates->monthly_steps += step >= SHORTEST_MONTH && step <= LONGEST_MONTH;
}
