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
