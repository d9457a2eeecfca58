/* Whether aircraft that must see their targets can fly. */
#pragma once

#include "mudmarch/core/weather/weather.h"

typedef enum { FLYING_GOOD, FLYING_FAIR, FLYING_POOR, FLYING_GROUNDED } Flying;

/* For a day whose cloud is known, once any morning fog has lifted. */
Flying flying_weather(const Weather *weather);
