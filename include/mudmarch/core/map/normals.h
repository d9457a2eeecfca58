/* The world's monthly averages, from the stations in world/normals.csv. */
#pragma once

#include "mudmarch/core/map/region.h"

#define NORMALS_CREDIT "Data basis: Deutscher Wetterdienst, WMO CLIMAT reports; values averaged."

/* The file's columns of months, in its order. */
typedef enum {
    NORMAL_MEAN,
    NORMAL_RANGE,
    NORMAL_SPREAD,
    NORMAL_YEAR_SPREAD,
    NORMAL_PRECIP,
    NORMAL_WET_DAYS,

    NORMAL_SUN_HOURS,
    NORMAL_COUNT
} Normal;

/* NAN where it is not known. */
typedef struct {
    double of[NORMAL_COUNT][MONTHS];
} Normals;

typedef struct {
    const char *name; /* with its country */
    double lat, height;
    Point point;
    const char *cells; /* its months, still as text */
} WorldStation;

enum { BLENDED_STATIONS = 6 };

/* An array of WorldStation, which lasts. */
const GArray *world_stations(void);

/* The station that `name` is, or is the only one to be a part of. */
const WorldStation *world_station_find(const char *name, GError **error);

/* Fills `nearest` with `count` stations, the nearest first. */
void world_stations_near(Point point, const WorldStation **nearest, int count);

const Normals *world_station_normals(const WorldStation *station);

/* The normals at a point among `stations`. A `height` of NAN is set to that of the country round.
 */
Normals normals_blend(const WorldStation *const stations[BLENDED_STATIONS], Point point,
                      double *height);
