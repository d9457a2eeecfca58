/* Any area may be given any climate, so every area and season must share a condition. */
#pragma once

#include "mudmarch/core/weather/weather_rules.h"

/* Reports each pair of charts that share none, once. */
void pools_check(const WeatherRules *rules, Problems *problems);
