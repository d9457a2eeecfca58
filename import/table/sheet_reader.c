#include "mudmarch/import/table/sheet_reader.h"

#include <string.h>

#include "mudmarch/base/limits.h"
#include "mudmarch/core/calendar/date_parse.h"
#include "mudmarch/import/table/table.h"

/* Added to a header's score, so that one with every required column beats any without. */
enum { COMPLETE = 1000 };

/* A spec's columns by every heading that they answer to, folded and without hyphens. */
typedef struct {
    const SheetSpec *spec;
    GHashTable *column_by_heading;
} Headings;

static char *heading_key(const char *heading)
{
    return run_together(heading_fold(heading));
}

static Headings headings_of(const SheetSpec *spec)
{
    Headings headings = {spec, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (const Field *column = spec->columns; column->name; column++) {
        g_auto(GStrv) aliases = g_strsplit(column->aliases ? column->aliases : "", " ", -1);
        for (char **alias = aliases; *alias; alias++)
            g_hash_table_insert(headings.column_by_heading, heading_key(*alias), (gpointer)column);
        g_hash_table_insert(headings.column_by_heading, heading_key(column->name),
                            (gpointer)column);
    }
    return headings;
}

static void headings_clear(Headings *headings)
{
    g_hash_table_unref(headings->column_by_heading);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Headings, headings_clear)

static const Field *column_headed(const Headings *headings, const char *heading)
{
    g_autofree char *key = heading_key(heading);
    return g_hash_table_lookup(headings->column_by_heading, key);
}

static int score_header(const TableRow *row, void *context)
{
    const Headings *headings = context;
    guint64 found = 0, required = 0;
    for (int i = 0; i < row->count; i++) {
        const Field *column = column_headed(headings, row->cells[i]);
        if (column)
            found |= G_GUINT64_CONSTANT(1) << (column - headings->spec->columns);
    }
    for (int i = 0; headings->spec->columns[i].name; i++)
        required |= (guint64)headings->spec->columns[i].required << i;
    return __builtin_popcountll(found) + ((found & required) == required ? COMPLETE : 0);
}

int sheet_match(const Input *input, const SheetSpec *spec)
{
    g_auto(Headings) headings = headings_of(spec);
    g_auto(TableHeader) header = {0};
    int score = table_find_header(input, score_header, &headings, &header);
    return MAX(0, score - COMPLETE);
}

typedef struct {
    Sheet *sheet;
    Problems *problems;
    TableHeader header;
    int rows_seen;
    int *positions;     /* in the file, of each of the spec's columns, or -1 */
    const char **cells; /* of the row in hand, in the spec's order */
} SheetReader;

static char *column_names(const SheetSpec *spec)
{
    GString *names = g_string_new(NULL);
    for (const Field *column = spec->columns; column->name; column++)
        list_append(names, ", ", column->name);
    return g_strdelimit(g_string_free(names, FALSE), "-", '_');
}

/* Passing over a mistyped heading would quietly load the wrong thing. */
static void judge_unknown_heading(SheetReader *reader, const char *heading, Origin origin,
                                  GPtrArray *warnings)
{
    g_autofree char *key = heading_key(heading);
    const Field *columns = reader->sheet->spec->columns;
    for (int i = 0; columns[i].name; i++) {
        g_autofree char *wanted = heading_key(columns[i].name);
        if (reader->positions[i] < 0 && strlen(wanted) > 4 && names_distance(key, wanted) == 1) {
            problems_add(reader->problems, origin,
                         "there is no column \"%s\". Did you mean \"%s\"? If not, rename it",
                         heading, columns[i].name);
            return;
        }
    }
    g_autofree char *names = column_names(reader->sheet->spec);
    if (warnings && *key)
        g_ptr_array_add(warnings, g_error_new(MUDMARCH_ERROR, ERROR_REFUSED,
                                              "%s: the column \"%s\" is not used. These are: %s",
                                              origin.file, heading, names));
}

static void place_columns(SheetReader *reader, const Headings *headings, Origin origin,
                          GPtrArray *warnings)
{
    const Field *columns = reader->sheet->spec->columns;
    char **cells = reader->header.cells;
    for (int i = 0; columns[i].name; i++)
        reader->positions[i] = -1;
    for (int at = 0; cells[at]; at++) {
        const Field *column = column_headed(headings, cells[at]);
        if (column && reader->positions[column - columns] >= 0)
            problems_add(reader->problems, origin, "two columns give the %s. Keep one",
                         column->name);
        else if (column)
            reader->positions[column - columns] = at;
    }
    for (int at = 0; cells[at]; at++)
        if (!column_headed(headings, cells[at]))
            judge_unknown_heading(reader, cells[at], origin, warnings);
    for (int i = 0; columns[i].name; i++)
        if (columns[i].required && reader->positions[i] < 0)
            problems_add(reader->problems, origin, "the header has no \"%s\" column. Add one",
                         columns[i].name);
}

/* Spreadsheets that part cells with semicolons write a thousand as 1.000. */
static void doubt_point(SheetReader *reader, const Field *column, const char *cell, Origin origin)
{
    int grouped;
    if (reader->header.separator == ';' && column->kind == FIELD_NUMBER && strchr(cell, '.') &&
        whole_parse(cell, column->min, column->max, &grouped, NULL) &&
        grouped != g_ascii_strtod(cell, NULL) && !strchr(cell, ','))
        problems_add(
            reader->problems, origin,
            "%s: \"%s\" could be %d or a decimal. Leave out the point, or use a decimal comma",
            column->name, cell, grouped);
}

static bool take_row(const TableRow *row, void *context, GError **error)
{
    SheetReader *reader = context;
    if (++reader->rows_seen > MAX_SHEET_ROWS)
        return refuse(error, "%s is over the limit of %d rows. Split it", row->origin.file,
                      MAX_SHEET_ROWS);
    if (table_is_comment(&reader->header, row))
        return true;
    const char *fault = table_misalignment(&reader->header, row);
    if (fault) {
        problems_add(reader->problems, row->origin, "%s", fault);
        return true;
    }
    bool blank = true;
    for (int i = 0; reader->sheet->spec->columns[i].name; i++) {
        const char *cell = table_cell(row, reader->positions[i]);
        reader->cells[i] = cell + (*cell == '\'' && text_is_formula(cell));
        doubt_point(reader, &reader->sheet->spec->columns[i], cell, row->origin);
        blank &= cell[strspn(cell, " \t")] == '\0';
    }
    if (!blank)
        sheet_add_row(reader->sheet, row->origin, reader->cells, reader->problems);
    return true;
}

void sheet_read(Sheet *sheet, Input *input, Problems *problems, GPtrArray *warnings)
{
    g_auto(Headings) headings = headings_of(sheet->spec);
    g_auto(TableHeader) header = {0};
    if (table_find_header(input, score_header, &headings, &header) == 0) {
        g_autofree char *names = column_names(sheet->spec);
        problems_add(problems, (Origin){input_name(input)},
                     "no header was found. Start with a row that names the columns, from: %s",
                     names);
        return;
    }
    int count = field_count(sheet->spec->columns), problems_before = problems->count;
    g_autofree int *positions = g_new(int, count);
    g_autofree const char **cells = g_new(const char *, count);
    SheetReader reader = {sheet, problems, header, 0, positions, cells};
    place_columns(&reader, &headings, (Origin){input_name(input), header.line}, warnings);
    if (problems->count > problems_before)
        return;

    g_autoptr(GError) error = NULL;
    if (!table_read(input, &header, take_row, &reader, &error))
        problems_take(problems, (Origin){0}, &error);
    sheet_settle_dates(sheet);
}

bool sheet_read_shipped(Sheet *sheet, const char *folder, Problems *problems)
{
    g_autofree char *path = g_strdup_printf("%s/%s.csv", folder, sheet->spec->name);
    const char *text = embedded_text(IMPORT_FILES, path);
    if (!text)
        return false;
    g_autoptr(Input) input = input_from_text(path, text);
    sheet_read(sheet, input, problems, NULL);
    return true;
}
