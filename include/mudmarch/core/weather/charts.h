/* Rolling on the charts and the change matrices. A roll is a share from 0 to 1, read against
 * outcomes ordered from dry to wet, so that neighbours with like rolls have like weather. */
#pragma once

#include "mudmarch/core/map/region.h"
#include "mudmarch/core/weather/weather_rules.h"

/* The faces that a front draws from, counted by condition. */
typedef struct {
    int faces[CONDITION_COUNT];
    int total;
    unsigned families; /* a bit for each Family that has a face */
} Pool;

Pool pool_make(const Chart *area, const Chart *season, ChartUse use, bool desert);
bool pool_has(const Pool *pool, Family family);
Condition pool_draw(const Pool *pool, double share);

/* Draws again between the faces that are as wet as `drawn`, with the warmer at the top. */
Condition pool_draw_phase(const Pool *pool, Condition drawn, double share);

/* Each face that the month's temperatures rule out reads as its counterpart. */
Pool pool_suited_to(const Pool *pool, const ClimateMonth *month, bool desert);

/* How much falls, whether as rain or as snow. */
typedef enum { FALL_NONE, FALL_LIGHT, FALL_STEADY, FALL_EXTREME, FALL_COUNT } Fall;

Fall condition_fall(Condition condition);

/* A dry day is clear. */
Condition fall_condition(Fall fall, bool frozen);

/* Shares out a d1000 by `weights`, and returns how many bands that took. A d100 has no face small
 * enough for a blizzard every other year. */
int share_faces(const double weights[FALL_COUNT], bool frozen, Band bands[FALL_COUNT]);
enum { FINE_DIE = 1000 };

/* In a desert, the whole rain family reads as clear. */
Condition condition_in_desert(Condition condition);

/* Puts a matrix row's bands in the order that matrix_roll reads them. */
void matrix_row_order(DiceTable *row);

/* The most particular row for that condition and ground. */
const DiceTable *matrix_row(const Matrix *matrix, Condition from, Ground ground);

typedef struct {
    Condition condition;
    int face;
} Change;

Change matrix_roll(const Matrix *matrix, Condition from, Ground ground, double share);

/* As matrix_roll, but in rain or snow `extreme_face` on a d10 brings a deluge or a blizzard. If the
 * matrix uses another die, a separate d10 is rolled first. */
Change matrix_roll_with_extremes(const Matrix *matrix, Condition from, Ground ground,
                                 int extreme_face, double share);
