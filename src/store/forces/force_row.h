/* The columns that routes, moves, orders and combatants have in common. */
#pragma once

#include "mudmarch/store/forces/forces.h"
#include "src/store/query.h"

/* Each reads the row's next column, a region's id, and returns its index. */
int query_region(Query *row, const Regions *regions);
int query_region_or_nowhere(Query *row, const Regions *regions);

/* UNKNOWN for NOWHERE. */
int region_id_at(const Regions *regions, int index);

/* Reads FORCE_COLUMNS, from forces joined with moves or with combatants. */
#define FORCE_COLUMNS                                                                              \
    "force, name, dice_key, kind, pace, side, region, toward, along, length, strength, fatigue, "  \
    "approach "
Force query_force(Query *row, const Regions *regions);
