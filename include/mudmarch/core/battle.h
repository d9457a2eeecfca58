/* A battle, and the sides that fight it. They borrow their texts. */
#pragma once

#include "mudmarch/core/region.h"

typedef struct {
    int id;
    const char *name;
    const char *alliance; /* or NULL */
} Side;

typedef enum { OUTCOME_OPEN, OUTCOME_WIN, OUTCOME_DRAW, OUTCOME_REFUSED } Outcome;
extern const Vocabulary OUTCOMES;

typedef struct {
    int id;
    const char *name;
    guint64 key; /* for its dice */
    int region_id;
    Day day;
    const char *game;

    /* What the umpire chose in place of the world's weather: UNKNOWN or NULL if nothing. */
    int chosen_condition, chosen_ground;
    const char *chosen_result;

    Outcome outcome;
    int winner_id; /* UNKNOWN unless it was won */
} Battle;

/* Who a document or a page is for. */
typedef struct {
    enum { AUDIENCE_PUBLIC, AUDIENCE_SIDE, AUDIENCE_UMPIRE } kind;
    Side side; /* for AUDIENCE_SIDE */
} Audience;
