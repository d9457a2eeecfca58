/* The records that some regions replay over some days. Each station is read once, however many
 * regions share it, and then the campaign file is not needed: any thread may ask for a day. */
#pragma once

#include "mudmarch/app/actions.h"
#include "mudmarch/core/climate/observation.h"
#include "mudmarch/core/climate/record.h"

/* The years that `first` to `last` touch, or as many of them as the station has. */
Record station_record(Store *store, const Station *station, Day first, Day last);

typedef struct Replays Replays;

/* NULL if a region's station is no longer there. */
Replays *replays_load(Request *request, const Region *regions, int count, Day first, Day last,
                      GError **error);
void replays_free(Replays *replays);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replays, replays_free)

/* What its record says of a region's day, or NULL. */
const Given *replays_day(const Replays *replays, int region_index, Day day);

/* Warns of each record that runs out in these days, or enters a year that notes no dry day. */
void replays_warn(const Replays *replays, Request *request);

/* Adds to the reply how much of the coming year their records hold. */
bool replays_describe(Request *request, const Region *regions, int count, GError **error);
