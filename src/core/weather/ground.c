#include "mudmarch/core/weather/ground.h"

static double unscaled(int fixed)
{
    return (double)fixed / SOIL_SCALE;
}

/* Rounding daily is what lets a stored day continue exactly as an unstored one would. */
static int scaled(double amount)
{
    return (int)(amount * SOIL_SCALE + 0.5);
}

Soil soil_advance(const Figures *figures, Soil before, const Weather *day, const Given *given)
{
    /* A brief high at noon hides a frost that a record's own mean shows. */
    double mean = is_known(given->tmean) ? given->tmean / 10.0 : weather_mean(day);
    double warmth = MAX(0, mean), fallen = day->precip / 10.0;
    bool settles = falls_as_snow(figures, day->tmax, day->tmin);

    double snow = unscaled(before.snow) + (settles ? fallen : 0);
    double melt = MIN(snow, figures->melt_rate * warmth);
    snow = is_known(given->snow) ? given->snow / 10.0 : MIN(snow - melt, DEEPEST / 10.0);
    Soil after = {scaled(snow),
                  scaled(CLAMP(unscaled(before.frost) - mean, 0, figures->frost_most))};

    double water = unscaled(before.water);
    if (unscaled(after.snow) < figures->lying_snow && unscaled(after.frost) < figures->frozen)
        water -= water *
                 MIN(figures->drying_most, figures->drying_least + figures->drying_rate * warmth);
    after.water = scaled(MIN(water + melt + (settles ? 0 : fallen), figures->water_most));
    return after;
}

Ground soil_ground(const Figures *figures, Soil soil)
{
    if (unscaled(soil.snow) >= figures->lying_snow)
        return unscaled(soil.snow) >= figures->deep_snow ? GROUND_DEEP_SNOW : GROUND_SNOW;
    if (unscaled(soil.frost) >= figures->frozen)
        return GROUND_FROZEN;
    if (unscaled(soil.water) >= figures->mud)
        return unscaled(soil.water) >= figures->deep_mud ? GROUND_DEEP_MUD : GROUND_MUD;
    return GROUND_DRY;
}
