/* The part of a record that a climate can be fitted to. */
#pragma once

#include "mudmarch/core/record.h"
#include "mudmarch/core/survey.h"

/* Some of a record's years. They need not be all of those from the first to the last. */
typedef struct {
    int count, first, last;
} Years;

typedef struct {
    Survey survey;          /* of the days that have a high, a low and precipitation */
    int days;               /* how many those are */
    Day first, last;        /* and the first and last of them */
    int measured_snow_days; /* on the others, the ground model says whether snow lay */
    Years without_dry_days; /* left out */
    int patchy_months;      /* left out, since the days that they lack tend to be the dry ones */
} Evidence;

/* Fails, saying what is missing, if `first` to `last` is too thin to trust. */
bool evidence_gather(Evidence *evidence, const Figures *figures, const Record *record, Day first,
                     Day last, GError **error);

void years_add(Years *years, int year);

/* "1814", "1814 to 1878" or "12 years from 1814 to 1878". */
Phrase years_text(Years years);
