/* Routes, forces and battles, as parts of a page. */
#pragma once

#include "mudmarch/reports/text/force_words.h"

/* The routes out of a region, if it has any. */
void draw_exits(Markup *out, const Legend *legend, const Routes *routes, int region);

/* An array of Force, with how each one's day went. */
void draw_force_table(Markup *out, const Legend *legend, const GArray *forces);

/* Close it with table_close. `sides` is an array of Side. */
void battle_table_open(Markup *out);
void battle_table_row(Markup *out, const Legend *legend, const Battle *battle, const Region *region,
                      const GArray *sides);

/* One line: how it ended, who fought, where and when. */
void draw_battle_summary(Markup *out, const Legend *legend, const Battle *battle,
                         const Region *region, const GArray *sides);
