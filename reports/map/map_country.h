/* Shares out the land, each point going to the nearest town within reach. */
#pragma once

#include "mudmarch/reports/map/atlas.h"

/* Sets each town's `country`. */
void divide_country(Town *towns, int count, int reach);
