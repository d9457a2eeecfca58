/* Rolling a day's temperatures, precipitation, wind and fog to fit its condition. */
#pragma once

#include "mudmarch/core/weather/step.h"

/* Each is uniform from 0 to 1. */
typedef struct {
    double warmth, range, amount, wind, veer, fog, cloud;
} MeasureRolls;

/* Sets the measures of `day`: those that are given, and the rest to fit `day->condition`. Then
 * sets the condition from them, which changes it only if what is given demands that. */
void measures_roll(Weather *day, const Figures *figures, const Place *place,
                   const SharedDay *shared, const Weather *yesterday, const Given *given,
                   const MeasureRolls *rolls);
