/* A region with its tables looked up, ready to roll. */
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
    double warmth;
} World;

World world_of(const Campaign *campaign, const WeatherRules *rules);

typedef struct LocalClimate LocalClimate;

/* By the calendar's months from January. */
typedef struct {
    const Area *area;
    const Climate *climate;
    const LocalClimate *local; /* NULL unless that is what its climate is */
    const ClimateMonth *months[MONTHS];
    Pool pools[MONTHS];
    guint64 key;
    bool southern; /* its climate is shifted six months */
    bool desert, shares_dice;
    bool has_hard_years; /* warmth or cold can last for weeks and seasons */
    FieldPoint point;
} Place;

/* Fails if the rules lack the region's area or climate. */
bool place_prepare(Place *place, const World *world, const Region *region, GError **error);

/* Whether a region's summer is in January. */
bool region_is_southern(const Region *region, const WeatherRules *rules);

/* Where a day lies between the middles of two months, counted from 0. */
typedef struct {
    int month, nearest_other;
    double share_of_other;
} YearPoint;

YearPoint year_point(Calendar calendar, Day day);
