/* The part of a record that a climate can be fitted to. */
#pragma once

#include "mudmarch/core/climate/record.h"
#include "mudmarch/core/climate/survey.h"

typedef struct {
    Day day;
    int tmax, tmin, precip;
} EvidenceDay;

typedef struct {
    Survey survey;          /* of the days that have a high, a low and precipitation */
    GArray *days;           /* those, as EvidenceDay */
    Day first, last;        /* and the first and last of them */
    int measured_snow_days; /* on the others, the ground model says whether snow lay */
    bool from_means; /* there were too few highs and lows, so some are reckoned from the mean */
    Years without_dry_days; /* left out */
    int patchy_months;      /* left out, since the days that they lack tend to be the dry ones */
} Evidence;

void evidence_clear(Evidence *evidence);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Evidence, evidence_clear)

/* Start `evidence` as {0}. Fails, saying what is missing, if `first` to `last` is too thin to
 * trust. */
bool evidence_gather(Evidence *evidence, const Figures *figures, const Record *record, Day first,
                     Day last, GError **error);
