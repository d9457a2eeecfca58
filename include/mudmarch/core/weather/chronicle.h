/* A stretch of weather cut into periods, few enough to draw however long it is. */
#pragma once

#include "mudmarch/core/weather/forecast.h"

enum { MOST_PERIODS = 210 };

typedef struct {
    Tally tally;       /* of no days, before the region was added */
    int deepest_snow;  /* tenths of a cm */
    gint64 snow_total; /* the part of the tally's precipitation that fell as snow */
} Period;

typedef struct {
    Day first, last;
    int span; /* days in a period: one, or whole weeks. The last period may be short. */
    int count;
    Period *periods; /* by region, then period */
} Chronicle;

Chronicle *chronicle_new(Day first, Day last, int regions);
void chronicle_free(Chronicle *chronicle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chronicle, chronicle_free)

void chronicle_add(Chronicle *chronicle, Day day, int region, const Weather *weather);

/* One region's periods. */
const Period *chronicle_row(const Chronicle *chronicle, int region);

int chronicle_days(const Chronicle *chronicle);

/* Days from the chronicle's start to the period's. Period `count` starts where it ends. */
int chronicle_offset(const Chronicle *chronicle, int period);

/* The commonest. */
Ground period_ground(const Period *period);
