/* Who sees whom at the end of a day. */
#pragma once

#include "mudmarch/core/movement.h"

typedef struct {
    int side_id, force_id;
} Sighting;

/* An array of Sighting: each force, once for each other side that sees it. A force sees all in the
 * region that it is nearest, and in the neighbouring ones unless fog or its own sky hides them.
 * `weather` is by region. */
GArray *sightings_find(const MovementRules *rules, const Routes *routes, const Weather *weather,
                       const Force *forces, int count);

/* To one significant figure. That would give a handful away, so any handful becomes 1. */
int strength_rounded(int strength);

/* All that another side can tell: its name, side and kind, roughly its strength, and the region
 * that it is in or nearest. */
Force force_glimpsed(const Force *force);
