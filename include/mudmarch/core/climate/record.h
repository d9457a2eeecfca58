/* A stretch of one station's real weather, held in memory to replay or to fit. */
#pragma once

#include "mudmarch/core/weather/weather.h"

typedef struct {
    Day first, last;
    Given *days;
} Record;

/* The whole Gregorian years that `first` to `last` touch, for the caller to give `days`. Whole
 * years, so that what is judged by the year is judged alike however little of it is wanted. */
Record record_spanning(Day first, Day last);

void record_clear(Record *record);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Record, record_clear)

/* NULL outside the record. */
static inline Given *record_day(const Record *record, Day day)
{
    return day < record->first || day > record->last ? NULL : &record->days[day - record->first];
}

/* Some of a record's years. They need not be all of those from the first to the last. */
typedef struct {
    int count, first, last;
} Years;

void years_add(Years *years, int year);

/* "1814", "1814 to 1878" or "12 years from 1814 to 1878". */
Phrase years_text(Years years);

/* Some observers wrote down only the days when something fell. In such a year, skipping the gaps
 * would make a place where it always rains. */
bool record_omits_dry_days(const Record *record, int year);

/* Reads the gaps of such years as dry, between the first and last day that each has. */
Years record_restore_dry_days(Record *record);

/* The record's day to play on the campaign's `day`. With an UNKNOWN `year` that is the very same
 * day. Otherwise `year` stands for the year of `start`, and days match by month and number. */
Day replayed_day(Calendar calendar, Day start, int year, Day day);

/* These two are Gregorian. */
Day year_first_day(int year);
int year_of(Day day);
