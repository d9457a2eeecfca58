/* Regions by days, as parts of a page. */
#pragma once

#include "mudmarch/core/weather/chronicle.h"
#include "mudmarch/reports/document/markup.h"

/* A square for each day of the turn. `weather` is by day and then by region. Days from
 * `first_mapped` on link to their maps. */
void draw_calendar(Markup *out, const Campaign *campaign, const Regions *regions, Turn turn,
                   const Weather *weather, Day first_mapped);

/* A strip for each region, however many days there are. */
void draw_long_calendar(Markup *out, Calendar calendar, const Region *regions, int count,
                        const Chronicle *chronicle, int first_row);
