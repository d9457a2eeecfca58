/* What of an umpire's own climates would not play as it is written. */
#pragma once

#include "mudmarch/app/request.h"
#include "mudmarch/core/weather/weather_rules.h"

/* Of the climates in `names`, or of all if that is NULL. True if there was anything to say. */
bool warn_of_climate_losses(Request *request, const WeatherRules *rules, GPtrArray *names);
