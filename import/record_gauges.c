#include "record_gauges.h"

#include <math.h>
#include <string.h>

enum { MOST_DIGITS = 15, VERDICTS_KEPT = 1000, MEMO_BITS = 12 };
static const guint64 GOLDEN_RATIO = 0x9E3779B97F4A7C15; /* multiplying by it scatters keys well */

struct Memo {
    guint64 bytes; /* of a cell */
    CellKind kind;
    int tenths;
};

static void gauge_clear(gpointer data)
{
    Gauge *gauge = data;
    g_ptr_array_unref(gauge->missing_words);
    g_array_unref(gauge->missing_numbers);
    g_clear_pointer(&gauge->failed, g_regex_unref);
    g_hash_table_unref(gauge->verdicts);
    g_free(gauge->memos);
}

static void add_missing_marks(Gauge *gauge, const Form *rule)
{
    g_auto(GStrv) marks = rule_list(rule, "missing");
    for (char **mark = marks; *mark; mark++) {
        double number;
        if (number_parse(*mark, -G_MAXINT, G_MAXINT, &number, NULL))
            g_array_append_val(gauge->missing_numbers, number);
        else
            g_ptr_array_add(gauge->missing_words, g_strdup(*mark));
    }
}

static Gauge gauge_for(const Layout *layout, const Column *column)
{
    Gauge gauge = {
        .role = column->role,
        .measure = column->role < ROLE_DATE ? (Observed)column->role : OBSERVED_FOG,
        .heading = column->heading,
        .at = column->at,
        .flag_at = column->flag_at,
        .missing_words = g_ptr_array_new_with_free_func(g_free),
        .missing_numbers = g_array_new(FALSE, FALSE, sizeof(double)),
        .trace = NAN,
        .comma_is_decimal = layout->header.separator == ';',
        .verdicts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .memos = g_new0(Memo, 1 << MEMO_BITS),
    };
    add_missing_marks(&gauge, layout->format->facts);
    if (!column->rule)
        return gauge;
    add_missing_marks(&gauge, column->rule);
    gauge.trace = g_ascii_strtod(form_text_or(column->rule, "trace", "nan"), NULL);
    if (column->flag_at >= 0)
        gauge.failed = g_regex_new(form_text(column->rule, "failed"), G_REGEX_RAW, 0, NULL);
    return gauge;
}

/* The unit that the heading or the format states, or NULL. */
static const char *stated_unit(const Column *column, Observed measure)
{
    const char *unit = column->rule ? form_text(column->rule, "unit") : NULL;
    if (measure == OBSERVED_FOG)
        return unit ? unit : "yes/no";
    return column->unit ? column->unit : unit;
}

static const char *chosen_unit(const Column *column, Observed measure, UnitSystem system)
{
    const char *usual = record_unit_usual(system, measure);
    return column->rule ? form_text_or(column->rule, UNIT_SYSTEMS.words[system], usual) : usual;
}

static bool refuse_unstated(const Layout *layout, const Column *column, const char *file,
                            Form *options, GError **error)
{
    return refuse_field(options, "units", error,
                        "%s does not say what units \"%s\" is in. Add --units metric or --units "
                        "imperial. %s",
                        file, column->heading,
                        form_text_or(layout->format->facts, "ask",
                                     "Metric is °C, mm, snow in cm and km/h; imperial is °F, "
                                     "inches and mph"));
}

static bool agrees(UnitSystem chosen, UnitSystem stated)
{
    return chosen == stated || (chosen == SYSTEM_METRIC && stated == SYSTEM_TENTHS);
}

GArray *gauges_new(const Layout *layout, const char *file, Form *options, GError **error)
{
    g_autoptr(GArray) gauges = g_array_new(FALSE, FALSE, sizeof(Gauge));
    g_array_set_clear_func(gauges, gauge_clear);
    UnitSystem system = form_int(options, "units", SYSTEM_UNSTATED);
    bool choice_fits = system == SYSTEM_UNSTATED, choice_clashes = false;
    for (guint i = 0; i < layout->columns->len; i++) {
        const Column *column = &g_array_index(layout->columns, Column, i);
        Gauge gauge = gauge_for(layout, column);
        const char *unit = stated_unit(column, gauge.measure);
        if (unit || system != SYSTEM_UNSTATED)
            record_unit_find(unit ? unit : chosen_unit(column, gauge.measure, system),
                             gauge.measure, &gauge.unit);
        g_array_append_val(gauges, gauge);
        if (!unit && system == SYSTEM_UNSTATED) {
            refuse_unstated(layout, column, file, options, error);
            return NULL;
        }
        choice_fits |= !unit || agrees(system, gauge.unit.system);
        choice_clashes |= gauge.unit.system != SYSTEM_UNSTATED;
    }
    if (choice_fits || !choice_clashes)
        return g_steal_pointer(&gauges);
    g_autofree char *units = gauges_units(gauges);
    (void)refuse_field(options, "units", error,
                       "%s states its own units (%s), which are not %s. Leave out --units", file,
                       units, UNIT_SYSTEMS.words[system]);
    return NULL;
}

char *gauges_units(const GArray *gauges)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (Observed measure = 0; measure < OBSERVED_COUNT; measure++)
        for (guint i = 0; i < gauges->len; i++) {
            const Gauge *gauge = &g_array_index(gauges, Gauge, i);
            gpointer name = (gpointer)gauge->unit.name;
            if (gauge->measure == measure && name && !g_ptr_array_find(names, name, NULL))
                g_ptr_array_add(names, name);
        }
    return g_strjoinv(", ", (char **)names->pdata);
}

