/* Weather now and to come, as parts of a page. */
#pragma once

#include "mudmarch/core/weather/forecast.h"
#include "mudmarch/reports/document/markup.h"

/* One day in one region, writ large. */
void draw_conditions(Markup *out, Units units, const Weather *weather);

/* A row for each region, with one day's weather by region. */
void draw_weather_table(Markup *out, Units units, const Regions *regions, const Weather *weather);

/* The odds for each of the `days` after today, to the nearest five points. */
void draw_odds(Markup *out, const Campaign *campaign, int days, const Tally *tallies);
