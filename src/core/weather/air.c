#include "mudmarch/core/weather/air.h"

#include <math.h>

static int roll_wind(const Figures *figures, Condition condition, double normal)
{
    double usual = 10 * figures->usual_wind;
    if (condition != condition_without_extreme(condition))
        usual *= figures->extreme_wind_factor;
    else if (condition_is_wet(condition))
        usual *= figures->wet_wind_factor;
    double wind = usual * exp(figures->wind_scatter * normal);
    return (int)lrint(MIN(wind, WINDIEST));
}

void air_roll(Weather *day, const ClimateMonth *month, bool desert, const Given *given,
              AirDice dice)
{
    const Figures *figures = &month->figures;
    day->wind = is_known(given->wind) ? given->wind : roll_wind(figures, day->condition, dice.wind);
    bool may_be_foggy =
        day->condition == CONDITION_CLEAR && day->wind < figures->fog_wind && !desert;
    day->fog =
        is_known(given->fog) ? given->fog : may_be_foggy && dice.fog < month->season->fog_chance;
}
