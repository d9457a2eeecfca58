#include "mudmarch/core/climate/survey.h"

#include <math.h>

double average_of(Average average)
{
    return average.count ? average.total / average.count : NAN;
}

void average_in(Average *average, double value)
{
    average->total += value;
    average->count++;
}

static void add_succession(MonthSurvey *month, const Weather *yesterday, const Weather *day)
{
    month->after[condition_fall(yesterday->condition)][condition_fall(day->condition)]++;
    double swing = weather_mean(day) - weather_mean(yesterday);
    month->swing_squares += swing * swing;
    month->pairs++;
}

static void add_extremes(Survey *survey, const Weather *day)
{
    YearSoFar *year = &survey->so_far;
    year->hottest = year->days ? MAX(year->hottest, day->tmax) : day->tmax;
    year->coldest = year->days ? MIN(year->coldest, day->tmin) : day->tmin;
    year->dry_days =
        condition_is_wet(day->condition) ? 0 : 1 + (survey->has_yesterday ? year->dry_days : 0);
    year->most_dry_days = MAX(year->most_dry_days, year->dry_days);
    if (++year->days < 365)
        return;
    average_in(&survey->hottest, year->hottest / 10.0);
    average_in(&survey->coldest, year->coldest / 10.0);
    average_in(&survey->longest_dry_spell, year->most_dry_days);
    *year = (YearSoFar){0};
}

void survey_add(Survey *survey, int month, const Weather *day, bool knows_fog)
{
    MonthSurvey *sums = &survey->months[month];
    tally_add(&sums->tally, day);
    add_extremes(survey, day);
    sums->thawing += ground_is_snowy(day->ground) && weather_mean(day) > 0;

    if (is_known(day->wind))
        average_in(&sums->wind, day->wind / 10.0);
    if (is_known(day->cloud))
        average_in(&sums->cloud, day->cloud);
    bool windy = is_known(day->wind) && day->wind >= survey->figures->fog_wind;
    if (knows_fog && day->condition == CONDITION_CLEAR && !windy)
        average_in(&sums->fog, day->fog);

    if (survey->has_yesterday)
        add_succession(sums, &survey->yesterday, day);
    survey->yesterday = *day;
    survey->has_yesterday = true;
}

static void add_rolled_day(int month, const Weather *day, void *survey)
{
    survey_add(survey, month, day, true);
}

Survey survey_climate(const World *world, const Place *place, int run, int years)
{
    Survey survey = {&world->rules->figures};
    forecast_each_day(world, place, run, years, add_rolled_day, &survey);
    return survey;
}

static double per_day(const MonthSurvey *month, double total)
{
    return total / MAX(month->tally.days, 1);
}

double month_mean(const MonthSurvey *month)
{
    return per_day(month, (double)(month->tally.tmax_total + month->tally.tmin_total) / 20);
}

double month_range(const MonthSurvey *month)
{
    return per_day(month, (double)(month->tally.tmax_total - month->tally.tmin_total) / 10);
}

double month_swing(const MonthSurvey *month)
{
    return month->swing_squares / MAX(month->pairs, 1);
}

double month_precip(const MonthSurvey *month)
{
    return per_day(month, (double)month->tally.precip_total / 10);
}

double month_share(const MonthSurvey *month, Condition condition)
{
    return per_day(month, month->tally.conditions[condition]);
}

double month_wet_share(const MonthSurvey *month)
{
    const int *days = month->tally.conditions;
    return per_day(month, month->tally.days - days[CONDITION_CLEAR] - days[CONDITION_HOT]);
}

double month_snow_cover_share(const MonthSurvey *month)
{
    const int *days = month->tally.grounds;
    return per_day(month, days[GROUND_SNOW] + days[GROUND_DEEP_SNOW]);
}

double survey_days_a_year(const Survey *survey, Condition condition)
{
    double days = 0;
    for (int month = 0; month < MONTHS; month++)
        days += month_days(month) * month_share(&survey->months[month], condition);
    return days;
}

static double days_a_year(const Survey *survey, double (*share)(const MonthSurvey *month))
{
    double days = 0;
    for (int month = 0; month < MONTHS; month++)
        days += month_days(month) * share(&survey->months[month]);
    return days;
}

double survey_snow_cover_days(const Survey *survey)
{
    return days_a_year(survey, month_snow_cover_share);
}

static double thawing_share(const MonthSurvey *month)
{
    return per_day(month, month->thawing);
}

double survey_thawing_days(const Survey *survey)
{
    return days_a_year(survey, thawing_share);
}

/* Days over endings, and not the runs' own lengths, which a record's gaps would cut short. */
double survey_spell_days(const Survey *survey, bool wet)
{
    double days = 0, endings = 0;
    for (const MonthSurvey *month = survey->months; month < survey->months + MONTHS; month++)
        for (Fall from = 0; from < FALL_COUNT; from++)
            for (Fall to = 0; (from != FALL_NONE) == wet && to < FALL_COUNT; to++) {
                days += month->after[from][to];
                endings += (to != FALL_NONE) == wet ? 0 : month->after[from][to];
            }
    return endings > 0 ? days / endings : NAN;
}
