#include "record_rows.h"

#include <string.h>

#include "mudmarch/core/limits.h"
#include "record_dates.h"
#include "record_dly.h"
#include "record_gauges.h"
#include "record_parcels.h"

enum { ROWS_BETWEEN_REPORTS = 16 * 1024, MOST_DOUBTFUL_ROWS = 1000 * 1000 };

typedef struct {
    Reading *reading;
    const Layout *layout;
    GArray *gauges;
    GHashTable *gauge_by_element; /* where each row names its own measure */
    Dating dating;
    GArray *doubtful; /* Observation, until a later date shows whether the day comes first */
    GHashTable *watched;
    Packer packer;
} Rows;

/* What a row's cells came to. */
typedef struct {
    Observation observation;
    bool filled, watched, faulted;
} Row;

static bool place_error(const TableRow *row, const char *heading, GError **error)
{
    g_prefix_error(error, "%s line %d: %s%s", row->origin.file, row->origin.line,
                   heading ? heading : "", heading ? ": " : "");
    return false;
}

static bool take_cell(Rows *rows, Gauge *gauge, const TableRow *cells, Row *row, GError **error)
{
    RecordFile *file = rows->reading->file;
    int tenths;
    CellKind kind = gauge_read(gauge, cells, &tenths, error);
    row->filled |= kind != CELL_MISSING;
    if (kind == CELL_VALUE) {
        row->watched |= gauge->role >= ROLE_FOG_SIGN;
        if (gauge->role < ROLE_DATE || (gauge->role == ROLE_FOG_SIGN && tenths))
            row->observation.values[gauge->measure] = tenths;
    } else if (kind == CELL_FLAGGED) {
        file->flagged++;
    } else if (kind == CELL_IMPOSSIBLE && !row->faulted) {
        const char *text = table_cell(cells, gauge->at);
        omissions_add(&file->impossible, cells->origin, "%.20s cannot be the %s%s%s",
                      text + strspn(text, " "), OBSERVED[gauge->measure].words,
                      gauge->unit.name ? " in " : "", gauge->unit.name ? gauge->unit.name : "");
        row->faulted = true;
    }
    return kind != CELL_WRONG || place_error(cells, gauge->heading, error);
}

static bool take_cells(Rows *rows, const TableRow *cells, Row *row, GError **error)
{
    for (int i = 0; i < OBSERVED_COUNT; i++)
        row->observation.values[i] = UNKNOWN;
    if (rows->gauge_by_element) {
        const char *element = table_cell(cells, rows->layout->at[ROLE_ELEMENT]);
        Gauge *gauge = g_hash_table_lookup(rows->gauge_by_element, element);
        return !gauge || take_cell(rows, gauge, cells, row, error);
    }
    for (guint i = 0; i < rows->gauges->len; i++)
        if (!take_cell(rows, &g_array_index(rows->gauges, Gauge, i), cells, row, error))
            return false;
    return true;
}

static void note_watched(Rows *rows, const Observation *observation)
{
    WatchedYear watched = {observation->station,
                           date_from_day(CALENDAR_GREGORIAN, observation->day).year};
    if (g_hash_table_add(rows->watched,
                         GINT_TO_POINTER(watched.year * MAX_STATIONS + watched.station)))
        g_array_append_val(rows->reading->file->watched, watched);
}

static bool pack(Rows *rows, const Observation *observation, GError **error)
{
    dating_note_step(&rows->dating, observation->day);
    return packer_add(&rows->packer, observation, error);
}

static bool refuse_doubtful(Rows *rows, GError **error)
{
    return refuse_field(rows->reading->options, "date-order", error,
                        "%s line %d: the date could have the day or the month first, and no other "
                        "shows which. Add --date-order dmy or --date-order mdy",
                        rows->packer.source, g_array_index(rows->doubtful, Observation, 0).line);
}

static bool pack_doubtful(Rows *rows, GError **error)
{
    if (rows->doubtful->len == 0 || rows->dating.order == ORDER_OPEN)
        return true;
    for (guint i = 0; i < rows->doubtful->len; i++) {
        Observation *held = &g_array_index(rows->doubtful, Observation, i);
        held->day = dating_settle(&rows->dating, held->day);
        if (!pack(rows, held, error))
            return false;
    }
    g_array_set_size(rows->doubtful, 0);
    return true;
}

static bool count_row(Reading *reading, GError **error)
{
    const RecordSink *sink = reading->sink;
    if (reading->file->rows >= MAX_RECORD_ROWS)
        return refuse(error,
                      "%s is over the limit of %d rows. Split it, or choose stations with --only",
                      reading->file->path, MAX_RECORD_ROWS);
    return ++reading->rows_seen % ROWS_BETWEEN_REPORTS != 0 ||
           sink->progress(package_position(reading->package), package_size(reading->package),
                          sink->context, error);
}

