/* Plots of one region's weather. */
#pragma once

#include "mudmarch/core/weather/chronicle.h"
#include "mudmarch/reports/document/markup.h"

/* Temperature, precipitation, snow and ground, over one row of the chronicle. */
void draw_plots(Markup *out, const Campaign *campaign, const Chronicle *chronicle,
                const Period *periods);
