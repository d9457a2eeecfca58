#include "mudmarch/core/weather/forecast.h"

#include <math.h>

void tally_add(Tally *tally, const Weather *weather)
{
    tally->days++;
    tally->conditions[weather->condition]++;
    tally->grounds[weather->ground]++;
    tally->tmax_total += weather->tmax;
    tally->tmin_total += weather->tmin;
    tally->precip_total += weather->precip;
}

int tally_mean(const Tally *tally, gint64 total)
{
    return (int)lround((double)total / MAX(tally->days, 1));
}

World world_future(const World *world, int run)
{
    Dice dice = dice_for(0, DICE_FUTURE, run, 0);
    World future = *world;
    future.seed = dice_bits(&dice);
    return future;
}

/* Shared dice are as fair as its own, so one region's odds need no fields. */
static Place rolling_alone(const Place *place)
{
    Place alone = *place;
    alone.shares_dice = false;
    return alone;
}

Tally *forecast_run(const World *world, const Place *place, Day today, const Weather *weather,
                    int days, int runs, bool (*called_off)(void))
{
    Place alone = rolling_alone(place);
    g_autofree SharedDay *shared_days = g_new(SharedDay, days);
    for (int i = 0; i < days; i++)
        shared_day_prepare(&shared_days[i], world, today + 1 + i, false);

    Tally *tallies = g_new0(Tally, days);
    for (int run = 0; run < runs; run++) {
        World future = world_future(world, run);
        Weather latest = *weather;
        for (int i = 0; i < days; i++) {
            latest = weather_step(&future, &alone, &shared_days[i], &latest, NULL, NULL);
            tally_add(&tallies[i], &latest);
        }
        if (called_off && called_off())
            break;
    }
    return tallies;
}

void forecast_each_day(const World *world, const Place *place, int run, int years,
                       FutureVisitor visit, void *context)
{
    Place alone = rolling_alone(place);
    World future = world_future(world, run);
    Day first = day_from_date(world->calendar, (Date){2001, 1, 1});
    Day end = day_from_date(world->calendar, (Date){2001 + years, 1, 1});

    Weather latest = {0};
    for (Day day = first - world->rules->figures.spin_up_days; day < end; day++) {
        SharedDay shared;
        shared_day_prepare(&shared, world, day, false);
        latest = weather_step(&future, &alone, &shared, weather_exists(&latest) ? &latest : NULL,
                              NULL, NULL);
        if (day >= first)
            visit(shared.today.month, &latest, context);
    }
}

static void tally_by_month(int month, const Weather *weather, void *months)
{
    tally_add((Tally *)months + month, weather);
}

void forecast_long_run(const World *world, const Place *place, int years, Tally months[MONTHS])
{
    forecast_each_day(world, place, 0, years, tally_by_month, months);
}
