/* Plays the weather of some regions day by day, with their pins and records. It works ahead on the
 * second core while the caller stores each day; as weather is a pure function, stopping early is
 * safe. */
#pragma once

#include "mudmarch/app/actions.h"

typedef struct Simulation Simulation;

/* `before` is the day before `first`, by region, or NULL if there is none. */
Simulation *simulation_start(Request *request, const Region *regions, int count, Day first,
                             Day last, const Weather *before, GError **error);

/* The next day's weather by region. It lasts until the next call. */
const Weather *simulation_next(Simulation *simulation);

void simulation_free(Simulation *simulation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Simulation, simulation_free)

/* Rolls and stores today's weather afresh. A region that starts today first plays the months before
 * unseen. */
bool play_today(Request *request, const Region *regions, int count, GError **error);

/* The same after a change to today's pins, but it keeps the measures that they leave alone. */
bool pin_today(Request *request, const Region *regions, int count, GError **error);
