/* A campaign's settings and where it stands. */
#pragma once

#include "mudmarch/base/units.h"
#include "mudmarch/core/calendar/date.h"
#include "mudmarch/core/dice/dice.h"

typedef struct {
    const char *name;
    const char *game;
    guint64 seed;
    Calendar calendar;
    Units units;
    ChangeDie die;
    bool extremes;
    int turn_days;
    Day start;
    int turn; /* the last one played */
    Day today;
} Campaign;

/* Turn 0 is the campaign's first day alone. */
typedef struct {
    int number;
    Day first, last;
} Turn;
