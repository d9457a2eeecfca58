/* The figures are fitted to the German weather service's long records. */
#include "cloud.h"

#include <math.h>

/* Each okta of a month's cloud narrows its days' range by this many C. */
#define RANGE_PER_OKTA 2.6
#define DESERT_SHARE 0.5

/* A month that is always covered has this share of wet days. It falls off as the square. */
#define MOST_WET_DAYS 0.77

/* Wet days keep this share of their month's open sky, taking light and steady falls together. */
#define OPEN_WHEN_WET 0.5

/* A dry day loses these oktas for each C by which its range, or its heat, is above the usual. */
#define CLEARING_BY_RANGE 0.45
#define CLEARING_BY_HEAT 0.25

static const struct {
    int least;
    double open; /* the share of its month's open sky that it keeps */
} FALLS[CONDITION_COUNT] = {
    [CONDITION_SHOWERS] = {3, 0.57}, [CONDITION_RAIN] = {5, 0.42},
    [CONDITION_DELUGE] = {7, 0.15},  [CONDITION_FLURRIES] = {3, 0.57},
    [CONDITION_SNOW] = {5, 0.42},    [CONDITION_BLIZZARD] = {7, 0.15},
};

static double month_cloud(const ClimateMonth *month, bool desert)
{
    if (!isnan(month->cloud))
        return month->cloud;
    return CLAMP(OKTAS - month->range / RANGE_PER_OKTA, 1, OKTAS - 1) * (desert ? DESERT_SHARE : 1);
}

/* What the wet days leave, if the month is to have its average. */
static double dry_day_cloud(double average)
{
    double wet_days = MOST_WET_DAYS * (average / OKTAS) * (average / OKTAS);
    double when_wet = OKTAS - (OKTAS - average) * OPEN_WHEN_WET;
    return (average - wet_days * when_wet) / (1 - wet_days);
}

/* A rolled range is only noise, but one that was measured tells of the sky. */
static double clearing(const Weather *day, const ClimateMonth *month, const Given *given)
{
    double usual_range = month->range * month->figures.dry_range_share;
    if (given->recorded)
        return CLEARING_BY_RANGE * ((day->tmax - day->tmin) / 10.0 - usual_range);
    if (day->condition == CONDITION_HOT)
        return CLEARING_BY_HEAT * (weather_mean(day) - month->mean);
    return 0;
}

/* A power of n averages 1 / (n + 1). Like real skies, it crowds the end that is nearer `mean`. */
static int draw_between(int least, int most, double mean, double share)
{
    double part = CLAMP((mean - least) / (most - least), 0.02, 0.98);
    double drawn =
        part < 0.5 ? pow(share, (1 - part) / part) : 1 - pow(1 - share, part / (1 - part));
    return least + (int)((most - least) * drawn + 0.5);
}

int cloud_roll(const Weather *day, const ClimateMonth *month, bool desert, const Given *given,
               double share)
{
    double average = month_cloud(month, desert);
    if (condition_is_wet(day->condition))
        return draw_between(FALLS[day->condition].least, OKTAS,
                            OKTAS - (OKTAS - average) * FALLS[day->condition].open, share);

    int cloud = draw_between(day->fog ? MOST_FAIR_CLOUD + 1 : 0, OKTAS,
                             dry_day_cloud(average) - clearing(day, month, given), share);
    /* An umpire who asks for a clear day would not expect an overcast one. */
    return is_known(given->condition) ? MIN(cloud, LEAST_OVERCAST - 1) : cloud;
}
