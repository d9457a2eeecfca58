#include "mudmarch/core/climate/observation.h"

const ObservedKind OBSERVED[OBSERVED_COUNT] = {
    [OBSERVED_TMAX] = {"tmax", "high", QUANTITY_TEMPERATURE, COLDEST, HOTTEST},
    [OBSERVED_TMIN] = {"tmin", "low", QUANTITY_TEMPERATURE, COLDEST, HOTTEST},
    [OBSERVED_PRECIP] = {"precip", "precipitation", QUANTITY_PRECIPITATION, 0, WETTEST},
    [OBSERVED_SNOW] = {"snow", "snow depth", QUANTITY_DEPTH, 0, DEEPEST},
    [OBSERVED_WIND] = {"wind", "wind", QUANTITY_SPEED, 0, WINDIEST},
    [OBSERVED_FOG] = {"fog", "fog", .max = 1, .own_unit = "yes/no"},
    [OBSERVED_TMEAN] = {"tmean", "mean", QUANTITY_TEMPERATURE, COLDEST, HOTTEST},
    [OBSERVED_CLOUD] = {"cloud", "cloud", .max = OKTAS, .own_unit = "oktas"},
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
    given.cloud = values[OBSERVED_CLOUD];
    given.recorded = !observation_is_empty(observation);
    return given;
}

bool observation_is_empty(const Observation *observation)
{
    for (int i = 0; i < OBSERVED_COUNT; i++)
        if (is_known(observation->values[i]))
            return false;
    return true;
}

bool observation_is_inverted(const Observation *observation)
{
    int high = observation->values[OBSERVED_TMAX], low = observation->values[OBSERVED_TMIN];
    return is_known(high) && is_known(low) && high < low;
}

int observation_disagreement(const Observation *a, const Observation *b)
{
    for (int i = 0; i < OBSERVED_COUNT; i++)
        if (is_known(a->values[i]) && is_known(b->values[i]) && a->values[i] != b->values[i])
            return i;
    return -1;
}

void observation_fill(Observation *observation, const Observation *other)
{
    for (int i = 0; i < OBSERVED_COUNT; i++)
        if (!is_known(observation->values[i]))
            observation->values[i] = other->values[i];
}

void coverage_add(Coverage *coverage, const Observation *observation)
{
    coverage->first = MIN(coverage->first, observation->day);
    coverage->last = MAX(coverage->last, observation->day);
    for (int i = 0; i < OBSERVED_COUNT; i++)
        coverage->days[i] += is_known(observation->values[i]);
}

static Decade decade_around(Day day)
{
    int year = date_from_day(CALENDAR_GREGORIAN, day).year;
    year -= (year % 10 + 10) % 10;
    return (Decade){day_from_date(CALENDAR_GREGORIAN, (Date){year, 1, 1}),
                    day_from_date(CALENDAR_GREGORIAN, (Date){year + 9, 12, 31}), NO_COVERAGE};
}

void decades_add(GArray *decades, const Observation *observation)
{
    Decade *latest = decades->len > 0 ? &g_array_index(decades, Decade, decades->len - 1) : NULL;
    while (!latest || latest->last < observation->day) {
        Decade next = decade_around(latest ? latest->last + 1 : observation->day);
        g_array_append_val(decades, next);
        latest = &g_array_index(decades, Decade, decades->len - 1);
    }
    coverage_add(&latest->coverage, observation);
}
