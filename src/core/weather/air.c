#include "mudmarch/core/weather/air.h"

#include <math.h>

#include "cloud.h"
#include "mudmarch/core/weather/classify.h"

/* Only a still, cloudless day has a range this many times its month's. */
#define SETTLED_RANGE 1.6

static bool is_settled(const Weather *day, const ClimateMonth *month, const Given *given)
{
    if (is_known(given->cloud))
        return cloud_is_fair(given->cloud);
    return given->recorded && day->tmax - day->tmin >= 10 * SETTLED_RANGE * month->range;
}

static int roll_wind(const Weather *day, const ClimateMonth *month, const Given *given,
                     double normal)
{
    const Figures *figures = &month->figures;
    double usual = 10 * figures->usual_wind;
    if (day->condition != condition_without_extreme(day->condition))
        usual *= figures->extreme_wind_factor;
    else if (condition_is_wet(day->condition))
        usual *= figures->wet_wind_factor;
    double wind = usual * exp(figures->wind_scatter * normal);

    /* The dice must not add a storm to a real day that shows no sign of one. */
    if (given->recorded && !condition_is_wet(day->condition)) {
        int limit = is_settled(day, month, given) ? figures->moderate_wind : figures->strong_wind;
        double most = MAX(1, limit - 1);
        wind = most * tanh(wind / most);
    }
    return (int)lrint(MIN(wind, WINDIEST));
}

static void stop_rolled_fall(Weather *day, const Figures *figures, const Given *given)
{
    if (is_known(given->condition) || is_known(given->precip))
        return;
    day->precip = 0;
    day->condition = classify(figures, day->tmax, day->tmin, day->precip);
}

void air_roll(Weather *day, const ClimateMonth *month, bool desert, const Given *given,
              AirDice dice)
{
    const Figures *figures = &month->figures;
    if (cloud_is_fair(given->cloud))
        stop_rolled_fall(day, figures, given);
    day->wind = is_known(given->wind) ? given->wind : roll_wind(day, month, given, dice.wind);

    bool may_be_foggy = day->condition == CONDITION_CLEAR && day->wind < figures->fog_wind &&
                        !desert && !is_settled(day, month, given);
    day->fog =
        is_known(given->fog) ? given->fog : may_be_foggy && dice.fog < month->season->fog_chance;
    day->cloud =
        is_known(given->cloud) ? given->cloud : cloud_roll(day, month, desert, given, dice.cloud);
    day->rolled = weather_is_replayed(day) ? given_gaps(given) : 0;
}
