/* The shipped rule tables, for tests that link no table reader. */
#pragma once

#include "mudmarch/core/weather/step.h"

/* Adds the rows of `csv`, whose columns are the spec's, in order. Later ones may be left off. */
void add_csv_rows(Sheet *sheet, const char *csv, Problems *problems);

/* A family's tables, read from import/rules. */
Rulebook *shipped_rulebook(const RuleFamily *family);

/* Built once, and never freed. */
const WeatherRules *shipped_weather_rules(void);

/* A Gregorian world on the d10, with extremes. */
World test_world(guint64 seed);

Place test_place(const Region *region);
