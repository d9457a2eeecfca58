/* The one ground model, for rolled, pinned and recorded days alike. */
#pragma once

#include "mudmarch/core/weather/figures.h"
#include "mudmarch/core/weather/weather.h"

/* The soil after `day`, whose condition and measures are set. `given` may hold a measured
 * depth of snow. */
Soil soil_advance(const Figures *figures, Soil before, const Weather *day, const Given *given);

Ground soil_ground(const Figures *figures, Soil soil);
