/* The fog of war: the one place that decides what an audience may know. All that is written for
 * players gets its forces and battles from here, and never from the store. */
#pragma once

#include "actions.h"
#include "mudmarch/core/battle.h"

/* An array of Force, by name, as they stood at the end of a played day. The umpire knows them all
 * and the public none. A side knows its own, which come first, and then those that it saw, which
 * are `glimpsed`; all by the names that they had that day. */
GArray *known_forces(Request *request, const Audience *audience, Day day);

/* Fixtures and results are public. Until it has a result, a contact is known to its sides alone. */
bool may_know_battle(Request *request, const Audience *audience, const Battle *battle);

/* An array of Battle, by date. */
GArray *known_battles(Request *request, const Audience *audience, Day first, Day last);

/* An array of Combatant. Those who fight a battle see each other's forces and how tired they are,
 * with strengths and losses rounded. Nobody else but the umpire knows who was there. */
GArray *known_combatants(Request *request, const Audience *audience, const Battle *battle);

/* An array of Force with their orders, as they stand today: all, a side's own, or none. */
GArray *known_roster(Request *request, const Audience *audience);
