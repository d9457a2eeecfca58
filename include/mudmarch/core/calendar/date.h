/* Days and the two calendars. */
#pragma once

#include "mudmarch/base/names.h"
#include "mudmarch/base/text.h"

/* A Julian Day Number: the same day has the same number in either calendar. */
typedef int Day;

/* Bounds on any day from 3000 BC to 9999, in either calendar. */
enum { EARLIEST_DAY = 625000, LATEST_DAY = 5373557, MONTHS = 12 };

typedef enum { CALENDAR_JULIAN, CALENDAR_GREGORIAN } Calendar;
extern const Vocabulary CALENDARS;

typedef struct {
    int year; /* 0 is 1 BC, and -1 is 2 BC */
    int month;
    int day;
} Date;

Day day_from_date(Calendar calendar, Date date);
Date date_from_day(Calendar calendar, Day day);
int days_in_month(Calendar calendar, int year, int month);
bool date_exists(Calendar calendar, Date date);

/* 9999-12-31. */
Day calendar_last_day(Calendar calendar);

/* Julian before 1582-10-15, else Gregorian. */
Calendar calendar_in_use(Date date);

const char *weekday_name(Day day);
const char *month_name(int month);

/* "1815" or "216 BC". */
Phrase year_text(int year);

/* "1815-06-18" or "0216-08-02 BC". */
Phrase date_text(Calendar calendar, Day day);

/* "1815-06-15 to 1815-06-18", or just one day, as `spell` gives each. */
Phrase days_text(Calendar calendar, Day first, Day last, Phrase (*spell)(Calendar, Day));

/* "Sunday 1815-06-18". */
Phrase weekday_date_text(Calendar calendar, Day day);

/* A month's length in the average year. January is 0. */
double month_days(int month);
