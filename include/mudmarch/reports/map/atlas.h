/* The part of the map that is the same every day: where each region, its name and its country go.
 */
#pragma once

#include "mudmarch/reports/document/markup.h"
#include "mudmarch/reports/map/map_layout.h"

enum { MEDALLION_RADIUS = 18, FORD_RADIUS = 8, NAME_SIZE = 15 };

typedef struct {
    int x, y;
    Box label;
    bool label_adrift; /* so far off that it needs a line */
    char *name;        /* cut short if it is very long */
    Markup *country;   /* the outline of the land nearest to it, as an SVG path */
} Town;

typedef struct {
    const Regions *regions;
    const Routes *routes;
    Projection projection;
    Town *towns;  /* by region */
    Space *space; /* what the medallions and labels take up */
    Box bounds;
} Atlas;

/* It borrows both. There must be some regions. */
Atlas *atlas_new(const Regions *regions, const Routes *routes);
void atlas_free(Atlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Atlas, atlas_free)

/* Where its ford is, if it has one. */
Spot atlas_midway(const Atlas *atlas, const Route *route);

/* `text`, cut short if it is too long for a map, for the caller to g_free. */
char *label_text(const char *text);

/* No less than `text` takes in any likely font of `size` pixels. */
int label_width(const char *text, int size);