/* A short row is most likely a note, but is listed in case it is a day that was cut short. */
static void pass_over(Rows *rows, const TableRow *cells)
{
    if (cells->count < rows->layout->header.width && *cells->cells[0] && !rows->gauge_by_element)
        omissions_add(&rows->reading->file->remarks, cells->origin, "%.40s", cells->cells[0]);
    if (rows->dating.order == ORDER_OPEN && !rows->gauge_by_element)
        rows->dating.order = date_order_shown(table_cell(cells, rows->layout->at[ROLE_DATE]));
}

static bool file_row(Rows *rows, const TableRow *cells, Row *row, GError **error)
{
    Observation *observation = &row->observation;
    bool doubtful;
    rows->reading->file->rows++;
    if (!roster_find(rows->reading->roster, cells, &observation->station, error) ||
        !dating_read(&rows->dating, cells, &observation->day, &doubtful, error))
        return place_error(cells, NULL, error);
    if (row->watched)
        note_watched(rows, observation);
    if (doubtful)
        return g_array_append_vals(rows->doubtful, observation, 1)->len < MOST_DOUBTFUL_ROWS ||
               refuse_doubtful(rows, error);
    return pack_doubtful(rows, error) && pack(rows, observation, error);
}

static bool take_row(const TableRow *cells, void *context, GError **error)
{
    Rows *rows = context;
    const TableHeader *header = &rows->layout->header;
    if (!count_row(rows->reading, error))
        return false;
    if (table_is_comment(header, cells))
        return true;
    const char *fault = table_misalignment(header, cells);
    if (fault)
        return refuse(error, "%s line %d: %s", cells->origin.file, cells->origin.line, fault);
    if (!roster_wants(rows->reading->roster, cells))
        return true;

    Row row = {.observation.line = cells->origin.line};
    if (!take_cells(rows, cells, &row, error))
        return false;
    if (!row.filled)
        pass_over(rows, cells);
    return !row.filled || file_row(rows, cells, &row, error);
}

/* Twelve days look like a year of months if --date-order says so, and then the umpire knows. */
static bool check_is_daily(const Rows *rows, GError **error)
{
    int fewest_months = form_has(rows->reading->options, "date-order") ? MONTHS : MONTHS / 2;
    return rows->dating.daily_steps > 0 || rows->dating.monthly_steps < fewest_months ||
           layout_refuse_not_daily(rows->packer.source, "monthly", error);
}

static bool finish(Rows *rows, GError **error)
{
    return pack_doubtful(rows, error) &&
           (rows->doubtful->len == 0 || refuse_doubtful(rows, error)) &&
           check_is_daily(rows, error) && packer_send(&rows->packer, error);
}

static GHashTable *index_elements(GArray *gauges)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < gauges->len; i++) {
        Gauge *gauge = &g_array_index(gauges, Gauge, i);
        g_hash_table_insert(index, g_ascii_strup(gauge->heading, -1), gauge);
    }
    return index;
}

static void add_once(GPtrArray *texts, const char *text)
{
    if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_ptr_array_add(texts, g_strdup(text));
}

static void describe_table(const Rows *rows)
{
    RecordFile *file = rows->reading->file;
    const Form *facts = rows->layout->format->facts;
    g_autofree char *units = gauges_units(rows->gauges);
    g_autofree char *words =
        g_strconcat(form_text(facts, "format"), *units ? ", in " : "", units,
                    rows->dating.calendar == CALENDAR_JULIAN ? ", with Julian dates" : "", NULL);
    add_once(file->readings, words);
    bool is_users_own =
        g_str_equal(form_text(facts, "columns"), "plain") && !form_has(facts, "calendar");
    for (guint i = 0; is_users_own && i < rows->layout->unused->len; i++)
        add_once(file->unused, rows->layout->unused->pdata[i]);
}

static Dating dating_for(const Reading *reading, const Layout *layout)
{
    Calendar usual = form_has(layout->format->facts, "calendar") ? reading->campaign_calendar
                                                                 : CALENDAR_GREGORIAN;
    return (Dating){layout, form_int(reading->options, "calendar", usual),
                    form_int(reading->options, "date-order", ORDER_OPEN)};
}

bool rows_read(Reading *reading, Input *input, const Layout *layout, GError **error)
{
    g_autoptr(GArray) gauges = gauges_new(layout, input_name(input), reading->options, error);
    if (!gauges)
        return false;
    g_autoptr(GHashTable) elements =
        layout_has(layout, ROLE_ELEMENT) ? index_elements(gauges) : NULL;
    g_autoptr(GArray) doubtful = g_array_new(FALSE, FALSE, sizeof(Observation));
    g_autoptr(GHashTable) watched = g_hash_table_new(NULL, NULL);
    Rows rows = {reading,
                 layout,
                 gauges,
                 elements,
                 dating_for(reading, layout),
                 doubtful,
                 watched,
                 {reading->file, reading->sink, input_name(input)}};
    describe_table(&rows);
    bool done =
        (layout->fixed_width ? dly_read(input, elements, take_row, &rows, error)
                             : table_read(input, &layout->header, take_row, &rows, error)) &&
        finish(&rows, error);
    packer_clear(&rows.packer);
    return done;
}
