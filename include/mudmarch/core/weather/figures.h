/* The single numbers of the weather rules. import/rules/figures.csv says what each one means. */
#pragma once

#include "mudmarch/base/sheet.h"

typedef struct {
    /* Tenths, to compare with measures. */
    int wet, steady, deluge, blizzard, deluge_most, blizzard_most;
    int hot, freezing;
    int moderate_wind, strong_wind, very_strong_wind, gale, fog_wind;

    /* As written. */
    int extreme_face, spin_up_days;
    double persistence, spread_share, dry_range_share, wet_range_share, range_scatter;
    double usual_wind, wet_wind_factor, extreme_wind_factor, wind_scatter;
    double melt_rate, frost_most, drying_least, drying_rate, drying_most, water_most;
    double deep_snow, lying_snow, frozen, deep_mud, mud;
    double near_km, far_km;
} Figures;

/* Whether what falls on a day with that high and low is snow. */
static inline bool falls_as_snow(const Figures *figures, int tmax, int tmin)
{
    return tmax + tmin <= 2 * figures->freezing;
}

extern const SheetSpec FIGURE_TABLE;

Figures figures_read(const Sheet *sheet, Problems *problems);
