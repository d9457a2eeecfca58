/* A climate that is being fitted, and how it is written as rows. */
#pragma once

#include "mudmarch/core/climate/survey.h"

typedef struct {
    double weights[CONDITION_COUNT]; /* on each result of the record's own successions */
    double shift, range, spread, persistence, amount;
    double wind; /* NAN if the record has none */
} MonthDraft;

typedef struct {
    const char *name;
    const Survey *record;
    MonthDraft months[MONTHS];
    double stickiness; /* a weight on wet after wet, and on dry after dry */
    double melt_rate;
} ClimateDraft;

/* Replaces the rows of that name in `book`. */
void draft_write(const ClimateDraft *draft, Rulebook *book, Problems *problems);
