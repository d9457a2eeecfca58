#include "mudmarch/core/weather/measures.h"

#include <math.h>

#include "mudmarch/core/weather/air.h"
#include "mudmarch/core/weather/classify.h"

/* Beyond this many standard deviations a bound cuts off nothing that matters. */
#define FAR_TAIL 5.0

static double normal_mean(const Place *place, YearPoint point)
{
    return place->months[point.month]->mean * (1 - point.share_of_other) +
           place->months[point.nearest_other]->mean * point.share_of_other;
}

static double share_below(double z)
{
    return fabs(z) > FAR_TAIL ? z > 0 : normal_share_below(z);
}

/* Draws from the part of a normal distribution that lies within `allowed`. */
static int draw_within(double centre, double deviation, Span allowed, double share)
{
    /* Snow pinned in the tropics lies so far out that it gets the nearest tail instead. */
    centre = CLAMP(centre, allowed.low - 4 * deviation, allowed.high + 4 * deviation);
    double from = share_below((allowed.low - 0.5 - centre) / deviation);
    double to = share_below((allowed.high + 0.5 - centre) / deviation);
    int value = (int)lrint(centre + deviation * normal_at_share(from + share * (to - from)));
    return CLAMP(value, allowed.low, allowed.high);
}

static int roll_range(const Figures *figures, const ClimateMonth *month, Condition condition,
                      double share)
{
    double usual =
        10 * month->range *
        (condition_is_wet(condition) ? figures->wet_range_share : figures->dry_range_share);
    return (int)lrint(usual * (1 + figures->range_scatter * (2 * share - 1)));
}

static void roll_both_temperatures(Weather *day, const Figures *figures, const Place *place,
                                   const SharedDay *shared, const Weather *yesterday, int range,
                                   double share)
{
    const ClimateMonth *month = place->months[shared->today.month];
    double mean = normal_mean(place, shared->today) + month->shift;
    if (yesterday)
        mean += figures->persistence *
                (weather_mean(yesterday) - normal_mean(place, shared->yesterday) - month->shift);
    double deviation = figures->spread_share * month->spread;

    Span highs = tmax_span(figures, day->condition);
    Span sums = temperature_sum_span(figures, day->condition);
    Span allowed = {MAX(highs.low, (int)ceil((sums.low + range) / 2.0)),
                    MIN(highs.high, (int)floor((sums.high + range) / 2.0))};
    day->tmax = draw_within(10 * mean + range / 2.0, 10 * deviation, allowed, share);
    day->tmin = MAX(day->tmax - range, COLDEST);
}

/* Only a pinned condition bends the missing temperature. A rolled one gives way to the facts. */
static void complete_temperatures(Weather *day, const Figures *figures, const Given *given,
                                  int range)
{
    Span highs = {COLDEST, HOTTEST}, sums = {2 * COLDEST, 2 * HOTTEST};
    if (is_known(given->condition)) {
        highs = tmax_span(figures, day->condition);
        sums = temperature_sum_span(figures, day->condition);
    }
    day->tmax = given->tmax;
    day->tmin = given->tmin;
    if (!is_known(day->tmax) && !is_known(day->tmin))
        day->tmax = MIN(given->tmean + range / 2, HOTTEST);

    if (!is_known(day->tmax)) {
        int high = is_known(given->tmean) ? 2 * given->tmean - day->tmin : day->tmin + range;
        high = CLAMP(high, sums.low - day->tmin, sums.high - day->tmin);
        day->tmax = CLAMP(high, MAX(highs.low, day->tmin), highs.high);
    } else if (!is_known(day->tmin)) {
        int low = is_known(given->tmean) ? 2 * given->tmean - day->tmax : day->tmax - range;
        low = CLAMP(low, sums.low - day->tmax, sums.high - day->tmax);
        day->tmin = CLAMP(low, COLDEST, day->tmax);
    }
}

static int roll_precip(const Figures *figures, const ClimateMonth *month, Condition condition,
                       double share)
{
    if (!condition_is_wet(condition))
        return 0;
    Span amounts = precip_span(figures, condition);
    if (condition == CONDITION_DELUGE)
        amounts.high = figures->deluge_most;
    else if (condition == CONDITION_BLIZZARD)
        amounts.high = figures->blizzard_most;
    /* Squaring puts seven days in ten in the lower half. A power of n averages 1 / (n + 1). */
    double part = isnan(month->amount) ? share * share : pow(share, 1 / month->amount - 1);
    return MIN(amounts.low + (int)(part * (amounts.high - amounts.low + 1)), amounts.high);
}

static int roll_wind_direction(const Weather *yesterday, double share)
{
    static const int VEERS[] = {-2, -1, -1, 0, 0, 0, 0, 1, 1, 2};
    if (!yesterday)
        return (int)(share * COMPASS_POINTS);
    return (yesterday->wind_from + VEERS[(int)(share * 10)] + COMPASS_POINTS) % COMPASS_POINTS;
}

void measures_roll(Weather *day, const Figures *figures, const Place *place,
                   const SharedDay *shared, const Weather *yesterday, const Given *given,
                   const MeasureRolls *rolls)
{
    const ClimateMonth *month = place->months[shared->today.month];
    int range = roll_range(figures, month, day->condition, rolls->range);
    if (is_known(given->tmax) || is_known(given->tmin) || is_known(given->tmean))
        complete_temperatures(day, figures, given, range);
    else
        roll_both_temperatures(day, figures, place, shared, yesterday, range, rolls->warmth);
    day->precip = is_known(given->precip)
                      ? given->precip
                      : roll_precip(figures, month, day->condition, rolls->amount);
    day->condition = classify(figures, day->tmax, day->tmin, day->precip);

    day->wind_from = roll_wind_direction(yesterday, rolls->veer);
    air_roll(day, month, place->desert, given,
             (AirDice){normal_at_share(rolls->wind), rolls->fog, rolls->cloud});
}
