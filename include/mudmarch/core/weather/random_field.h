/* A smooth random field over the Earth, as a sum of waves. Its value at any one point is an exactly
 * fair roll, and points near each other tend to roll alike. */
#pragma once

#include "mudmarch/core/dice/dice.h"
#include "mudmarch/core/map/region.h"

typedef enum {
    LAYER_DAILY,    /* new each day */
    LAYER_DRIFTING, /* moves east, or west in the tropics, yet rolls anew each day at any one point
                     */
    LAYER_FADING,   /* fades into another */
} LayerKind;

/* One part of a field. */
typedef struct {
    LayerKind kind;
    double share; /* of the field's variance */
    double km;    /* over which it changes */
    int days;     /* that a fading layer takes to change, or a drifting one to go 10,000 km */
} Layer;

enum { WAVES_A_SET = 4, MOST_WAVE_SETS = 8, AXES = 5 };

/* Where waves are felt. */
typedef enum { BELT_ANY, BELT_WESTERLIES, BELT_TRADES, BELT_COUNT } Belt;

typedef struct {
    float turns[AXES][WAVES_A_SET]; /* for each unit along a FieldPoint's axes */
    float phase[WAVES_A_SET], amplitude[WAVES_A_SET];
    Belt belt;
} WaveSet;

typedef struct {
    int count;
    WaveSet sets[MOST_WAVE_SETS];
} RandomField;

/* A position, ready for reading fields. */
typedef struct {
    float along[AXES]; /* a Point's three, then turns east and km north */
    float in_belt[BELT_COUNT];
} FieldPoint;

FieldPoint field_point_at(double latitude, double longitude);

/* `layers` end with one that has no share. Fields of different `number` are independent. */
void random_field_roll(RandomField *field, const Layer *layers, guint64 seed, int number, Day day);

/* Standard normal. */
double random_field_at(const RandomField *field, const FieldPoint *point);

/* How a fading layer's day is made of one generation and the next. */
typedef struct {
    int generation;
    double weights[2];
} Fade;

Fade fade_on(Day day, int days);

/* The share of fading layers' variance that is left in a mean over `days`. */
double fading_variance_left(const Layer *layers, double days);
