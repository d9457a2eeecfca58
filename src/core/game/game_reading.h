/* What the parts of game_build share. Each notes what is wrong under the row's line and column. */
#pragma once

#include "mudmarch/core/game/game.h"

/* The number in `index` of what a cell names, or -1 if it is empty or unknown. */
int cell_reference(Form *row, const char *column, const NameIndex *index, Problems *problems);

/* The same for each item of a list, leaving out the unknown ones. An array of int. */
GArray *cell_references(Form *row, const char *column, const NameIndex *index, Problems *problems);

/* An empty cell is a Throw of all 0. */
bool cell_throw(Form *row, const char *column, Throw *throw, Problems *problems);

/* From the row's `when`. */
Test cell_test(Form *row, const Game *game, Problems *problems);

/* Fills in the game's `tables`, once its results are read. */
void game_read_rolls(Game *game, Problems *problems);
void game_table_free(GameTable *table);
