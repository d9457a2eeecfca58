#include "mudmarch/core/weather/measures.h"

#include <math.h>

#include "mudmarch/core/weather/air.h"
#include "mudmarch/core/weather/classify.h"
#include "mudmarch/core/weather/warmth.h"

/* In standard deviations: from the west, or in the trades from the east. */
#define PREVAILING_WIND 0.6

/* From the part of the month's wet days that lies within `amounts`. */
static int amount_on_curve(const Curve *logs, Span amounts, double share)
{
    double more_than_low = curve_share_above(logs, log((amounts.low - 0.5) / 10));
    double more_than_high = curve_share_above(logs, log((amounts.high + 0.5) / 10));
    double roll = -normal_at_share(more_than_low + share * (more_than_high - more_than_low));
    double tenths = 10 * exp(curve_at(logs, roll));
    return (int)lrint(CLAMP(tenths, amounts.low, amounts.high));
}

static int roll_precip(const ClimateMonth *month, Condition condition, const DayDice *dice)
{
    if (!condition_is_wet(condition))
        return 0;
    const Figures *figures = &month->figures;
    double share = day_share(dice, ROLL_AMOUNT);
    Span amounts = precip_span(figures, condition);
    if (month_has_curves(month))
        return amount_on_curve(&month->curves[CURVE_AMOUNT], amounts, share);
    if (condition == CONDITION_DELUGE)
        amounts.high = figures->deluge_most;
    else if (condition == CONDITION_BLIZZARD)
        amounts.high = figures->blizzard_most;
    /* Squaring puts seven days in ten in the lower half. A power of n averages 1 / (n + 1). */
    double part = isnan(month->amount) ? share * share : pow(share, 1 / month->amount - 1);
    return MIN(amounts.low + (int)(part * (amounts.high - amounts.low + 1)), amounts.high);
}

static int shared_wind_direction(const DayDice *dice)
{
    const float *in_belt = dice->place->point.in_belt;
    double from_west = day_normal(dice, ROLL_FROM_WEST) +
                       PREVAILING_WIND * (in_belt[BELT_WESTERLIES] - in_belt[BELT_TRADES]);
    double turns = atan2(-from_west, day_normal(dice, ROLL_VEER)) / (2 * G_PI);
    return (int)(COMPASS_POINTS * (turns + 1) + 0.5) % COMPASS_POINTS;
}

static int own_wind_direction(const Weather *yesterday, double share)
{
    static const int VEERS[] = {-2, -1, -1, 0, 0, 0, 0, 1, 1, 2};
    if (!yesterday)
        return (int)(share * COMPASS_POINTS);
    return (yesterday->wind_from + VEERS[(int)(share * 10)] + COMPASS_POINTS) % COMPASS_POINTS;
}

static Condition read_thermometer(const Weather *day, const Figures *figures, bool desert)
{
    bool frozen = falls_as_snow(figures, day->tmax, day->tmin);
    Condition condition = fall_condition(condition_fall(day->condition), frozen);
    return desert ? condition_in_desert(condition) : condition;
}

void measures_roll(Weather *day, const Weather *yesterday, const Given *given, const DayDice *dice)
{
    const Place *place = dice->place;
    const ClimateMonth *month = place->months[dice->shared->today.month];
    warmth_roll(day, yesterday, given, dice);
    if (month_has_curves(month) && !is_known(given->condition))
        day->condition = read_thermometer(day, &month->figures, place->desert);
    day->precip =
        is_known(given->precip) ? given->precip : roll_precip(month, day->condition, dice);
    day->condition = classify(&month->figures, day->tmax, day->tmin, day->precip);

    day->wind_from = place->shares_dice ? shared_wind_direction(dice)
                                        : own_wind_direction(yesterday, day_share(dice, ROLL_VEER));
    air_roll(day, month, place->desert, given,
             (AirDice){day_normal(dice, ROLL_WIND), day_share(dice, ROLL_FOG),
                       day_share(dice, ROLL_CLOUD)});
}