/* Nearly every cell is digits with a decimal mark. */
static bool read_quickly(const Gauge *gauge, const char *text, double *number)
{
    static const double TENS[MOST_DIGITS + 1] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const char *start = text + (*text == '-'), *at = start;
    guint64 digits = 0;
    for (; *at >= '0' && *at <= '9'; at++)
        digits = digits * 10 + (*at - '0');
    const char *mark = at;
    if (*at == '.' || *at == ',')
        for (at++; *at >= '0' && *at <= '9'; at++)
            digits = digits * 10 + (*at - '0');
    long decimals = MAX(0, at - mark - 1);
    bool may_be_thousands = *mark == ',' && decimals == 3 && !gauge->comma_is_decimal;
    if (*at || mark == start || at - start > MOST_DIGITS || may_be_thousands)
        return false;
    *number = (double)(start == text ? (gint64)digits : -(gint64)digits) / TENS[decimals];
    return true;
}

static bool is_among(const char *text, const char *const *words, guint count)
{
    for (guint i = 0; i < count; i++)
        if (g_ascii_strcasecmp(text, words[i]) == 0)
            return true;
    return false;
}

static CellKind read_slowly(const Gauge *gauge, const char *cell, double *number, GError **error)
{
    static const char *const TRACES[] = {"T", "tr", "trace"};
    static const char *const NOES[] = {"no", "n", "false"}, *const YESES[] = {"yes", "y", "true"};
    g_autofree char *text = text_clean(cell);
    const GPtrArray *missing = gauge->missing_words;
    if (!*text || is_among(text, (const char *const *)missing->pdata, missing->len))
        return CELL_MISSING;

    bool is_fog = gauge->measure == OBSERVED_FOG;
    bool falls = gauge->measure == OBSERVED_PRECIP || gauge->measure == OBSERVED_SNOW;
    *number = is_fog && is_among(text, YESES, G_N_ELEMENTS(YESES));
    if (*number || (is_fog && is_among(text, NOES, G_N_ELEMENTS(NOES))) ||
        (falls && is_among(text, TRACES, G_N_ELEMENTS(TRACES))))
        return CELL_VALUE;

    /* What is possible settles "1,234". Anything else out of range is for the caller to drop. */
    double most = OBSERVED[gauge->measure].max / gauge->unit.scale + gauge->unit.zero;
    bool read = number_parse(text, -most, most, number, NULL) ||
                number_parse(text, -G_MAXDOUBLE, G_MAXDOUBLE, number, error);
    return read ? CELL_VALUE : CELL_WRONG;
}

static bool has_failed(Gauge *gauge, const char *flag)
{
    gpointer verdict;
    if (g_hash_table_lookup_extended(gauge->verdicts, flag, NULL, &verdict))
        return verdict != NULL;
    bool failed = g_regex_match(gauge->failed, flag, 0, NULL);
    if (g_hash_table_size(gauge->verdicts) < VERDICTS_KEPT)
        g_hash_table_insert(gauge->verdicts, g_strdup(flag), GINT_TO_POINTER(failed));
    return failed;
}

static bool means_missing(const Gauge *gauge, double number)
{
    for (guint i = 0; i < gauge->missing_numbers->len; i++)
        if (number == g_array_index(gauge->missing_numbers, double, i))
            return true;
    return false;
}

/* What the text says, whatever its flag. */
static CellKind read_text(const Gauge *gauge, const char *text, int *tenths, GError **error)
{
    text += strspn(text, " ");
    double number;
    CellKind kind =
        read_quickly(gauge, text, &number) ? CELL_VALUE : read_slowly(gauge, text, &number, error);
    if (kind != CELL_VALUE)
        return kind;
    if (means_missing(gauge, number))
        return CELL_MISSING;

    double exact = number == gauge->trace ? 0 : (number - gauge->unit.zero) * gauge->unit.scale;
    const ObservedKind *bounds = &OBSERVED[gauge->measure];
    if (exact <= bounds->min - 0.5 || exact >= bounds->max + 0.5 ||
        (gauge->unit.whole && number != (int)number))
        return CELL_IMPOSSIBLE;
    /* The nudge rounds 0.35 as it was written, and not as the double just below it. */
    *tenths = CLAMP((int)(exact + copysign(0.5000001, exact)), bounds->min, bounds->max);
    return CELL_VALUE;
}

/* A column repeats a few hundred short texts, and looking one up is quicker than reading it. */
static CellKind recall(Gauge *gauge, const char *text, int *tenths, GError **error)
{
    guint64 bytes = 0;
    size_t length = 0;
    for (; text[length]; length++)
        bytes = bytes << 8 | (guchar)text[length];
    if (length > sizeof bytes)
        return read_text(gauge, text, tenths, error);
    Memo *memo = &gauge->memos[bytes * GOLDEN_RATIO >> (64 - MEMO_BITS)];
    if (memo->bytes != bytes) {
        memo->bytes = bytes;
        memo->kind = read_text(gauge, text, &memo->tenths, error);
    }
    *tenths = memo->tenths;
    return memo->kind;
}

CellKind gauge_read(Gauge *gauge, const TableRow *row, int *tenths, GError **error)
{
    const char *text = table_cell(row, gauge->at);
    CellKind kind = *text ? recall(gauge, text, tenths, error) : CELL_MISSING;
    bool has_number = kind == CELL_VALUE || kind == CELL_IMPOSSIBLE;
    return gauge->failed && has_number && has_failed(gauge, table_cell(row, gauge->flag_at))
               ? CELL_FLAGGED
               : kind;
}
