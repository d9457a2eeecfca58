#include "mudmarch/core/weather/classify.h"

/* A lone high of 25 C would fit snow only with a low of -23 C. No day swings so far. */
enum { WIDEST_SWING = 250 };

Condition classify(const Figures *figures, int tmax, int tmin, int precip)
{
    if (precip < figures->wet)
        return tmax < figures->hot ? CONDITION_CLEAR : CONDITION_HOT;
    bool frozen = falls_as_snow(figures, tmax, tmin);
    if (precip < figures->steady)
        return frozen ? CONDITION_FLURRIES : CONDITION_SHOWERS;
    if (frozen)
        return precip < figures->blizzard ? CONDITION_SNOW : CONDITION_BLIZZARD;
    return precip < figures->deluge ? CONDITION_RAIN : CONDITION_DELUGE;
}

WindClass classify_wind(const Figures *figures, int wind)
{
    return (wind >= figures->moderate_wind) + (wind >= figures->strong_wind) +
           (wind >= figures->very_strong_wind) + (wind >= figures->gale);
}

Span precip_span(const Figures *figures, Condition condition)
{
    switch (condition) {
    case CONDITION_SHOWERS:
    case CONDITION_FLURRIES:
        return (Span){figures->wet, figures->steady - 1};
    case CONDITION_RAIN:
        return (Span){figures->steady, figures->deluge - 1};
    case CONDITION_SNOW:
        return (Span){figures->steady, figures->blizzard - 1};
    case CONDITION_DELUGE:
        return (Span){figures->deluge, WETTEST};
    case CONDITION_BLIZZARD:
        return (Span){figures->blizzard, WETTEST};
    default:
        return (Span){0, figures->wet - 1};
    }
}

Span tmax_span(const Figures *figures, Condition condition)
{
    return (Span){condition == CONDITION_HOT ? figures->hot : COLDEST,
                  condition == CONDITION_CLEAR ? figures->hot - 1 : HOTTEST};
}

Span temperature_sum_span(const Figures *figures, Condition condition)
{
    Family family = condition_family(condition);
    return (Span){family == FAMILY_RAIN ? 2 * figures->freezing + 1 : 2 * COLDEST,
                  family == FAMILY_SNOW ? 2 * figures->freezing : 2 * HOTTEST};
}

static Span exactly_or(int value, Span otherwise)
{
    return is_known(value) ? (Span){value, value} : otherwise;
}

static bool spans_meet(Span a, Span b)
{
    return a.low <= b.high && b.low <= a.high;
}

static const char *temperature_contradiction(const Figures *figures, const Given *given)
{
    if (!is_known(given->tmax) && !is_known(given->tmin))
        return NULL;
    Span high = is_known(given->tmax) ? (Span){given->tmax, given->tmax}
                                      : (Span){given->tmin, given->tmin + WIDEST_SWING};
    Span low = exactly_or(given->tmin, (Span){high.low - WIDEST_SWING, high.low});

    if (!spans_meet(high, tmax_span(figures, given->condition)))
        return given->condition == CONDITION_HOT ? "that is too cool for a hot day"
                                                 : "a dry day as warm as that is hot, not clear";
    Span sum = {high.low + low.low, high.high + low.high};
    if (!spans_meet(sum, temperature_sum_span(figures, given->condition)))
        return condition_family(given->condition) == FAMILY_RAIN
                   ? "on a day as cold as that it would fall as snow"
                   : "on a day as warm as that it would fall as rain";
    return NULL;
}

static bool names_a_fall(const Figures *figures, const Given *given)
{
    return (is_known(given->condition) && condition_is_wet(given->condition)) ||
           (is_known(given->precip) && given->precip >= figures->wet);
}

const char *given_contradiction(const Figures *figures, const Given *given)
{
    if (is_known(given->tmax) && is_known(given->tmin) && given->tmax < given->tmin)
        return "the high is below the low";
    if (cloud_is_fair(given->cloud) && names_a_fall(figures, given))
        return "that is too little cloud for anything to fall";
    if (!is_known(given->condition))
        return NULL;
    Span amounts = precip_span(figures, given->condition);
    if (is_known(given->precip) && given->precip < amounts.low)
        return "that is too little precipitation for the condition";
    if (is_known(given->precip) && given->precip > amounts.high)
        return "that is too much precipitation for the condition";
    return temperature_contradiction(figures, given);
}

static void fill(int *value, int fallback)
{
    if (!is_known(*value))
        *value = fallback;
}

static void adopt_if_possible(const Figures *figures, Given *merged, const Given *trial)
{
    if (!given_contradiction(figures, trial))
        *merged = *trial;
}

Given given_overlay(const Figures *figures, const Given *over, const Given *under)
{
    Given merged = *over;
    fill(&merged.ground, under->ground);
    fill(&merged.wind, under->wind);
    fill(&merged.fog, under->fog);
    merged.recorded |= under->recorded;

    Given trial = merged;
    fill(&trial.condition, under->condition);
    adopt_if_possible(figures, &merged, &trial);

    trial = merged;
    fill(&trial.precip, under->precip);
    adopt_if_possible(figures, &merged, &trial);

    /* The high and the low come together: a summer high would not suit a pinned blizzard. */
    trial = merged;
    fill(&trial.tmax, under->tmax);
    fill(&trial.tmin, under->tmin);
    adopt_if_possible(figures, &merged, &trial);

    /* A station can have a fair day and a wet night, so only a fall from `over` rules it out. */
    if (!cloud_is_fair(under->cloud) || !names_a_fall(figures, over))
        fill(&merged.cloud, under->cloud);

    /* A measured mean or depth describes the real day, which a pin on the sky has replaced. */
    bool sky_replaced = is_known(over->condition) || is_known(over->tmax) || is_known(over->tmin);
    if (!sky_replaced)
        fill(&merged.tmean, under->tmean);
    if (!sky_replaced && !is_known(over->precip))
        fill(&merged.snow, under->snow);
    return merged;
}

Given given_over_played_day(const Figures *figures, const Given *pin, const Weather *played,
                            const Given *record)
{
    if (is_known(pin->condition) && pin->condition != (int)played->condition)
        return *pin;
    Given kept = NOTHING_GIVEN;
    bool stops_the_fall = cloud_is_fair(pin->cloud) && condition_is_wet(played->condition);
    kept.precip = stops_the_fall ? UNKNOWN : played->precip;
    bool pins_temperature = is_known(pin->tmax) || is_known(pin->tmin);
    if (!pins_temperature) {
        kept.tmax = played->tmax;
        kept.tmin = played->tmin;
        kept.tmean = record ? record->tmean : UNKNOWN;
    }
    /* Wind follows from the sky, fog from both, and cloud from the fog. On a recorded day, the
     * cloud is part of the sky. */
    bool pins_sky = pins_temperature || is_known(pin->precip) || stops_the_fall ||
                    (record && is_known(pin->cloud));
    if (!pins_sky) {
        kept.wind = played->wind;
        kept.fog = is_known(pin->wind) || cloud_is_fair(pin->cloud) ? UNKNOWN : played->fog;
        bool clears = is_known(pin->condition) && !condition_is_wet(pin->condition);
        kept.cloud = clears || is_known(pin->fog) || !is_known(kept.fog) ? UNKNOWN : played->cloud;
    }
    if (record && record->snow == weather_snow_depth(played))
        kept.snow = record->snow;
    return given_overlay(figures, pin, &kept);
}
