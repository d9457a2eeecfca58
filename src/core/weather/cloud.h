/* How much of a day's sky is covered. */
#pragma once

#include "mudmarch/core/weather/weather_rules.h"

/* In oktas, for a day whose condition, temperatures and fog are set. A higher `share`, from 0 to 1,
 * is never clearer. */
int cloud_roll(const Weather *day, const ClimateMonth *month, bool desert, const Given *given,
               double share);
