#include "record_layout.h"

#include <string.h>

#include "record_dly.h"
#include "record_units.h"

enum { LONGEST_UNIT = 16 };

static bool is_sign(Role role)
{
    return role == ROLE_FOG_SIGN || role == ROLE_OTHER_SIGN;
}

static bool holds_values(Role role)
{
    return role < ROLE_DATE || is_sign(role);
}

static void column_clear(gpointer data)
{
    Column *column = data;
    g_free(column->stem);
    g_free(column->unit);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Column, column_clear)

/* Splits the longest unit off the end of the heading that leaves a stem for `role`, or with
 * ROLE_COUNT, a stem that the format knows. */
static Column read_heading(const RecordFormat *format, const char *heading, Role role)
{
    Column column = {role, heading, heading_words(heading), .at = -1, .flag_at = -1};
    column.rule = format_rule(format, column.stem);
    size_t length = strlen(column.stem);
    char *gap = column.stem + length - MIN(length, LONGEST_UNIT);
    for (; !column.rule && !column.unit && (gap = strchr(gap, '-')); gap++) {
        g_autofree char *stem = g_strndup(column.stem, gap - column.stem);
        const Form *rule = format_rule(format, stem);
        Role measure = role == ROLE_COUNT && rule ? rule_role(rule) : role;
        if (measure < ROLE_DATE && record_unit_find(gap + 1, (Observed)measure, &(RecordUnit){0})) {
            column.rule = rule;
            column.unit = g_strdup(gap + 1);
            *gap = '\0';
        }
    }
    if (role == ROLE_COUNT && column.rule)
        column.role = rule_role(column.rule);
    else if (column.rule && rule_role(column.rule) != role) /* --map has given it another use */
        column.rule = NULL;
    return column;
}

typedef struct {
    const RecordFormat *format;
    const ColumnMap *map;
    bool found;
} HeaderMatch;

/* Any line of several cells scores something, so that a refusal can list the file's columns. */
static int score_header(const TableRow *row, void *context)
{
    HeaderMatch *match = context;
    if (match->found)
        return 0;
    guint32 roles = 0;
    for (int i = 0; i < row->count; i++) {
        Role mapped = map_role(match->map, row->cells[i]);
        if (mapped == ROLE_COUNT && (!*row->cells[i] || g_ascii_isdigit(*row->cells[i])))
            continue;
        g_auto(Column) column = read_heading(match->format, row->cells[i], mapped);
        roles |= column.role < ROLE_COUNT ? 1U << column.role : 0;
    }
    match->found =
        (roles & (1U << ROLE_DATE | 1U << ROLE_YEAR)) && (roles & ((1U << ROLE_DATE) - 1));
    return (row->count > 1) + __builtin_popcount(roles) + match->found * ROLE_COUNT;
}

static void find_header(Layout *layout, const Input *input, const ColumnMap *map)
{
    const char *implied = form_text(layout->format->facts, "header");
    if (layout->fixed_width)
        implied = DLY_HEADER;
    if (!implied) {
        table_find_header(input, score_header, &(HeaderMatch){layout->format, map},
                          &layout->header);
        return;
    }
    layout->header = (TableHeader){',', .cells = g_strsplit(implied, ",", -1)};
    layout->header.width = (int)g_strv_length(layout->header.cells);
}

/* Some files head every flag alike, so the nearest after the value is its own. */
static int find_flag(const Layout *layout, const Column *column)
{
    g_auto(GStrv) patterns = rule_list(column->rule, "flag");
    for (char **pattern = patterns; *pattern; pattern++) {
        g_autoptr(GString) heading = g_string_new(*pattern);
        g_string_replace(heading, "*", column->stem, 1);
        g_autofree char *wanted = run_together(heading_words(heading->str));
        for (int step = 1; step < layout->header.width; step++) {
            int at = (column->at + step) % layout->header.width;
            g_autofree char *found = run_together(heading_words(layout->header.cells[at]));
            if (g_str_equal(found, wanted))
                return at;
        }
    }
    return -1;
}

static void add_column(Layout *layout, const char *heading, Role role, int at)
{
    Column column = read_heading(layout->format, heading, role);
    column.at = at;
    if (column.rule)
        column.flag_at = find_flag(layout, &column);
    g_array_append_val(layout->columns, column);
}

static void add_elements(Layout *layout)
{
    GHashTableIter iterator;
    gpointer heading, rule;
    g_hash_table_iter_init(&iterator, layout->format->rule_by_heading);
    while (g_hash_table_iter_next(&iterator, &heading, &rule))
        if (holds_values(rule_role(rule)))
            add_column(layout, heading, rule_role(rule), layout->at[ROLE_VALUE]);
}

