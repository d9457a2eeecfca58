/* One day's map, with its key. It draws all that it is given, so secrets must be left out first. */
#pragma once

#include "mudmarch/core/battle.h"
#include "mudmarch/core/units.h"
#include "mudmarch/reports/atlas.h"
#include "mudmarch/reports/markup.h"

typedef struct {
    Units units;
    const Weather *weather; /* by region */
    const Sides *sides;
    const GArray *forces;  /* Force */
    const GArray *battles; /* Battle */
} Scene;

void draw_map(Markup *out, const Atlas *atlas, const Scene *scene);
