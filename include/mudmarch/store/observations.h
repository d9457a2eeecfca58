/* Imported stations and their records. */
#pragma once

#include "mudmarch/core/observation.h"
#include "mudmarch/store/store.h"

/* An array of Station, by name. */
GArray *store_stations(Store *store);

/* Goes by name, or else by the agency's code. The error lists the names or the nearest. */
bool store_find_station(Store *store, const char *name, Station *station, GError **error);

/* What the record says of each day from `first` to `last`, for the caller to g_free. A day that
 * it lacks is NOTHING_GIVEN. */
Given *store_record(Store *store, int station_id, Day first, Day last);

typedef void (*ObservationVisitor)(const Observation *observation, void *context);

/* Visits the days that it has, in order. */
void store_each_observation(Store *store, int station_id, Day first, Day last,
                            ObservationVisitor visit, void *context);
