/* Forces on the map. Those of one side in one place share a counter. */
#pragma once

#include "mudmarch/reports/map.h"

/* Returns `bounds`, grown if need be to hold them. Their lines go `under` the towns. */
Box draw_counters(Markup *out, Markup *under, const Atlas *atlas, const Scene *scene, Space *space,
                  Box bounds);

/* Items for a <ul class="key">. */
void put_counter_key(Markup *out, const Scene *scene);