static bool refuse_twins(const Layout *layout, const char *file, Role role, int at, GError **error)
{
    char **cells = layout->header.cells;
    return refuse(error, "%s line %d: the columns \"%s\" and \"%s\" both give the %s.", file,
                  layout->header.line, cells[layout->at[role]], cells[at], ROLES.words[role]) ||
           advise(error, "Keep one, or choose with {}",
                  OPTION("map", phrase("%s=COLUMN", ROLES.words[role]).text));
}

/* Gives each role to the column that --map names, or else to that of its earliest rule. */
static bool cast_roles(Layout *layout, const char *file, const ColumnMap *map, GError **error)
{
    int ranks[ROLE_COUNT] = {0};
    for (int at = 0; at < layout->header.width; at++) {
        const char *heading = layout->header.cells[at];
        Role mapped = map_role(map, heading);
        g_auto(Column) column = read_heading(layout->format, heading, mapped);
        Role role = column.role;
        if (role == ROLE_COUNT || (mapped == ROLE_COUNT && map->headings[role]))
            continue;
        int rank = mapped == ROLE_COUNT ? column.rule->origin.line : 0;
        if (is_sign(role))
            add_column(layout, heading, role, at);
        else if (layout_has(layout, role) && rank == ranks[role])
            return refuse_twins(layout, file, role, at, error);
        if (!layout_has(layout, role) || rank < ranks[role]) {
            layout->at[role] = at;
            ranks[role] = rank;
        }
    }
    return true;
}

static void gather_columns(Layout *layout)
{
    if (layout_has(layout, ROLE_ELEMENT))
        add_elements(layout);
    for (int at = 0; at < layout->header.width; at++) {
        Role role = 0;
        while (role < ROLE_COUNT && layout->at[role] != at)
            role++;
        if (role < ROLE_DATE)
            add_column(layout, layout->header.cells[at], role, at);
        else if (role == ROLE_COUNT && *layout->header.cells[at])
            g_ptr_array_add(layout->unused, layout->header.cells[at]);
    }
    if (!layout_has(layout, ROLE_DATE) && !layout_has(layout, ROLE_MONTH))
        layout->at[ROLE_DATE] = layout->at[ROLE_DAY];
}

static bool has_dates(const Layout *layout)
{
    bool has_month_and_day = layout_has(layout, ROLE_MONTH) && layout_has(layout, ROLE_DAY);
    return layout_has(layout, ROLE_DATE) ||
           (layout_has(layout, ROLE_YEAR) &&
            (has_month_and_day || layout_has(layout, ROLE_DAY_OF_YEAR)));
}

bool layout_refuse_not_daily(const char *file, const char *kind, GError **error)
{
    return refuse(error, "%s holds %s weather. Download the daily record instead", file, kind);
}

static bool check_is_whole(const Layout *layout, const char *file, GError **error)
{
    if (has_dates(layout) && layout->columns->len > 0)
        return true;
    g_autofree char *columns = headings_listed(&layout->header);
    bool has_month = layout_has(layout, ROLE_MONTH);
    error_set(error, "%s has no column that is known to give %s. Its columns are %s.", file,
              has_dates(layout) ? "temperature, precipitation, snow depth, wind, fog or cloud"
              : has_month       ? "the whole date"
                                : "the date",
              columns);
    if (has_dates(layout))
        return advise(error, "Name yours, as in {}", OPTION("map", "tmax=COLUMN"));
    if (has_month)
        return advise(error,
                      "If it holds monthly weather, download the daily record instead. If not, "
                      "name yours, as in {}",
                      OPTION("map", "day=COLUMN"));
    return advise(error, "Name yours, as in {} (or year, month and day) and {}",
                  OPTION("map", "date=COLUMN"), OPTION("map", "tmax=COLUMN"));
}

bool layout_find(Layout *layout, const Input *input, const ColumnMap *map, GError **error)
{
    const char *file = input_name(input);
    *layout = (Layout){format_recognise(input_head(input)), .columns = array_new(Column),
                       .unused = g_ptr_array_new()};
    g_array_set_clear_func(layout->columns, column_clear);
    for (Role role = 0; role < ROLE_COUNT; role++)
        layout->at[role] = -1;
    const Form *facts = layout->format->facts;
    if (form_has(facts, "refusal"))
        return layout_refuse_not_daily(file, form_text(facts, "refusal"), error);
    layout->fixed_width = form_has(facts, "layout");

    find_header(layout, input, map);
    if (!layout->header.cells)
        return refuse(error,
                      "%s is not a table of weather. It needs a header, such as "
                      "date,tmax_c,tmin_c,precip_mm, and then a row for each day",
                      file);
    if (!map_check(map, &layout->header, file, error))
        return false;
    bool cast = cast_roles(layout, file, map, error);
    gather_columns(layout);
    layout->is_record = has_dates(layout) && layout->columns->len > 0;
    return cast && check_is_whole(layout, file, error);
}

void layout_clear(Layout *layout)
{
    table_header_clear(&layout->header);
    g_clear_pointer(&layout->columns, g_array_unref);
    g_clear_pointer(&layout->unused, g_ptr_array_unref);
}
