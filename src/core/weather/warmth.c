#include "mudmarch/core/weather/warmth.h"

#include <math.h>

#include "mudmarch/core/weather/classify.h"

/* Beyond this many standard deviations a bound cuts off nothing that matters. */
#define FAR_TAIL 5.0

#define MOST_LASTING 0.6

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

static void roll_to_fit(Weather *day, const Weather *yesterday, int range, const DayDice *dice)
{
    const Place *place = dice->place;
    const ClimateMonth *month = place->months[dice->shared->today.month];
    const Figures *figures = &month->figures;
    double shift = month->shift + month->spread * sqrt(month->lasting) * dice->lasting;
    double mean = normal_mean(place, dice->shared->today) + shift;
    if (yesterday)
        mean += figures->persistence *
                (weather_mean(yesterday) - normal_mean(place, dice->shared->yesterday) - shift);
    double deviation = figures->spread_share * month->spread;
    if (place->has_hard_years)
        deviation *= sqrt(1 - month->lasting);

    Span highs = tmax_span(figures, day->condition);
    Span sums = temperature_sum_span(figures, day->condition);
    Span allowed = {MAX(highs.low, (int)ceil((sums.low + range) / 2.0)),
                    MIN(highs.high, (int)floor((sums.high + range) / 2.0))};
    day->tmax =
        draw_within(10 * mean + range / 2.0, 10 * deviation, allowed, day_share(dice, ROLL_WARMTH));
    day->tmin = MAX(day->tmax - range, COLDEST);
}

/* The roll that would have given a played day, however it came about. */
static double rank_of(const Weather *day, const Place *place, YearPoint when)
{
    const ClimateMonth *month = place->months[when.month];
    double unusual = (weather_mean(day) - normal_mean(place, when) - month->shift) / month->spread;
    const Curve *means =
        &month->curves[condition_is_wet(day->condition) ? CURVE_WET_MEAN : CURVE_DRY_MEAN];
    return month_has_curves(month) ? curve_roll_for(means, unusual) : unusual;
}

static void roll_on_curves(Weather *day, const Weather *yesterday, bool wet, const DayDice *dice)
{
    const ClimateMonth *month = dice->place->months[dice->shared->today.month];
    double lasting = sqrt(month->lasting) * dice->lasting, persistence = month->figures.persistence;
    double rank = lasting + sqrt((1 - month->lasting) * (1 - persistence * persistence)) *
                                day_normal(dice, ROLL_WARMTH);
    if (yesterday)
        rank += persistence * (rank_of(yesterday, dice->place, dice->shared->yesterday) - lasting);

    const Curve *curves = month->curves;
    double mean = normal_mean(dice->place, dice->shared->today) + month->shift +
                  month->spread * curve_at(&curves[wet ? CURVE_WET_MEAN : CURVE_DRY_MEAN], rank);
    double swing = 2 * day_share(dice, ROLL_RANGE) - 1;
    double range = curve_at(&curves[wet ? CURVE_WET_RANGE : CURVE_DRY_RANGE], rank) *
                   (1 + curve_at(&curves[CURVE_RANGE_SCATTER], rank) * swing);
    range = MAX(range, 0);
    day->tmax = (int)lrint(CLAMP(10 * mean + 5 * range, COLDEST, HOTTEST));
    day->tmin = (int)lrint(CLAMP(10 * mean - 5 * range, COLDEST, day->tmax));
}

static bool fits_condition(const Weather *day, const Figures *figures)
{
    int precip = precip_span(figures, day->condition).low;
    return classify(figures, day->tmax, day->tmin, precip) == day->condition;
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

void warmth_roll(Weather *day, const Weather *yesterday, const Given *given, const DayDice *dice)
{
    const ClimateMonth *month = dice->place->months[dice->shared->today.month];
    const Figures *figures = &month->figures;
    bool some_given = is_known(given->tmax) || is_known(given->tmin) || is_known(given->tmean);
    if (month_has_curves(month) && !some_given) {
        bool wet = is_known(given->precip) ? given->precip >= figures->wet
                                           : condition_is_wet(day->condition);
        roll_on_curves(day, yesterday, wet, dice);
        if (!is_known(given->condition) || fits_condition(day, figures))
            return;
    }
    int range = roll_range(figures, month, day->condition, day_share(dice, ROLL_RANGE));
    if (some_given)
        complete_temperatures(day, figures, given, range);
    else
        roll_to_fit(day, yesterday, range, dice);
}

Memory memory_for(double correlation, double days, double variance_left)
{
    double of_lasting = lasting_variance_left(days);
    Memory memory = {0, correlation};
    for (int round = 0; round < 6; round++) {
        double alike = memory.persistence, days_alike = (1 + alike) / (1 - alike);
        double of_rest = (days_alike - 2 * alike / (days * (1 - alike) * (1 - alike))) / days;
        double lasting = (variance_left - of_rest) / (of_lasting - of_rest);
        memory.lasting = CLAMP(lasting, 0, MIN(MOST_LASTING, correlation));
        memory.persistence = (correlation - memory.lasting) / (1 - memory.lasting);
    }
    return memory;
}
