#include "record_rows.h"

#include <string.h>

#include "batches.h"
#include "cell_parser.h"
#include "mudmarch/base/limits.h"
#include "record_dates.h"
#include "record_dly.h"

enum { ROWS_BETWEEN_REPORTS = 16 * 1024, MOST_DOUBTFUL_ROWS = 1000 * 1000 };

typedef struct {
    RecordReader *reader;
    const Layout *layout;
    GArray *parsers;
    GHashTable *parser_by_element; /* where each row names its own measure */
    DateReader dates;
    GArray *doubtful; /* Observation, until a later date shows whether the day comes first */
    GHashTable *watched;
    GHashTable *claims; /* by station, day and measure, the first of its rival parsers to give it */
    BatchBuilder builder;
} Rows;

/* What a row's cells came to. */
typedef struct {
    Observation observation;
    CellParser *rival; /* that gave its value, if it has rivals */
    bool filled, watched, faulted;
} Row;

static bool place_error(const TableRow *row, const char *heading, GError **error)
{
    g_prefix_error(error, "%s line %d: %s%s", row->origin.file, row->origin.line,
                   heading ? heading : "", heading ? ": " : "");
    return false;
}

/* No option chooses the unit of cloud. */
static const char *hint_for(const CellParser *parser)
{
    bool assumed = g_strcmp0(parser->unit.name, OBSERVED[OBSERVED_CLOUD].own_unit) == 0;
    return assumed ? ", unless its heading ends in % or tenths" : "";
}

static bool take_cell(Rows *rows, CellParser *parser, const TableRow *cells, Row *row,
                      GError **error)
{
    RecordFile *file = rows->reader->file;
    int tenths;
    CellKind kind = cell_parser_read(parser, cells, &tenths, error);
    row->filled |= kind != CELL_MISSING;
    if (kind == CELL_VALUE) {
        row->rival = parser->has_rivals ? parser : NULL;
        row->watched |= parser->role >= ROLE_FOG_SIGN;
        if (parser->role < ROLE_DATE || (parser->role == ROLE_FOG_SIGN && tenths))
            row->observation.values[parser->measure] = tenths;
    } else if (kind == CELL_FLAGGED) {
        file->flagged++;
    } else if (kind == CELL_IMPOSSIBLE && !row->faulted) {
        const char *text = table_cell(cells, parser->at);
        omissions_add(&file->impossible, cells->origin, "%.20s cannot be the %s%s%s%s",
                      text + strspn(text, " "), OBSERVED[parser->measure].words,
                      parser->unit.name ? " in " : "", parser->unit.name ? parser->unit.name : "",
                      hint_for(parser));
        row->faulted = true;
    }
    return kind != CELL_WRONG || place_error(cells, parser->heading, error);
}

static bool take_cells(Rows *rows, const TableRow *cells, Row *row, GError **error)
{
    for (int i = 0; i < OBSERVED_COUNT; i++)
        row->observation.values[i] = UNKNOWN;
    if (rows->parser_by_element) {
        const char *element = table_cell(cells, rows->layout->at[ROLE_ELEMENT]);
        CellParser *parser = g_hash_table_lookup(rows->parser_by_element, element);
        return !parser || take_cell(rows, parser, cells, row, error);
    }
    for (guint i = 0; i < rows->parsers->len; i++)
        if (!take_cell(rows, &g_array_index(rows->parsers, CellParser, i), cells, row, error))
            return false;
    return true;
}

static void note_watched(Rows *rows, const Observation *observation)
{
    WatchedYear watched = {observation->station,
                           date_from_day(CALENDAR_GREGORIAN, observation->day).year};
    if (g_hash_table_add(rows->watched,
                         GINT_TO_POINTER(watched.year * MAX_STATIONS + watched.station)))
        g_array_append_val(rows->reader->file->watched, watched);
}

/* Rival elements measure one thing in different ways, so they may well disagree. */
static bool is_forestalled(Rows *rows, CellParser *parser, const Observation *observation)
{
    gint64 key = ((gint64)observation->day * MAX_STATIONS + observation->station) * OBSERVED_COUNT +
                 parser->measure;
    const CellParser *first = g_hash_table_lookup(rows->claims, &key);
    if (!first)
        g_hash_table_insert(rows->claims, g_memdup2(&key, sizeof key), parser);
    return first && first != parser;
}

static bool pack(Rows *rows, const Observation *observation, GError **error)
{
    date_reader_note_step(&rows->dates, observation->day);
    return batch_builder_add(&rows->builder, observation, error);
}

static bool refuse_doubtful(Rows *rows, GError **error)
{
    return refuse_field(rows->reader->options, "date-order", error,
                        "%s line %d: the date could have the day or the month first, and no other "
                        "shows which.",
                        rows->builder.source, g_array_index(rows->doubtful, Observation, 0).line) ||
           advise(error, "{} or {}", ADD_OPTION("date-order", "dmy"), OPTION("date-order", "mdy"));
}

static bool pack_doubtful(Rows *rows, GError **error)
{
    if (rows->doubtful->len == 0 || rows->dates.order == ORDER_OPEN)
        return true;
    FOR_EACH (Observation, held, rows->doubtful) {
        held->day = date_reader_settle(&rows->dates, held->day);
        if (!pack(rows, held, error))
            return false;
    }
    g_array_set_size(rows->doubtful, 0);
    return true;
}

