/* The climate of any place, made from the world's normals. It supplies each month's chart and its
 * chance of a front, chosen so that the campaign's change matrix gives the place's own wet days. */
#pragma once

#include "mudmarch/core/map/normals.h"
#include "mudmarch/core/weather/place.h"

/* Damp places have more fog: its chance on a calm clear day, for a month's share of wet days. */
#define FOG_BY_WET_SHARE 0.25

/* And more cloud: in oktas, where nothing better is known. */
double usual_cloud(double wet_share);

struct LocalClimate {
    Climate climate;
    Season seasons[MONTHS];
    Chart charts[MONTHS];
    Band bands[MONTHS][FALL_COUNT];

    /* What it was made from. */
    const WorldStation *stations[BLENDED_STATIONS];

    Point point;
    double height;
    Normals normals; /* with the campaign's warmth */
};

/* For a region that has a position, or is like a station. The world's rules own it. */
const LocalClimate *local_climate(const World *world, const Region *region, GError **error);
