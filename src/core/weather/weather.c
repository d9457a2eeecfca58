#include "mudmarch/core/weather/weather.h"

#include <string.h>

const Vocabulary CONDITIONS = VOCABULARY("condition", "clear", "hot", "showers", "rain", "deluge",
                                         "flurries", "snow", "blizzard");
const Vocabulary GROUNDS =
    VOCABULARY("ground", "dry", "mud", "deep-mud", "frozen", "snow", "deep-snow");
const Vocabulary SOURCES = VOCABULARY("source", "front", "change", "set", "record", "mixed");
const Vocabulary WIND_CLASSES =
    VOCABULARY("wind", "light", "moderate", "strong", "very-strong", "gale");
const Vocabulary COMPASS = VOCABULARY("direction", "N", "NE", "E", "SE", "S", "SW", "W", "NW");

const Given NOTHING_GIVEN = {UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN,
                             UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, false};

Family condition_family(Condition condition)
{
    static const Family FAMILIES[CONDITION_COUNT] = {
        [CONDITION_CLEAR] = FAMILY_CLEAR,  [CONDITION_HOT] = FAMILY_HOT,
        [CONDITION_SHOWERS] = FAMILY_RAIN, [CONDITION_RAIN] = FAMILY_RAIN,
        [CONDITION_DELUGE] = FAMILY_RAIN,  [CONDITION_FLURRIES] = FAMILY_SNOW,
        [CONDITION_SNOW] = FAMILY_SNOW,    [CONDITION_BLIZZARD] = FAMILY_SNOW,
    };
    return FAMILIES[condition];
}

bool condition_is_wet(Condition condition)
{
    return condition != CONDITION_CLEAR && condition != CONDITION_HOT;
}

Condition condition_without_extreme(Condition condition)
{
    if (condition == CONDITION_DELUGE)
        return CONDITION_RAIN;
    return condition == CONDITION_BLIZZARD ? CONDITION_SNOW : condition;
}

bool ground_is_muddy(Ground ground)
{
    return ground == GROUND_MUD || ground == GROUND_DEEP_MUD;
}

bool ground_is_snowy(Ground ground)
{
    return ground == GROUND_SNOW || ground == GROUND_DEEP_SNOW;
}

bool ground_is_wintry(Ground ground)
{
    return ground_is_snowy(ground) || ground == GROUND_FROZEN;
}

int weather_snow_depth(const Weather *weather)
{
    return weather->soil.snow / (SOIL_SCALE / 10);
}

double weather_mean(const Weather *weather)
{
    return (weather->tmax + weather->tmin) / 20.0;
}

bool given_is_blank(const Given *given)
{
    return memcmp(given, &NOTHING_GIVEN, sizeof *given) == 0;
}

guint8 given_gaps(const Given *given)
{
    return !is_known(given->tmax) << ROLLED_TMAX | !is_known(given->tmin) << ROLLED_TMIN |
           !is_known(given->precip) << ROLLED_PRECIP | !is_known(given->cloud) << ROLLED_CLOUD |
           !is_known(given->fog) << ROLLED_FOG | !is_known(given->wind) << ROLLED_WIND |
           1 << ROLLED_WIND_FROM;
}
