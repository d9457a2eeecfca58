/* What a day's weather is. Measures are tenths: of C, of mm of water, of cm of snow, of km/h. */
#pragma once

#include "mudmarch/base/number.h"
#include "mudmarch/core/calendar/date.h"

/* The campaign file stores these enums by number. */
typedef enum {
    CONDITION_CLEAR,
    CONDITION_HOT,
    CONDITION_SHOWERS,
    CONDITION_RAIN,
    CONDITION_DELUGE,
    CONDITION_FLURRIES,
    CONDITION_SNOW,
    CONDITION_BLIZZARD,
    CONDITION_COUNT
} Condition;

typedef enum {
    GROUND_DRY,
    GROUND_MUD,
    GROUND_DEEP_MUD,
    GROUND_FROZEN,
    GROUND_SNOW,
    GROUND_DEEP_SNOW,
    GROUND_COUNT
} Ground;

typedef enum {
    SOURCE_FRONT,
    SOURCE_CHANGE,
    SOURCE_SET,
    SOURCE_RECORD,
    SOURCE_MIXED,
    SOURCE_COUNT,
    SOURCE_UNTOLD = SOURCE_COUNT /* to players */
} Source;

typedef enum { FAMILY_CLEAR, FAMILY_HOT, FAMILY_RAIN, FAMILY_SNOW } Family;

typedef enum { WIND_LIGHT, WIND_MODERATE, WIND_STRONG, WIND_VERY_STRONG, WIND_GALE } WindClass;

extern const Vocabulary CONDITIONS, GROUNDS, SOURCES, WIND_CLASSES, COMPASS;

/* Bounds on what a day can hold, a little beyond the world's records. */
enum {
    COLDEST = -950,
    HOTTEST = 650,
    WETTEST = 20000,
    WINDIEST = 4100,
    DEEPEST = 100000,
    COMPASS_POINTS = 8,
};

/* Cloud is in whole oktas, which are eighths of the sky. Nothing falls from a fair sky. */
enum { MOST_FAIR_CLOUD = 2, LEAST_OVERCAST = 6, OKTAS = 8 };

/* What the dice may have to add to a record. The campaign file stores a bit for each. */
typedef enum {
    ROLLED_TMAX,
    ROLLED_TMIN,
    ROLLED_PRECIP,
    ROLLED_CLOUD,
    ROLLED_FOG,
    ROLLED_WIND,
    ROLLED_WIND_FROM,
    ROLLED_COUNT
} Rolled;

/* The ground's memory, in thousandths: cm of snow, degree-days of frost, mm of water. */
typedef struct {
    int snow, frost, water;
} Soil;

enum { SOIL_SCALE = 1000 };

typedef struct {
    Condition condition;
    Ground ground;
    int tmax, tmin, precip, wind;
    int wind_from; /* an index into COMPASS */
    int cloud;     /* UNKNOWN on a day that was played in format 1 */
    bool fog;
    guint8 rolled; /* on a replayed day, a bit for each Rolled that its record lacked */
    Soil soil;
    Source source;
    int roll;           /* the change die's face, or UNKNOWN */
    const char *season; /* interned; NULL marks a day that has no weather */
} Weather;

/* What a pin or a record says of a day. Any of it may be UNKNOWN. */
typedef struct {
    int condition, ground;
    int tmax, tmin, tmean, precip, snow, wind, fog, cloud;
    int recorded; /* true if a station observed the day, whatever has been pinned over it */
} Given;

extern const Given NOTHING_GIVEN;

bool given_is_blank(const Given *given);

/* A bit for each Rolled that it leaves to the dice. */
guint8 given_gaps(const Given *given);

/* What the umpire has fixed of one region's day. */
typedef struct {
    Day day;
    int region_id;
    Given given;
    Weather unpinned; /* the day as it was played. It does not exist if that was with the pin */
} Pin;

Family condition_family(Condition condition);
bool condition_is_wet(Condition condition);

/* A deluge is rain and a blizzard is snow; the rest are themselves. */
Condition condition_without_extreme(Condition condition);

bool ground_is_muddy(Ground ground);
bool ground_is_snowy(Ground ground);
bool ground_is_wintry(Ground ground); /* snowy or frozen */

static inline bool weather_exists(const Weather *weather)
{
    return weather->season != NULL;
}

static inline bool weather_is_replayed(const Weather *weather)
{
    return weather->source == SOURCE_RECORD || weather->source == SOURCE_MIXED;
}

static inline bool cloud_is_fair(int cloud)
{
    return is_known(cloud) && cloud <= MOST_FAIR_CLOUD;
}

static inline bool cloud_is_overcast(int cloud)
{
    return is_known(cloud) && cloud >= LEAST_OVERCAST;
}

/* The depth in tenths of a cm, rounded down so that it never shows a threshold as reached early. */
int weather_snow_depth(const Weather *weather);

/* In C. */
double weather_mean(const Weather *weather);
