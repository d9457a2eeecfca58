/* Weather in words and tables for people to read. */
#pragma once

#include "mudmarch/core/calendar/campaign.h"
#include "mudmarch/core/weather/forecast.h"
#include "mudmarch/reports/document/document.h"

/* The condition, or "fog" or "overcast" for a clear day that is so. It is also the day's tone. */
const char *sky_word(const Weather *weather);

/* "rain", "overcast" or "hot and overcast". It says nothing of fog. */
const char *sky_words(const Weather *weather);

/* "poor (cloud 6/8)". Empty for a day that has no cloud. */
Phrase flying_phrase(const Weather *weather);

/* What the dice added to a replayed day: "cloud, fog and wind". Empty for any other. */
Phrase rolled_phrase(const Weather *weather);

/* "-9 to -2 °C", "NW 23 km/h", "deep-snow (34 cm)". */
Phrase temperature_phrase(Units units, int tmin, int tmax);
Phrase wind_phrase(Units units, const Weather *weather);
Phrase ground_phrase(Units units, const Weather *weather);

/* "rain, 8 to 14 °C, 12.0 mm, wind NW 23 km/h; ground mud". For the caller to g_free. */
char *weather_sentence(Units units, const Weather *weather);

/* What a pin names: "rain, ground mud, wind 40 km/h". For the caller to g_free. */
char *given_sentence(Units units, const Given *given);

/* A whole percentage, or "-" for none at all. */
Phrase percent_phrase(int count, int total);

/* The columns of a day's weather, wherever it is laid out. `nothing` stands for no fall. */
typedef enum { DAY_SKY, DAY_GROUND, DAY_TEMPERATURE, DAY_FALL, DAY_WIND, DAY_COLUMNS } DayColumn;
extern const char *const DAY_HEADINGS[DAY_COLUMNS];
Phrase day_cell(Units units, const Weather *weather, DayColumn column, const char *nothing);

/* A row for each region, with one day's weather by region. */
void show_day(Document *document, Units units, const Regions *regions, const Weather *weather);

/* Regions by days, a week to a table. `weather` is by day and then by region. */
void show_days(Document *document, const Campaign *campaign, const Regions *regions, Day first,
               int days, const Weather *weather);

/* A row for each region, with its tally and its latest weather. */
void show_tallies(Document *document, const Regions *regions, const Tally *tallies,
                  const Weather *latest);

/* The odds for each of `days` days from `first`. */
void show_forecast(Document *document, const Campaign *campaign, Day first, int days,
                   const Tally *tallies);

/* Each month's share of each condition. */
void show_months(Document *document, Units units, const Tally months[MONTHS]);
