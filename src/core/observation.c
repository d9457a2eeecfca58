#include "mudmarch/core/observation.h"

const ObservedKind OBSERVED[OBSERVED_COUNT] = {
    [OBSERVED_TMAX] = {"tmax", "high", QUANTITY_TEMPERATURE, COLDEST, HOTTEST},
    [OBSERVED_TMIN] = {"tmin", "low", QUANTITY_TEMPERATURE, COLDEST, HOTTEST},
    [OBSERVED_PRECIP] = {"precip", "precipitation", QUANTITY_PRECIPITATION, 0, WETTEST},
    [OBSERVED_SNOW] = {"snow", "snow depth", QUANTITY_DEPTH, 0, DEEPEST},
    [OBSERVED_WIND] = {"wind", "wind", QUANTITY_SPEED, 0, WINDIEST},
    [OBSERVED_FOG] = {"fog", "fog", .max = 1},
    [OBSERVED_TMEAN] = {"tmean", "mean", QUANTITY_TEMPERATURE, COLDEST, HOTTEST},
};

Given observation_given(const Observation *observation)
{
    const int *values = observation->values;
    Given given = NOTHING_GIVEN;
    given.tmax = values[OBSERVED_TMAX];
    given.tmin = values[OBSERVED_TMIN];
    given.tmean = values[OBSERVED_TMEAN];
    given.precip = values[OBSERVED_PRECIP];
    given.snow = values[OBSERVED_SNOW];
    given.wind = values[OBSERVED_WIND];
    given.fog = values[OBSERVED_FOG];
    return given;
}
