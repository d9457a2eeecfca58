/* Played days, and pins. */
#pragma once

#include "mudmarch/core/map/region.h"
#include "mudmarch/core/weather/weather.h"
#include "mudmarch/store/store.h"

/* Adds a new day, given by region. Undo removes it with its turn. */
void store_add_day(Store *store, Day day, const Regions *regions, const Weather *weather);

/* Adds or replaces one region's day. */
void store_put_weather(Store *store, Day day, int region_id, const Weather *weather);

/* Check the result with weather_exists. */
Weather store_weather(Store *store, Day day, int region_id);

/* A day's weather by region, for the caller to g_free. Regions added later have none. */
Weather *store_day(Store *store, Day day, const Regions *regions);

typedef void (*WeatherVisitor)(Day day, int region_index, const Weather *weather, void *context);

/* Visits days in order, and each day's regions in order. `only` may be NULL for all regions. */
void store_each_weather(Store *store, Day first, Day last, const Regions *regions,
                        const Region *only, WeatherVisitor visit, void *context);

/* An array of Pin, by day. */
GArray *store_pins(Store *store, Day first, Day last);

/* It has NOTHING_GIVEN if there is no pin. */
Pin store_pin(Store *store, Day day, int region_id);
void store_put_pin(Store *store, const Pin *pin);

void store_remove_pin(Store *store, Day day, int region_id);