static bool count_row(RecordReader *reader, GError **error)
{
    const RecordSink *sink = reader->sink;
    if (reader->file->rows >= MAX_RECORD_ROWS)
        return refuse(error, "%s is over the limit of %d rows.", reader->file->name,
                      MAX_RECORD_ROWS) ||
               advise(error, "Split it, or choose stations with {}", OPTION("only"));
    return ++reader->rows_seen % ROWS_BETWEEN_REPORTS != 0 ||
           sink->progress(package_position(reader->package), package_size(reader->package),
                          sink->context, error);
}

/* A short row is most likely a note, but is listed in case it is a day that was cut short. */
static void pass_over(Rows *rows, const TableRow *cells)
{
    if (cells->count < rows->layout->header.width && *cells->cells[0] && !rows->parser_by_element)
        omissions_add(&rows->reader->file->remarks, cells->origin, "%.40s", cells->cells[0]);
    if (rows->dates.order == ORDER_OPEN && !rows->parser_by_element)
        rows->dates.order = date_order_shown(table_cell(cells, rows->layout->at[ROLE_DATE]));
}

static bool file_row(Rows *rows, const TableRow *cells, Row *row, GError **error)
{
    Observation *observation = &row->observation;
    bool doubtful;
    rows->reader->file->rows++;
    if (!roster_find(rows->reader->roster, cells, &observation->station, error) ||
        !date_reader_read(&rows->dates, cells, &observation->day, &doubtful, error))
        return place_error(cells, NULL, error);
    if (row->rival && is_forestalled(rows, row->rival, observation))
        return true;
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
    if (!count_row(rows->reader, error))
        return false;
    if (table_is_comment(header, cells))
        return true;
    const char *fault = table_misalignment(header, cells);
    if (fault)
        return refuse(error, "%s line %d: %s", cells->origin.file, cells->origin.line, fault);
    if (!roster_wants(rows->reader->roster, cells))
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
    int fewest_months = form_has(rows->reader->options, "date-order") ? MONTHS : MONTHS / 2;
    return rows->dates.daily_steps > 0 || rows->dates.monthly_steps < fewest_months ||
           layout_refuse_not_daily(rows->builder.source, "monthly", error);
}

static bool finish(Rows *rows, GError **error)
{
    return pack_doubtful(rows, error) &&
           (rows->doubtful->len == 0 || refuse_doubtful(rows, error)) &&
           check_is_daily(rows, error) && batch_builder_send(&rows->builder, error);
}

static GHashTable *index_elements(GArray *parsers)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int elements[ROLE_COUNT] = {0};
    FOR_EACH (CellParser, parser, parsers) {
        g_hash_table_insert(index, g_ascii_strup(parser->heading, -1), parser);
        elements[parser->role]++;
    }
    FOR_EACH (CellParser, parser, parsers)
        parser->has_rivals = parser->role < ROLE_DATE && elements[parser->role] > 1;
    return index;
}

static void add_once(GPtrArray *texts, const char *text)
{
    if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_ptr_array_add(texts, g_strdup(text));
}

static void describe_table(const Rows *rows)
{
    RecordFile *file = rows->reader->file;
    const Form *facts = rows->layout->format->facts;
    g_autofree char *units = cell_parsers_units(rows->parsers);
    g_autofree char *words =
        g_strconcat(form_text(facts, "format"), *units ? ", in " : "", units,
                    rows->dates.calendar == CALENDAR_JULIAN ? ", with Julian dates" : "", NULL);
    add_once(file->readings, words);
    FOR_EACH (const CellParser, parser, rows->parsers)
        if (is_known(parser->mean_percent))
            add_once(file->conversions,
                     phrase("%d%% of \"%.40s\"", parser->mean_percent, parser->heading).text);
    bool is_users_own =
        g_str_equal(form_text(facts, "columns"), "plain") && !form_has(facts, "calendar");
    for (guint i = 0; is_users_own && i < rows->layout->unused->len; i++)
        add_once(file->unused, rows->layout->unused->pdata[i]);
}

static DateReader dating_for(const RecordReader *reader, const Layout *layout)
{
    Calendar usual = form_has(layout->format->facts, "calendar") ? reader->campaign_calendar
                                                                 : CALENDAR_GREGORIAN;
    return (DateReader){layout, form_int(reader->options, "calendar", usual),
                        form_int(reader->options, "date-order", ORDER_OPEN)};
}

bool rows_read(RecordReader *reader, Input *input, const Layout *layout, GError **error)
{
    g_autoptr(GArray) parsers = cell_parsers_new(layout, input_name(input), reader->options, error);
    if (!parsers)
        return false;
    g_autoptr(GHashTable) elements =
        layout_has(layout, ROLE_ELEMENT) ? index_elements(parsers) : NULL;
    g_autoptr(GArray) doubtful = array_new(Observation);
    g_autoptr(GHashTable) watched = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) claims = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Rows rows = {reader,
                 layout,
                 parsers,
                 elements,
                 dating_for(reader, layout),
                 doubtful,
                 watched,
                 claims,
                 {reader->file, reader->sink, input_name(input)}};
    describe_table(&rows);
    bool done =
        (layout->fixed_width ? dly_read(input, elements, take_row, &rows, error)
                             : table_read(input, &layout->header, take_row, &rows, error)) &&
        finish(&rows, error);
    batch_builder_clear(&rows.builder);
    return done;
}
