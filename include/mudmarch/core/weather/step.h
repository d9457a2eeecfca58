/* One day in one region. Rolled, pinned, replayed and forecast weather all come through here. */
#pragma once

#include "mudmarch/core/calendar/campaign.h"
#include "mudmarch/core/weather/charts.h"
#include "mudmarch/core/weather/random_field.h"

/* What every region's weather has in common. */
typedef struct {
    const WeatherRules *rules;
    guint64 seed;
    Calendar calendar;
    ChangeDie die;
    bool extremes;
} World;

World world_of(const Campaign *campaign, const WeatherRules *rules);

/* A region with its tables looked up, by the calendar's months from January. */
typedef struct {
    const Area *area;
    const Climate *climate;
    const ClimateMonth *months[MONTHS];
    Pool pools[MONTHS];
    guint64 key;
    bool southern; /* its climate is shifted six months */
    bool desert, shares_dice;
    Point point;
} Place;

/* Fails if the rules lack the region's area or climate. */
bool place_prepare(Place *place, const WeatherRules *rules, const Region *region, GError **error);

/* Where a day lies between the middles of two months, counted from 0. */
typedef struct {
    int month, nearest_other;
    double share_of_other;
} YearPoint;

typedef enum { SHARED_FRONT, SHARED_POOL, SHARED_CHANGE, SHARED_WARMTH, SHARED_COUNT } SharedDie;

/* What is worked out once a day for all regions. */
typedef struct {
    Day day;
    YearPoint today, yesterday;
    RandomField fields[SHARED_COUNT];
} SharedDay;

/* Without `with_fields`, it serves only places that do not share dice. */
void shared_day_prepare(SharedDay *shared, const World *world, Day day, bool with_fields);

/* A recorded day with neither a temperature nor precipitation is rolled whole. */
bool record_tells_of_the_sky(const Given *record);

/* SOURCE_RECORD, or SOURCE_MIXED if a temperature or the precipitation must be rolled. */
Source source_of_record(const Given *record);

/* `yesterday`, `pin` and `record` may each be NULL. */
Weather weather_step(const World *world, const Place *place, const SharedDay *shared,
                     const Weather *yesterday, const Given *pin, const Given *record);
