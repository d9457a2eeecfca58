/* How a record's warmth and precipitation are spread within each month. */
#pragma once

#include "mudmarch/core/climate/evidence.h"
#include "mudmarch/core/weather/warmth.h"

typedef struct {
    double spread; /* C about the day's normal */
    Memory memory;
    Curve curves[CURVE_COUNT]; /* with amounts in mm */
} MonthShape;

void shapes_measure(MonthShape shapes[MONTHS], const Evidence *evidence);
