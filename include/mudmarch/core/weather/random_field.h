/* A smooth random field over the Earth, new each day. Its value at any one point is an exactly
 * fair roll, and points near each other tend to roll alike. */
#pragma once

#include "mudmarch/core/dice/dice.h"
#include "mudmarch/core/map/region.h"
#include "mudmarch/core/weather/figures.h"

enum { RANDOM_FIELD_WAVES = 4 };

typedef struct {
    struct {
        Point direction; /* radians per km along each axis */
        double phase, amplitude;
    } waves[RANDOM_FIELD_WAVES];
} RandomField;

RandomField random_field_roll(const Figures *figures, Dice *dice);

/* Uniform from 0 to 1. */
double random_field_share(const RandomField *field, Point point);
