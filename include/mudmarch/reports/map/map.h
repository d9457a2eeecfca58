/* One day's map, with its key. It draws all that it is given, so secrets must be left out first. */
#pragma once

#include "mudmarch/base/units.h"
#include "mudmarch/core/march/battle.h"
#include "mudmarch/reports/map/atlas.h"

typedef struct {
    Units units;
    const Weather *weather; /* by region */
    const Sides *sides;
    const GArray *forces;  /* Force */
    const GArray *battles; /* Battle */
} MapDay;

void draw_map(Markup *out, const Atlas *atlas, const MapDay *day);
