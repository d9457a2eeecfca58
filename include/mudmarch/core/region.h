/* A place that has weather. */
#pragma once

#include "mudmarch/core/charts.h"

typedef enum { TERRAIN_PLAIN, TERRAIN_DESERT, TERRAIN_GLACIER, TERRAIN_VOLCANIC } Terrain;
extern const Vocabulary TERRAINS;

/* It borrows its texts. */
typedef struct {
    int id;
    const char *name;
    guint64 key; /* for its dice: made from its first name, and kept through renaming */
    const char *area;
    const char *climate; /* NULL for the area's */
    Terrain terrain;
    ChartUse charts;
    double lat, lon;    /* NAN without a position */
    const char *replay; /* the station whose record it replays, or NULL */
    int replay_year;    /* the record's year for the campaign's first, or UNKNOWN for the same */
    Day first_day;
} Region;

/* A region with every default: plain country in Europe, with no position. */
Region region_new(const char *name);

bool region_has_position(const Region *region);

/* Regions in the order of their names. Arrays "by region" follow the same order. */
typedef struct {
    Region *items;
    int count;
    NameIndex *names;
    GHashTable *index_by_id;
    int *in_id_order; /* their indexes, in the order that the campaign file keeps them */
} Regions;

/* Takes an array of Region in the order of their ids. */
Regions *regions_new(GArray *regions);
void regions_free(Regions *regions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Regions, regions_free)

/* -1 if there is none. */
int regions_index_of(const Regions *regions, int id);
