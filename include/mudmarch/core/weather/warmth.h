/* A day's high and low. */
#pragma once

#include "mudmarch/core/weather/day_dice.h"

/* Sets those that are not given. They fit `day->condition`, unless that was rolled in a month with
 * curves: then they fit only whether it is wet. */
void warmth_roll(Weather *day, const Weather *yesterday, const Given *given, const DayDice *dice);

/* A climate's memory of warmth and cold. */
typedef struct {
    double lasting;     /* the share of the variance that stays for weeks and seasons */
    double persistence; /* the share of the rest that is left after a day */
} Memory;

/* The one in which each day goes with the next by `correlation`, and means over `days` keep
 * `variance_left` of the days' variance. */
Memory memory_for(double correlation, double days, double variance_left);
