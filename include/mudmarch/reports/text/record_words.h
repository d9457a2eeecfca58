/* Imported records, for reading and as CSV. */
#pragma once

#include "mudmarch/core/climate/observation.h"
#include "mudmarch/reports/csv/csv_out.h"
#include "mudmarch/reports/document/document.h"

/* A grid of spans and of the days that have each measure. */
void coverage_columns(Grid *grid);
void coverage_row(Grid *grid, const char *station, const Coverage *coverage);

/* `regions` are those that replay it, and `decades` an array of Decade. */
void show_station(Document *document, const Station *station, const GArray *regions,
                  const GArray *decades);

/* A line for each of an array of Station. */
void show_station_spans(Document *document, const GArray *stations);

void observations_csv_header(CsvOut *out);
void observations_csv_row(CsvOut *out, const char *station, const Observation *day);
