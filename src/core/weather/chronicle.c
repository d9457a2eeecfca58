#include "mudmarch/core/weather/chronicle.h"

enum { WEEK = 7 };

static int parts_needed(int whole, int part)
{
    return (whole + part - 1) / part;
}

Chronicle *chronicle_new(Day first, Day last, int regions)
{
    int days = last - first + 1;
    int span = days <= MOST_PERIODS ? 1 : WEEK * parts_needed(days, WEEK * MOST_PERIODS);
    int count = parts_needed(days, span);
    Chronicle *chronicle = g_new(Chronicle, 1);
    *chronicle = (Chronicle){first, last, span, count, g_new0(Period, count * regions)};
    return chronicle;
}

void chronicle_free(Chronicle *chronicle)
{
    g_free(chronicle->periods);
    g_free(chronicle);
}

void chronicle_add(Chronicle *chronicle, Day day, int region, const Weather *weather)
{
    int index = region * chronicle->count + (day - chronicle->first) / chronicle->span;
    Period *period = &chronicle->periods[index];
    tally_add(&period->tally, weather);
    period->deepest_snow = MAX(period->deepest_snow, weather_snow_depth(weather));
    if (condition_family(weather->condition) == FAMILY_SNOW)
        period->snow_total += weather->precip;
}

const Period *chronicle_row(const Chronicle *chronicle, int region)
{
    return &chronicle->periods[region * chronicle->count];
}

int chronicle_days(const Chronicle *chronicle)
{
    return chronicle->last - chronicle->first + 1;
}

int chronicle_offset(const Chronicle *chronicle, int period)
{
    return MIN(period * chronicle->span, chronicle_days(chronicle));
}

Ground period_ground(const Period *period)
{
    Ground commonest = 0;
    for (Ground ground = 0; ground < GROUND_COUNT; ground++)
        if (period->tally.grounds[ground] >= period->tally.grounds[commonest])
            commonest = ground;
    return commonest;
}
