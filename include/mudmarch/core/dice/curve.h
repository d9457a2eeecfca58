/* A quantity as a function of a standard normal roll: straight between values that are evenly
 * spaced from -3 to 3, and straight on beyond. */
#pragma once

#include "mudmarch/base/error.h"

enum { MOST_CURVE_VALUES = 13 };

typedef struct {
    int count; /* 0 for no curve, and otherwise at least 2 */
    float values[MOST_CURVE_VALUES];
} Curve;

/* The roll that value number `index` of `count` is for. */
double curve_roll_of(int index, int count);

double curve_at(const Curve *curve, double roll);

/* The roll that gives `value`, from -4 to 4. The curve must never fall. */
double curve_roll_for(const Curve *curve, double value);

/* The share of rolls that give more than `value`. */
double curve_share_above(const Curve *curve, double value);

bool curve_rises(const Curve *curve);

/* As numbers between spaces. */
bool curve_parse(const char *text, Curve *curve);
char *curve_text(const Curve *curve);
