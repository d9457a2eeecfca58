/* Odds, from running the daily step over many futures. These know nothing of the campaign's seed,
 * pins or records, so they cannot give the real future away. */
#pragma once

#include "mudmarch/core/weather/step.h"

enum {
    /* Four standard errors are one percentage point. */
    FORECAST_RUNS = 40000,
    /* For odds shown to the nearest five or ten points. */
    ROUGH_FORECAST_RUNS = 1000,
};

/* Days counted by their condition and their ground. */
typedef struct {
    int days;
    int conditions[CONDITION_COUNT];
    int grounds[GROUND_COUNT];
    gint64 tmax_total, tmin_total, precip_total;
} Tally;

void tally_add(Tally *tally, const Weather *weather);

/* One of its totals, for each day. */
int tally_mean(const Tally *tally, gint64 total);

/* `world` as it is in possible future number `run`. */
World world_future(const World *world, int run);

/* A tally for each of the `days` after `today`, for the caller to g_free. `called_off`, unless
 * NULL, is asked after each run whether to stop short. */
Tally *forecast_run(const World *world, const Place *place, Day today, const Weather *weather,
                    int days, int runs, bool (*called_off)(void));

/* Visits each day of `years` whole years of possible future number `run`. January is month 0. */
typedef void (*FutureVisitor)(int month, const Weather *weather, void *context);
void forecast_each_day(const World *world, const Place *place, int run, int years,
                       FutureVisitor visit, void *context);

/* A tally for each month, over `years` of one possible future. */
void forecast_long_run(const World *world, const Place *place, int years, Tally months[MONTHS]);
