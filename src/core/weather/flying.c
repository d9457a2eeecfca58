#include "mudmarch/core/weather/flying.h"

/* Beaufort 7 and 8. These are the aircraft's limits, so a campaign's wind classes do not move them.
 */
enum { HAMPERING_WIND = 500, GROUNDING_WIND = 620 };

enum { GROUNDING_CLOUD = 7 };

Flying flying_weather(const Weather *weather)
{
    Condition sky = weather->condition;
    if (weather->cloud >= GROUNDING_CLOUD || weather->wind >= GROUNDING_WIND ||
        sky != condition_without_extreme(sky))
        return FLYING_GROUNDED;
    if (cloud_is_overcast(weather->cloud) || weather->wind >= HAMPERING_WIND ||
        sky == CONDITION_RAIN || sky == CONDITION_SNOW)
        return FLYING_POOR;
    return cloud_is_fair(weather->cloud) && !condition_is_wet(sky) ? FLYING_GOOD : FLYING_FAIR;
}
