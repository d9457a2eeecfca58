/* The signs for sky and ground. Each differs in shape as well as colour. They are drawn once, in
 * symbols.svg, which the frame puts in every page. */
#pragma once

#include "mudmarch/core/weather/weather.h"
#include "mudmarch/reports/document/markup.h"

/* These two go in running text. `sky` is a condition or "fog". */
void put_sky_sign(Markup *out, const char *sky);
void put_ground_sign(Markup *out, Ground ground);

/* Items for a <ul class="key">. */
void put_sky_key(Markup *out);
void put_ground_key(Markup *out);
