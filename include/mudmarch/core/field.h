/* A smooth random field over the Earth, new each day. Its value at any one point is an exactly
 * fair roll, and points near each other tend to roll alike. */
#pragma once

#include "mudmarch/core/dice.h"
#include "mudmarch/core/figures.h"

/* In km from the Earth's centre, so that neither the poles nor the date line is special. */
typedef struct {
    double x, y, z;
} Point;

Point point_at(double latitude, double longitude);

/* Over the surface. */
double point_distance_km(Point a, Point b);

enum { FIELD_WAVES = 4 };

typedef struct {
    struct {
        Point direction; /* radians per km along each axis */
        double phase, amplitude;
    } waves[FIELD_WAVES];
} RandomField;

RandomField field_roll(const Figures *figures, Dice *dice);

/* Uniform from 0 to 1. */
double field_share(const RandomField *field, Point point);
