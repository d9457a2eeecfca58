/* Giving things back the names that they had on some past day. */
#pragma once

#include "actions.h"
#include "mudmarch/store/former_names.h"

/* `things` is an array of Force, Combatant, Side, Region or Battle. True if any was renamed. */
bool restore_names(Request *request, Named kind, GArray *things, Day day);

/* For the same arrays. */
void sort_by_name(GArray *things);
