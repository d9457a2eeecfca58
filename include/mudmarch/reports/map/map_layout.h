/* Where regions belong on the map, before they are spread out to make room. */
#pragma once

#include "mudmarch/core/map/route.h"
#include "mudmarch/reports/map/map_space.h"

/* Parallels and meridians are straight, and distances true at the middle latitude. */
typedef struct {
    double west, north; /* the degrees at x = 0 and y = 0 */
    double x_scale;     /* pixels to a degree; both are 0 if no region has a position */
    double y_scale;
} Projection;

/* A spot for each region, for the caller to g_free. Those with no position are placed by the routes
 * that join them, and those with no routes either go in rows at the foot. */
Spot *layout_regions(const Regions *regions, const Routes *routes, Projection *projection);
