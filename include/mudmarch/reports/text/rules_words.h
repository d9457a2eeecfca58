/* Rule tables laid out to be read, and rolled on by hand. */
#pragma once

#include "mudmarch/core/weather/weather_rules.h"
#include "mudmarch/reports/document/document.h"

/* Any sheet, as it is written. */
void show_sheet(Document *document, const Sheet *sheet);

/* The weather's charts and matrices as dice tables. */
void show_charts(Document *document, const WeatherRules *rules);
void show_matrix(Document *document, const Matrix *matrix);

/* The chart and the matrix of a season that has its own, as one table. */
void show_season(Document *document, const Season *season);
