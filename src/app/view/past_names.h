/* Giving things back the names that they had on some past day. */
#pragma once

#include "mudmarch/app/actions.h"

/* `things` is an array of Force, Combatant, Side, Region or Battle. True if any was renamed. */
bool restore_names(Request *request, Named kind, GArray *things, Day day);
