/* The dice of one region's day: its own, or read from fields that it shares with its neighbours. */
#pragma once

#include "mudmarch/core/weather/place.h"

/* The order is part of what a seed means. */
typedef enum {
    ROLL_FRONT,
    ROLL_WETNESS,
    ROLL_WARMTH,
    ROLL_RANGE,
    ROLL_AMOUNT,
    ROLL_WIND,
    ROLL_VEER,
    ROLL_FOG,
    ROLL_CLOUD,
    OWN_ROLLS,
    ROLL_LASTING = OWN_ROLLS, /* warmth that stays for weeks and seasons */
    ROLL_SPELL,               /* and wetness that does */
    ROLL_PHASE,               /* between rain and snow, or clear and hot */
    ROLL_FROM_WEST,           /* with ROLL_VEER as from the north, where the wind comes from */
    ROLL_COUNT
} DayRoll;

enum { SLOW_LAYERS = 2 };

/* What is worked out once a day for all regions. */
typedef struct {
    Day day;
    YearPoint today, yesterday;
    Fade fades[SLOW_LAYERS];
    RandomField fields[ROLL_COUNT];
} SharedDay;

/* Without `with_fields`, it serves only places that do not share dice. */
void shared_day_prepare(SharedDay *shared, const World *world, Day day, bool with_fields);

typedef struct {
    const Place *place;
    const SharedDay *shared;

    double own[OWN_ROLLS];
    double lasting, spell; /* standard normal, or 0 for a place with no hard years */
} DayDice;

DayDice day_dice(const World *world, const Place *place, const SharedDay *shared);

/* Uniform from 0 to 1, and the same roll as a standard normal. Only places that share dice have
 * more than OWN_ROLLS. */
double day_share(const DayDice *dice, DayRoll roll);
double day_normal(const DayDice *dice, DayRoll roll);

/* ROLL_WETNESS as a share, leaning to wet or dry spells: `lean` is its correlation with them. */
double day_wetness(const DayDice *dice, double lean);

/* The share of its variance that ROLL_LASTING keeps in a mean over `days`. */
double lasting_variance_left(double days);
