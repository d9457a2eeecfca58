#include "mudmarch/reports/text/record_words.h"

#include <math.h>

#include "mudmarch/core/map/region.h"

static const struct {
    Observed measure;
    const char *heading;
} SHOWN[OBSERVED_COUNT] = {
    {OBSERVED_TMAX, "High"},     {OBSERVED_TMIN, "Low"},    {OBSERVED_TMEAN, "Mean"},
    {OBSERVED_PRECIP, "Precip"}, {OBSERVED_SNOW, "Snow"},   {OBSERVED_WIND, "Wind"},
    {OBSERVED_FOG, "Fog"},       {OBSERVED_CLOUD, "Cloud"},
};

static Phrase record_date(Day day)
{
    return date_text(CALENDAR_GREGORIAN, day);
}

static void measure_columns(Grid *grid)
{
    for (int i = 0; i < OBSERVED_COUNT; i++)
        grid_column(grid, ALIGN_RIGHT, "%s", SHOWN[i].heading);
}

static void span_columns(Grid *grid)
{
    grid_columns(grid, "Station", "From", "To");
}

static void span_cells(Grid *grid, const char *station, Day first, Day last)
{
    grid_cells(grid, station, record_date(first).text, record_date(last).text);
}

void coverage_columns(Grid *grid)
{
    span_columns(grid);
    measure_columns(grid);
}

void coverage_row(Grid *grid, const char *station, const Coverage *coverage)
{
    span_cells(grid, station, coverage->first, coverage->last);
    for (int i = 0; i < OBSERVED_COUNT; i++) {
        int days = coverage->days[SHOWN[i].measure];
        grid_cell(grid, "%s", days > 0 ? phrase("%d", days).text : "-");
    }
}

/* Rounded down, so that 100% is every day. */
static Phrase share_text(int days, int possible)
{
    int percent = 100 * days / MAX(1, possible);
    if (percent == 0)
        return phrase("%s", days > 0 ? "<1%" : "-");
    return phrase("%d%%", percent);
}

static void decade_row(Grid *grid, const Station *station, const Decade *decade)
{
    Day first = MAX(decade->first, station->first), last = MIN(decade->last, station->last);
    int year = date_from_day(CALENDAR_GREGORIAN, decade->first).year;
    grid_cell(grid, year >= 0 ? "%ds" : "%ds BC", year >= 0 ? year : -year - 10);
    for (int i = 0; i < OBSERVED_COUNT; i++)
        grid_cell(grid, "%s",
                  share_text(decade->coverage.days[SHOWN[i].measure], last - first + 1).text);
}

void show_station(Document *document, const Station *station, const GArray *regions,
                  const GArray *decades)
{
    document_heading(document, "%s", station->name);
    document_fact(document, "Record", "%s to %s", record_date(station->first).text,
                  record_date(station->last).text);
    if (station->code && !names_match(station->code, station->name))
        document_fact(document, "Code", "%s", station->code);
    if (!isnan(station->lat))
        document_fact(document, "Position", "%s, %s", number_text(station->lat).text,
                      number_text(station->lon).text);
    g_autoptr(GString) names = g_string_new(NULL);
    FOR_EACH (const Region, region, regions)
        list_append(names, ", ", region->name);
    if (regions->len > 0)
        document_fact(document, "Replayed by", "%s", names->str);

    Grid *grid = document_table(document, "Decade");
    measure_columns(grid);
    FOR_EACH (const Decade, decade, decades)
        decade_row(grid, station, decade);
}

void show_station_spans(Document *document, const GArray *stations)
{
    Grid *grid = document_grid(document);
    span_columns(grid);
    FOR_EACH (const Station, station, stations)
        span_cells(grid, station->name, station->first, station->last);
}

void observations_csv_header(CsvOut *out)
{
    csv_out_words(out, "station,date");
    for (int i = 0; i < OBSERVED_COUNT; i++)
        if (OBSERVED[i].own_unit)
            csv_out_words(out, OBSERVED[i].stem);
        else
            csv_out_measure_heading(out, OBSERVED[i].stem, OBSERVED[i].quantity);
    csv_out_end_row(out);
}

void observations_csv_row(CsvOut *out, const char *station, const Observation *day)
{
    csv_out_text(out, station);
    csv_out_date(out, day->day);
    for (int i = 0; i < OBSERVED_COUNT; i++)
        if (OBSERVED[i].own_unit)
            csv_out_int(out, day->values[i]);
        else
            csv_out_measure(out, OBSERVED[i].quantity, day->values[i]);
    csv_out_end_row(out);
}
