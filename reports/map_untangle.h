/* Lays out a network so that distances on the page follow the number of routes between places. */
#pragma once

#include "mudmarch/reports/map_layout.h"

enum { ROAD_LENGTH = 160 };

/* Moves each spot that is `loose`. All three arrays are by region. */
void untangle(Spot *spots, const bool *loose, int count, const GArray *roads);
