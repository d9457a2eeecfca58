/* What makes the map a map: its ruled border, its lines of latitude and longitude, and its scale.
 */
#pragma once

#include "mudmarch/core/units.h"
#include "mudmarch/reports/map_layout.h"
#include "mudmarch/reports/markup.h"

enum { BORDER_WIDTH = 22 }; /* it lies outside `bounds` */

void draw_border(Markup *out, Box bounds, const Projection *projection, Units units);
