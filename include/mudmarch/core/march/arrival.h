/* When a march will end, if no enemy interferes. It is played out by the same rules as a turn, in
 * the same possible futures as the forecast, so it cannot give the real one away. */
#pragma once

#include "mudmarch/core/march/march.h"
#include "mudmarch/core/weather/step.h"

typedef struct Planner Planner;

/* `today` is the weather of `day`, by region. It borrows all that it is given. Fails if the rules
 * lack a region's area or climate. */
Planner *planner_new(March *march, const World *world, const Regions *regions, Day day,
                     const Weather *today, GError **error);
void planner_free(Planner *planner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Planner, planner_free)

/* These follow the force's orders as far as `last`, a march, for at most `days` days. */

/* The days that it takes in fair weather, or UNKNOWN if that is more. */
int planner_soonest(Planner *planner, const Force *force, const Order *last, int days);

/* For each day from tomorrow, in how many of `runs` futures it has arrived by then. For the caller
 * to g_free. `called_off` is as for forecast_run. */
int *planner_odds(Planner *planner, const Force *force, const Order *last, int days, int runs,
                  bool (*called_off)(void));

/* The fewest days in which it arrives in at least `percent` of those futures, or UNKNOWN. */
int odds_days_for(const int *arrived, int days, int runs, int percent);
