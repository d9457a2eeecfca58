#include "climate_draft.h"

#include <math.h>

#include "mudmarch/core/climate/fit.h"

enum {
    FIT_DIE = 1000,  /* a d100 has no face small enough for a blizzard every other year */
    ENOUGH_DAYS = 15 /* to make a matrix row from */
};

/* For a record that does not note fog: damp places have more of it. */
#define FOG_BY_WET_SHARE 0.25

/* The weight of each result. */
typedef struct {
    double of[CONDITION_COUNT];
    double total;
} Odds;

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

static Odds odds_plus(Odds odds, const int days[CONDITION_COUNT], double weight)
{
    for (Condition result = 0; result < CONDITION_COUNT; result++) {
        odds.of[result] += days[result] * weight;
        odds.total += days[result] * weight;
    }
    return odds;
}

static Odds odds_from(const int days[CONDITION_COUNT])
{
    return odds_plus((Odds){0}, days, 1);
}

/* Shares out the die's faces, and returns how many results got any. */
static int share_faces(Odds odds, Band bands[CONDITION_COUNT])
{
    int count = 0, used = 0;
    double so_far = 0;
    for (Condition result = 0; result < CONDITION_COUNT; result++) {
        so_far += odds.of[result];
        int high = (int)lround(FIT_DIE * so_far / odds.total);
        if (high > used)
            bands[count++] = (Band){used + 1, high, result};
        used = high;
    }
    return count;
}

static void write_chart(const MonthWriter *writer)
{
    Band bands[CONDITION_COUNT];
    int count = share_faces(odds_from(writer->seen->tally.conditions), bands);
    for (const Band *band = bands; band < bands + count; band++)
        ADD_ROW(writer, &CHART_TABLE, writer->season, phrase("%d", band->low).text,
                phrase("%d", band->high).text, CONDITIONS.words[band->result]);
}

static Odds tuned(const MonthWriter *writer, Condition from, Odds odds)
{
    const ClimateDraft *draft = writer->draft;
    odds.total = 0;
    for (Condition to = 0; to < CONDITION_COUNT; to++) {
        bool spell_lasts = condition_is_wet(from) == condition_is_wet(to);
        odds.of[to] *=
            draft->months[writer->month].weights[to] * (spell_lasts ? draft->stickiness : 1);
        odds.total += odds.of[to];
    }
    return odds;
}

static void write_matrix_row(const MonthWriter *writer, Condition from, Gate gate, Odds odds)
{
    Band bands[CONDITION_COUNT];
    int count = share_faces(tuned(writer, from, odds), bands);
    for (const Band *band = bands; band < bands + count; band++)
        ADD_ROW(writer, &MATRIX_TABLE, writer->season, CONDITIONS.words[from],
                gate == GATE_ANY ? NULL : GATES.words[gate], phrase("%d", band->low).text,
                phrase("%d", band->high).text, CONDITIONS.words[band->result]);
}

static void write_what_follows(const MonthWriter *writer, Condition from)
{
    const MonthSurvey *seen = writer->seen;
    Odds bare = odds_from(seen->after_bare[from]), wintry = odds_from(seen->after_wintry[from]);
    Odds both = odds_plus(bare, seen->after_wintry[from], 1);
    if (bare.total >= ENOUGH_DAYS && wintry.total >= ENOUGH_DAYS) {
        write_matrix_row(writer, from, GATE_ANY, bare);
        write_matrix_row(writer, from, GATE_WINTRY, wintry);
    } else if (both.total >= ENOUGH_DAYS) {
        write_matrix_row(writer, from, GATE_ANY, both);
    } else if (both.total > 0 || from == condition_without_extreme(from)) {
        /* One day's worth of the month's chart, lest two hot days running mean hot for ever. */
        write_matrix_row(writer, from, GATE_ANY,
                         odds_plus(both, seen->tally.conditions, 1.0 / seen->tally.days));
    }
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
    const MonthDraft *month = &writer->draft->months[writer->month];
    ADD_ROW(writer, &CLIMATE_TABLE, writer->draft->name, phrase("%d", writer->month + 1).text,
            writer->season, decimals(month_mean(writer->seen), 1).text,
            decimals(month->range, 1).text, decimals(month->spread, 1).text,
            decimals(month->shift, 2).text, decimals(month->persistence, 2).text,
            decimals(100 * month->amount, 0).text, decimals(month->wind, 1).text,
            decimals(writer->draft->melt_rate, 2).text, "yes");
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
            write_what_follows(&writer, from);
        write_season(&writer);
        write_measures(&writer);
    }
}
