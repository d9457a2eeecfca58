/* How a record's warmth and precipitation are spread within each month. */
#pragma once

#include "mudmarch/core/climate/evidence.h"
#include "mudmarch/core/weather/warmth.h"

enum { SEASON_DAYS = 91 };

typedef struct {
    double shift;              /* C by which the dice must aim off */
    double spread;             /* C about the day's normal */
    double correlation;        /* of one day's roll for warmth with the next */
    double season_variance;    /* the share of the days' that is left in a mean over SEASON_DAYS */
    Curve curves[CURVE_COUNT]; /* with amounts in mm */
} MonthShape;

void shapes_measure(MonthShape shapes[MONTHS], const Evidence *evidence);
