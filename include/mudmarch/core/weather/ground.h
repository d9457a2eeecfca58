/* The one ground model, for rolled, pinned and recorded days alike. */
#pragma once

#include "mudmarch/core/weather/figures.h"
#include "mudmarch/core/weather/weather.h"

/* The soil after `day`, whose condition and measures are set. `measured_snow` may be UNKNOWN. */
Soil soil_advance(const Figures *figures, Soil before, const Weather *day, int measured_snow);

Ground soil_ground(const Figures *figures, Soil soil);
