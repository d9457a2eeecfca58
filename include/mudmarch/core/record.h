/* A stretch of one station's real weather, held in memory to replay or to fit. */
#pragma once

#include "mudmarch/core/weather.h"

typedef struct {
    Day first, last;
    Given *days;
} Record;

/* An empty record of the whole Gregorian years that `first` to `last` touch. It takes whole years
 * so that what is judged by the year is judged alike however little of it is wanted. */
Record *record_new(Day first, Day last);
void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

/* NULL outside the record. */
static inline Given *record_day(const Record *record, Day day)
{
    return day < record->first || day > record->last ? NULL : &record->days[day - record->first];
}

/* Some observers wrote down only the days when something fell. In such a year, skipping the gaps
 * would make a place where it always rains. */
bool record_omits_dry_days(const Record *record, int year);

/* Reads the gaps of such years as dry, between the first and last day that each has. */
void record_restore_dry_days(Record *record);

/* The record's day to play on the campaign's `day`. With an UNKNOWN `year` that is the very same
 * day. Otherwise `year` stands for the year of `start`, and days match by month and number. */
Day replayed_day(Calendar calendar, Day start, int year, Day day);

Day year_first_day(int year);
int year_of(Day day);
