/* Regions described for the umpire. */
#pragma once

#include "mudmarch/core/weather/step.h"
#include "mudmarch/reports/document/document.h"

/* Its tables, its January and July, today's weather, and anything odd or missing. */
void show_region(Document *document, Units units, const World *world, const Region *region,
                 const Place *place, const Weather *today);

void show_regions(Document *document, const WeatherRules *rules, const Regions *regions);

/* "-14 to -6 °C". */
Phrase usual_temperatures(Units units, const ClimateMonth *month);

/* "Aachen" or "Aachen, from 1944", for the caller to g_free. */
char *replay_words(const Region *region);
