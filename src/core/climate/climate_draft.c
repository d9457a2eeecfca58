#include "climate_draft.h"

#include <math.h>

#include "mudmarch/core/climate/fit.h"
#include "mudmarch/core/weather/local_climate.h"

enum { ENOUGH_DAYS = 15 /* to make a matrix row from */ };

/* One month's rows on their way into a book. */
typedef struct {
    const ClimateDraft *draft;
    int month;
    const char *season;
    const MonthSurvey *seen;
    Rulebook *book;
    Problems *problems;
} MonthWriter;

static char *season_name(const char *climate, int month)
{
    g_autofree char *name = g_strdup_printf("%s-%.3s", climate, month_name(month + 1));
    return word_fold(name);
}

static void add_row(const MonthWriter *writer, const SheetSpec *table, const char *const *cells)
{
    sheet_add_row(rulebook_sheet(writer->book, table), (Origin){"the fit"}, cells,
                  writer->problems);
}

#define ADD_ROW(writer, table, ...) add_row(writer, table, (const char *const[]){__VA_ARGS__})

/* The faces are named for what mostly falls in the month, though the thermometer decides. */
static int bands_for(const MonthWriter *writer, const double weights[FALL_COUNT],
                     Band bands[FALL_COUNT])
{
    return share_faces(
        weights, 10 * month_mean(writer->seen) <= writer->draft->record->figures->freezing, bands);
}

static void add_month_falls(const MonthSurvey *seen, double days, double weights[FALL_COUNT])
{
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        weights[condition_fall(condition)] += days * month_share(seen, condition);
}

static void write_chart(const MonthWriter *writer)
{
    double weights[FALL_COUNT] = {0};
    add_month_falls(writer->seen, 1, weights);
    Band bands[FALL_COUNT];
    int count = bands_for(writer, weights, bands);
    for (const Band *band = bands; band < bands + count; band++)
        ADD_ROW(writer, &CHART_TABLE, writer->season, phrase("%d", band->low).text,
                phrase("%d", band->high).text, CONDITIONS.words[band->result]);
}

/* An extreme has no row, and so reads as a steady fall. */
static void write_what_follows(const MonthWriter *writer, Condition from)
{
    const MonthSurvey *seen = writer->seen;
    Fall fall = condition_fall(from);
    double weights[FALL_COUNT], days = 0;
    for (Fall to = 0; to < FALL_COUNT; to++) {
        weights[to] =
            seen->after[fall][to] + (fall == FALL_STEADY ? seen->after[FALL_EXTREME][to] : 0);
        days += weights[to];
    }
    /* One day's worth of the month's chart, lest two wet days running mean wet for ever. */
    if (days < ENOUGH_DAYS)
        add_month_falls(seen, 1, weights);
    weights[FALL_NONE] /= writer->draft->wetter[writer->month][fall != FALL_NONE];

    Band bands[FALL_COUNT];
    int count = bands_for(writer, weights, bands);
    for (const Band *band = bands; band < bands + count; band++)
        ADD_ROW(writer, &MATRIX_TABLE, writer->season, CONDITIONS.words[from], NULL,
                phrase("%d", band->low).text, phrase("%d", band->high).text,
                CONDITIONS.words[band->result]);
}

static Phrase decimals(double value, int places)
{
    double scale = pow(10, places);
    return isnan(value) ? (Phrase){""} : number_text((double)lround(value * scale) / scale);
}

static void write_season(const MonthWriter *writer)
{
    double fog = writer->seen->fog.count >= ENOUGH_DAYS
                     ? average_of(writer->seen->fog)
                     : FOG_BY_WET_SHARE * month_wet_share(writer->seen);
    ADD_ROW(writer, &SEASON_TABLE, writer->season, writer->season, "0", decimals(100 * fog, 0).text,
            writer->season);
}

static void write_measures(const MonthWriter *writer)
{
    const ClimateDraft *draft = writer->draft;
    const MonthShape *shape = &draft->shapes[writer->month];
    double cloud = writer->seen->cloud.count >= ENOUGH_DAYS
                       ? average_of(writer->seen->cloud)
                       : usual_cloud(month_wet_share(writer->seen));
    Memory memory = memory_for(shape->correlation, SEASON_DAYS, shape->season_variance);
    g_auto(GStrv) curves = g_new0(char *, CURVE_COUNT + 1);
    for (CurveKind kind = 0; kind < CURVE_COUNT; kind++)
        curves[kind] = curve_text(&shape->curves[kind]);
    ADD_ROW(writer, &CLIMATE_TABLE, draft->name, phrase("%d", writer->month + 1).text,
            writer->season, decimals(month_mean(writer->seen), 2).text,
            decimals(MIN(month_range(writer->seen), 30), 1).text, decimals(shape->spread, 1).text,
            decimals(shape->shift, 2).text, decimals(memory.persistence, 3).text, NULL,
            decimals(draft->winds[writer->month], 1).text, decimals(draft->melt_rate, 2).text,
            "yes", decimals(cloud, 1).text, decimals(100 * memory.lasting, 0).text,
            decimals(draft->spells_percent, 1).text, curves[CURVE_DRY_MEAN], curves[CURVE_WET_MEAN],
            curves[CURVE_DRY_RANGE], curves[CURVE_WET_RANGE], curves[CURVE_RANGE_SCATTER],
            curves[CURVE_AMOUNT]);
}

static int remove_rows(Sheet *sheet, const char *name)
{
    int before = sheet_count(sheet);
    for (int i = before - 1; i >= 0; i--)
        if (g_str_equal(form_text(sheet_row(sheet, i), sheet->spec->columns[0].name), name))
            g_ptr_array_remove_index(sheet->rows, i);
    return before - sheet_count(sheet);
}

bool climate_remove(Rulebook *book, const char *name)
{
    static const SheetSpec *const MONTHLY[] = {&SEASON_TABLE, &CHART_TABLE, &MATRIX_TABLE};
    int removed = remove_rows(rulebook_sheet(book, &CLIMATE_TABLE), name);
    for (int month = 0; month < MONTHS; month++) {
        g_autofree char *season = season_name(name, month);
        for (size_t i = 0; i < G_N_ELEMENTS(MONTHLY); i++)
            removed += remove_rows(rulebook_sheet(book, MONTHLY[i]), season);
    }
    return removed > 0;
}

void draft_write(const ClimateDraft *draft, Rulebook *book, Problems *problems)
{
    climate_remove(book, draft->name);
    for (int month = 0; month < MONTHS; month++) {
        g_autofree char *season = season_name(draft->name, month);
        MonthWriter writer = {draft, month, season, &draft->record->months[month], book, problems};
        write_chart(&writer);
        for (Condition from = 0; from < CONDITION_COUNT; from++)
            if (from == condition_without_extreme(from))
                write_what_follows(&writer, from);
        write_season(&writer);
        write_measures(&writer);
    }
}
