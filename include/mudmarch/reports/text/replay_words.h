/* Telling the umpire how much of the coming year a replayed record holds. */
#pragma once

#include "mudmarch/core/climate/observation.h"
#include "mudmarch/core/climate/record.h"
#include "mudmarch/core/map/region.h"
#include "mudmarch/reports/document/document.h"

typedef struct {
    Day first, first_in_record;
    int days;
    int known[OBSERVED_COUNT];
} MonthCovered;

/* Set the first four members, and add up to a year of days in order. */
typedef struct {
    const Region *region;
    const Station *station;
    Calendar calendar;
    Years without_dry_days;
    MonthCovered months[MONTHS + 1];
    int month_count;
    int days, rolled_days, mixed_days;
} ReplayCoverage;

/* `given` may be NULL. */
void replay_coverage_add(ReplayCoverage *coverage, Day day, Day day_in_record, const Given *given);

void show_replay_coverage(Document *document, const ReplayCoverage *coverage);

GError *no_coverage_warning(const ReplayCoverage *coverage);

/* These are for the caller to g_free. */
char *record_end_sentence(const Station *station);
char *dry_days_sentence(const char *station, Years years);
