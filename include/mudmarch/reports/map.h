/* One day's map, with its key. It draws all that it is given, so secrets must be left out first. */
#pragma once

#include "mudmarch/core/battle.h"
#include "mudmarch/core/units.h"
#include "mudmarch/reports/atlas.h"
#include "mudmarch/reports/markup.h"

/* A force on the map. Regions are given by index. */
typedef struct {
    int side;           /* an index into the scene's sides */
    bool sighted;       /* an enemy, known only roughly */
    int region, toward; /* the same, unless it is on the road between them */
    double share;       /* of that road, behind it */
    const char *name;   /* or NULL */
    int strength;       /* or UNKNOWN */
} Counter;

typedef struct {
    Units units;
    const Weather *weather; /* by region */
    const GArray *sides;    /* Side */
    const GArray *counters; /* Counter */
    const GArray *battles;  /* Battle */
} Scene;

void draw_map(Markup *out, const Atlas *atlas, const Scene *scene);
