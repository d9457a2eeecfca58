#include "mudmarch/reports/text/replay_words.h"

#include "mudmarch/core/weather/step.h"
#include "mudmarch/reports/text/weather_words.h"

void replay_coverage_add(ReplayCoverage *coverage, Day day, Day day_in_record, const Given *given)
{
    if (coverage->days++ == 0 || date_from_day(coverage->calendar, day).day == 1)
        coverage->months[coverage->month_count++] = (MonthCovered){day, day_in_record};
    MonthCovered *month = &coverage->months[coverage->month_count - 1];
    month->days++;
    if (!given || !record_tells_of_the_sky(given)) {
        coverage->rolled_days++;
        return;
    }
    coverage->mixed_days += source_of_record(given) == SOURCE_MIXED;
    const int values[OBSERVED_COUNT] = {
        [OBSERVED_TMAX] = given->tmax,     [OBSERVED_TMIN] = given->tmin,
        [OBSERVED_PRECIP] = given->precip, [OBSERVED_SNOW] = given->snow,
        [OBSERVED_WIND] = given->wind,     [OBSERVED_FOG] = given->fog,
        [OBSERVED_TMEAN] = given->tmean,   [OBSERVED_CLOUD] = given->cloud};
    for (Observed measure = 0; measure < OBSERVED_COUNT; measure++)
        month->known[measure] += is_known(values[measure]);
}

static void show_months_covered(Document *document, const ReplayCoverage *coverage)
{
    /* Another year or another calendar gives the record's days other dates. */
    bool redated =
        is_known(coverage->region->replay_year) || coverage->calendar != CALENDAR_GREGORIAN;
    Grid *grid = document_table(document, "From");
    if (redated)
        grid_column(grid, ALIGN_LEFT, "The record's");
    for (Observed measure = 0; measure < OBSERVED_COUNT; measure++)
        grid_column(grid, ALIGN_RIGHT, "%s", OBSERVED[measure].words);
    for (int i = 0; i < coverage->month_count; i++) {
        const MonthCovered *month = &coverage->months[i];
        grid_cell(grid, "%s", date_text(coverage->calendar, month->first).text);
        if (redated)
            grid_cell(grid, "%s", date_text(CALENDAR_GREGORIAN, month->first_in_record).text);
        for (Observed measure = 0; measure < OBSERVED_COUNT; measure++)
            grid_cell(grid, "%s", percent_phrase(month->known[measure], month->days).text);
    }
}

void show_replay_coverage(Document *document, const ReplayCoverage *coverage)
{
    const char *station = coverage->station->name;
    document_heading(document, "What %s recorded of the coming year", station);
    show_months_covered(document, coverage);
    if (coverage->without_dry_days.count) {
        g_autofree char *sentence = dry_days_sentence(station, coverage->without_dry_days);
        document_note(document, "%s.", sentence);
    }
    if (coverage->rolled_days + coverage->mixed_days == 0)
        return;
    if (coverage->rolled_days)
        document_note(document, "Missing, and so rolled from the region's climate: %s.",
                      counted(coverage->rolled_days, "whole day").text);
    if (coverage->mixed_days)
        document_note(document,
                      "On %s the high, the low or the precipitation is missing, and is rolled to "
                      "fit the rest.",
                      counted(coverage->mixed_days, "day").text);
    if (!coverage->region->climate)
        document_command(document, "For a climate to match", "history fit", "station", station,
                         "as", "NAME");
}

char *record_end_sentence(const Station *station)
{
    return g_strdup_printf("the record of %s ends on %s, so later days are rolled from the climate",
                           station->name, date_text(CALENDAR_GREGORIAN, station->last).text);
}

GError *no_coverage_warning(const ReplayCoverage *coverage)
{
    const Station *station = coverage->station;
    GError *warning = g_error_new(
        MUDMARCH_ERROR, ERROR_REFUSED,
        "%s has no temperature or precipitation in the year from %s, so the weather of %s will be "
        "rolled. Its record runs from %s to %s.",
        station->name, date_text(CALENDAR_GREGORIAN, coverage->months[0].first_in_record).text,
        coverage->region->name, date_text(CALENDAR_GREGORIAN, station->first).text,
        date_text(CALENDAR_GREGORIAN, station->last).text);
    error_advise(
        &warning, "Choose a year of it with: {}",
        COMMAND_LINE("region set", "region", coverage->region->name, "replay-year", "YEAR"));
    return warning;
}

char *dry_days_sentence(const char *station, Years years)
{
    return g_strdup_printf("%s noted no dry day in %s, only gaps, so those gaps are read as dry",
                           station, years_text(years).text);
}
