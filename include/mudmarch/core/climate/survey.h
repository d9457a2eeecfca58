/* What many years of weather come to, month by month. A record and a climate are surveyed by the
 * same code, so that they can be compared. */
#pragma once

#include "mudmarch/core/weather/forecast.h"

typedef struct {
    double total;
    int count;
} Average;

void average_in(Average *average, double value);

/* NAN if there is nothing to average. */
double average_of(Average average);

typedef struct {
    Tally tally;
    int after[FALL_COUNT][FALL_COUNT]; /* days by yesterday's fall, then by their own */
    int pairs;                         /* days whose yesterday is known */
    int thawing;                       /* days above 0 C with snow lying */

    double swing_squares; /* of each change in the mean since yesterday */

    Average wind;  /* km/h */
    Average cloud; /* oktas */
    Average fog;   /* on the calm clear days that can roll it */
} MonthSurvey;

typedef struct {
    int days, hottest, coldest;
    int dry_days, most_dry_days; /* running */
} YearSoFar;

/* Start one as {figures}. */
typedef struct {
    const Figures *figures;
    MonthSurvey months[MONTHS];
    Average hottest, coldest; /* of each 365 days, in C */
    Average longest_dry_spell;
    YearSoFar so_far;
    Weather yesterday;
    bool has_yesterday; /* clear it at a gap */
} Survey;

/* January is month 0. The day's wind and cloud may be UNKNOWN. */
void survey_add(Survey *survey, int month, const Weather *day, bool knows_fog);

/* Surveys `years` of possible future number `run`. */
Survey survey_climate(const World *world, const Place *place, int run, int years);

/* Temperatures are in C, and precipitation is in mm a day. */
double month_mean(const MonthSurvey *month);
double month_range(const MonthSurvey *month);
double month_swing(const MonthSurvey *month); /* the mean square of the change in a day */
double month_precip(const MonthSurvey *month);
double month_share(const MonthSurvey *month, Condition condition);
double month_wet_share(const MonthSurvey *month);
double month_snow_cover_share(const MonthSurvey *month);

/* These weigh each month by its length, however many of its days were surveyed. */
double survey_days_a_year(const Survey *survey, Condition condition);
double survey_snow_cover_days(const Survey *survey);
double survey_thawing_days(const Survey *survey);

/* The mean length of a run of wet days, or of dry ones. NAN if none was seen to end. */
double survey_spell_days(const Survey *survey, bool wet);
