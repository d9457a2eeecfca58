/* One game's rows of the game tables: picking them out, adding the weather's own charts for a game
 * that rolls on those, and keeping them as text so that a battle outlives any later edit. */
#pragma once

#include "mudmarch/core/game/game.h"
#include "mudmarch/core/weather/step.h"

/* A copy of the rows that belong to `game`. */
Rulebook *game_rows_of(Rulebook *book, const char *game);

/* The games that have a row in the table of games. */
NameIndex *game_names(Rulebook *book);

/* Two tables need no rows: a game that lists them rolls on the weather's own. */
#define BORROWED_CHART "chart"
#define BORROWED_MATRIX "change-matrix"

bool game_rows_borrow(Rulebook *rows, const char *table);

/* Spells out whichever of the two the game lists, for the world's die and extremes. With no
 * `chart`, it takes the usual area's. */
void game_rows_add_borrowed(Rulebook *rows, const World *world, const Chart *chart,
                            Problems *problems);

/* A line for each row. For the caller to g_free. */
char *game_rows_pack(Rulebook *rows);
Rulebook *game_rows_unpack(const char *text, Problems *problems);
