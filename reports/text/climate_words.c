#include "mudmarch/reports/text/climate_words.h"

#include <math.h>

#include "mudmarch/reports/text/region_words.h"
#include "mudmarch/reports/text/rules_words.h"

/* With fewer, one odd season leaves its mark on the climate. */
enum { AMPLE_YEARS = 20 };

static Phrase figure(double value, int decimals)
{
    if (isnan(value))
        return phrase("-");
    Phrase result;
    *fixed_write(result.text, llround(value * pow(10, decimals)), decimals) = '\0';
    return result;
}

static void add_pair(Grid *grid, double record, double climate, int decimals)
{
    grid_cell(grid, "%s / %5s", figure(record, decimals).text, figure(climate, decimals).text);
}

static double mean_shown(Units units, const MonthSurvey *month)
{
    return units_from_tenths(units, QUANTITY_TEMPERATURE, 10 * month_mean(month));
}

static double precip_shown(Units units, const MonthSurvey *month, double days)
{
    return units_from_tenths(units, QUANTITY_PRECIPITATION, 10 * month_precip(month) * days);
}

static void compare_months(Document *document, Units units, const Survey *record,
                           const Survey *climate)
{
    Grid *grid = document_table(document, "Month");
    grid_column(grid, ALIGN_RIGHT, "Mean %s", units_symbol(units, QUANTITY_TEMPERATURE));
    grid_column(grid, ALIGN_RIGHT, "Wet days");
    grid_column(grid, ALIGN_RIGHT, "Precipitation %s", units_symbol(units, QUANTITY_PRECIPITATION));
    grid_column(grid, ALIGN_RIGHT, "Days on snow");
    for (int month = 0; month < MONTHS; month++) {
        const MonthSurvey *real = &record->months[month], *rolled = &climate->months[month];
        double days = month_days(month);
        grid_cell(grid, "%s", month_name(month + 1));
        add_pair(grid, mean_shown(units, real), mean_shown(units, rolled), 1);
        add_pair(grid, days * month_wet_share(real), days * month_wet_share(rolled), 1);
        add_pair(grid, precip_shown(units, real, days), precip_shown(units, rolled, days),
                 units == UNITS_IMPERIAL);
        add_pair(grid, days * month_snow_cover_share(real), days * month_snow_cover_share(rolled),
                 1);
    }
}

static void add_yearly(Grid *grid, const char *what, double record, double climate)
{
    grid_cells(grid, what, figure(record, 1).text, figure(climate, 1).text);
}

static void compare_years(Document *document, const Survey *record, const Survey *climate)
{
    Grid *grid = document_table(document, "Days", ">Record", ">Climate");
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        add_yearly(grid, phrase("%s, a year", CONDITIONS.words[condition]).text,
                   survey_days_a_year(record, condition), survey_days_a_year(climate, condition));
    add_yearly(grid, "on snow, a year", survey_snow_cover_days(record),
               survey_snow_cover_days(climate));
    add_yearly(grid, "in a wet spell", survey_spell_days(record, true),
               survey_spell_days(climate, true));
    add_yearly(grid, "in a dry spell", survey_spell_days(record, false),
               survey_spell_days(climate, false));
}

static void note_weaknesses(Document *document, const Evidence *record)
{
    if (record->without_dry_days.count)
        document_note(document, "Left out: %s, when the station noted no dry day, only gaps.",
                      years_text(record->without_dry_days).text);
    if (record->patchy_months)
        document_note(document,
                      "Left out: %s with precipitation missing on more than a third of the days.",
                      counted(record->patchy_months, "month").text);
    if (record->from_means)
        document_note(document, "The record has few highs and lows, so they are reckoned from its "
                                "means. That makes its hot days a guess.");
    if (record->days->len < AMPLE_YEARS * 365)
        document_note(document,
                      "That is under %d years of days, so the climate has the luck of those years "
                      "in it. Thirty are better.",
                      AMPLE_YEARS);
    if (2 * record->measured_snow_days < (int)record->days->len &&
        survey_snow_cover_days(&record->survey) > 0)
        document_note(document, "Where the record has no snow depth, its days on snow are worked "
                                "out from its weather.");
}

void show_fit(Document *document, Units units, const Evidence *record, const Survey *climate)
{
    document_paragraph(document, "From %s between %s and %s. Each pair is record / climate.",
                       counted(record->days->len, "day").text,
                       date_text(CALENDAR_GREGORIAN, record->first).text,
                       date_text(CALENDAR_GREGORIAN, record->last).text);
    compare_months(document, units, &record->survey, climate);
    compare_years(document, &record->survey, climate);
    note_weaknesses(document, record);
}

static void show_normals(Document *document, Units units, const Climate *climate)
{
    Grid *grid =
        document_table(document, "Month", "Season", ">Usually", ">Wind", ">Fog if calm and clear");
    for (int i = 0; i < MONTHS; i++) {
        const ClimateMonth *month = &climate->months[i];
        grid_cells(grid, month_name(i + 1), month->season->name,
                   usual_temperatures(units, month).text);
        grid_cell(
            grid, "%s",
            units_text(units, QUANTITY_SPEED, (int)lround(10 * month->figures.usual_wind)).text);
        grid_cell(grid, "%s%%", figure(100 * month->season->fog_chance, 0).text);
    }
}

void show_climate(Document *document, Units units, const Climate *climate)
{
    document_title(document, "The climate %s", climate->name);
    show_normals(document, units, climate);
    if (!climate->own_hemisphere)
        document_note(document, "A region in the south has these months six later.");
    bool has_tables = false;
    for (int i = 0; i < MONTHS; i++) {
        const Season *season = climate->months[i].season;
        if (!season->matrix)
            continue;
        if (!has_tables)
            document_paragraph(
                document,
                "Roll the first day on the month's chart, and after that on the row for "
                "yesterday's weather and ground. A deluge with no row reads as rain, and a "
                "blizzard as snow. On a freezing day it falls as snow, and on any other as rain. "
                "For a d1000, read three d10s as digits, with 000 as 1000.");
        has_tables = true;
        document_heading(document, "%s", month_name(i + 1));
        show_season(document, season);
    }
    if (!has_tables)
        document_command(document, "Its seasons' charts and the matrices", "rules show");
}
