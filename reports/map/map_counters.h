/* Forces on the map. Those of one side in one place share a counter. */
#pragma once

#include "map_overlay.h"
#include "mudmarch/reports/map/map.h"

void draw_counters(Overlay *overlay, const Atlas *atlas, const MapDay *day);

/* Items for a <ul class="key">. */
void put_counter_key(Markup *out, const MapDay *day);
