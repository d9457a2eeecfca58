/* Rolling a day's measures to fit its condition. */
#pragma once

#include "mudmarch/core/weather/day_dice.h"

/* Sets the measures of `day`: those that are given, and the rest to fit `day->condition`. Then
 * sets the condition from them. That changes it only if what is given demands it or, in a month
 * with curves, if the thermometer says that rain is snow, or that a clear day is hot. */
void measures_roll(Weather *day, const Weather *yesterday, const Given *given, const DayDice *dice);
