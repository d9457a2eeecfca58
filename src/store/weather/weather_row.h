/* A Weather as columns, for any table that holds one. */
#pragma once

#include "mudmarch/core/weather/weather.h"
#include "src/store/query.h"

#define WEATHER_COLUMNS                                                                            \
    "season, condition, ground, tmax, tmin, precip, wind, wind_from, fog, snow, frost, water, "    \
    "source, roll, cloud, rolled"

enum { WEATHER_COLUMN_COUNT = 16 };

void weather_row_write(Store *store, const Weather *weather, int cells[WEATHER_COLUMN_COUNT]);
Weather weather_row_read(Query *row);
