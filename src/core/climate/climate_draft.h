/* A climate that is being fitted, and how it is written as rows. */
#pragma once

#include "shapes.h"

typedef struct {
    const char *name;
    const Survey *record;
    MonthShape shapes[MONTHS];
    double wetter[MONTHS][2]; /* a weight on wet days, after a dry one and after a wet one */
    double winds[MONTHS];     /* NAN if the record has none */
    double spells_percent, melt_rate;
} ClimateDraft;

/* Replaces the rows of that name in `book`. */
void draft_write(const ClimateDraft *draft, Rulebook *book, Problems *problems);
