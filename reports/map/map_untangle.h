/* Lays out a network so that distances on the page follow the number of routes between places. */
#pragma once

#include "mudmarch/reports/map/map_layout.h"

enum { ROAD_LENGTH = 135 };

static inline bool has_route(const Routes *routes, int region)
{
    return routes->first_exit[region] < routes->first_exit[region + 1];
}

/* Moves each spot that is `loose`. Both arrays are by region. */
void untangle(Spot *spots, const bool *loose, const Routes *routes);
