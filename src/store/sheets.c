/* Rule tables. Their names and columns come from a SheetSpec, never from a user. */
#include "mudmarch/store/campaign.h"
#include "query.h"

typedef enum { AS_NAMES, AS_PARAMETERS, FROM_JSON } ListForm;

static char *column_list(const SheetSpec *spec, ListForm form)
{
    GString *list = g_string_new(NULL);
    for (const Field *column = spec->columns; column->name; column++)
        list_append(list, ", ",
                    form == AS_PARAMETERS ? "?"
                    : form == AS_NAMES    ? phrase("[%s]", column->name).text
                                          : phrase("value ->> %td", column - spec->columns).text);
    return g_string_free(list, FALSE);
}

void store_read_sheet(Store *store, Sheet *sheet, GHashTable *wanted, Problems *problems)
{
    g_autofree char *columns = column_list(sheet->spec, AS_NAMES);
    g_autofree char *sql =
        g_strdup_printf("SELECT %s FROM [%s] ORDER BY rowid", columns, sheet->spec->name);
    int count = field_count(sheet->spec->columns);
    g_autofree const char **cells = g_new(const char *, count);

    /* Lines are counted as they would be in an export, under its header. */
    Origin origin = {g_intern_string(phrase("the campaign's %s", sheet->spec->name).text), 1};
    g_autoptr(Query) rows = query(store, sql);
    while (query_next(rows)) {
        origin.line++;
        cells[0] = (const char *)sqlite3_value_text(query_value(rows));
        if (wanted && cells[0] && !g_hash_table_contains(wanted, cells[0]))
            continue;
        for (int i = 1; i < count; i++)
            cells[i] = (const char *)sqlite3_value_text(query_value(rows));
        sheet_add_row(sheet, origin, cells, problems);
    }
}

/* For the caller to g_free. */
static char *rows_as_json(Store *store, const SheetSpec *spec)
{
    g_autofree char *columns = column_list(spec, AS_NAMES);
    g_autofree char *sql = g_strdup_printf(
        "SELECT json_group_array(json_array(%s)) FROM (SELECT * FROM [%s] ORDER BY rowid)", columns,
        spec->name);
    g_autoptr(Query) row = query(store, sql);
    return g_strdup(query_next(row) ? (const char *)sqlite3_value_text(query_value(row)) : "");
}

/* sql/002/history.sql explains this. */
static void keep_for_undo(Store *store, const SheetSpec *spec, const char *old_rows)
{
    g_autofree char *new_rows = rows_as_json(store, spec);
    if (g_str_equal(old_rows, new_rows))
        return;
    store_pause_watch(store, true);
    store_run(store, "INSERT INTO former_rules VALUES (?, ?)", TEXT(spec->name), TEXT(old_rows));
    store_pause_watch(store, false);
    store_run(store, "DELETE FROM former_rules WHERE name = ?", TEXT(spec->name));
}

void store_restore_sheet(Store *store, const SheetSpec *spec)
{
    if (!is_known(store_int(store, "SELECT 1 FROM former_rules WHERE name = ?", TEXT(spec->name))))
        return;
    g_autofree char *columns = column_list(spec, AS_NAMES), *values = column_list(spec, FROM_JSON);
    g_autofree char *sql = g_strdup_printf(
        "INSERT INTO [%s] (%s) SELECT %s FROM former_rules, json_each(rows) WHERE name = ?",
        spec->name, columns, values);
    store_script(store, phrase("DELETE FROM [%s]", spec->name).text);
    store_run(store, sql, TEXT(spec->name));
    store_run(store, "DELETE FROM former_rules WHERE name = ?", TEXT(spec->name));
}

void store_write_sheet(Store *store, const Sheet *sheet)
{
    const SheetSpec *spec = sheet->spec;
    g_autofree char *columns = column_list(spec, AS_NAMES);
    g_autofree char *parameters = column_list(spec, AS_PARAMETERS);
    g_autofree char *sql =
        g_strdup_printf("INSERT INTO [%s] (%s) VALUES (%s)", spec->name, columns, parameters);
    int count = field_count(spec->columns);
    g_autofree Arg *args = g_new0(Arg, count + 1);
    g_autofree char *old_rows = store->session ? rows_as_json(store, spec) : NULL;

    store_script(store, phrase("DELETE FROM [%s]", spec->name).text);
    for (int row = 0; row < sheet_count(sheet); row++) {
        for (int i = 0; i < count; i++)
            args[i] = TEXT(form_text(sheet_row(sheet, row), spec->columns[i].name));
        query_run(query_begin(store, sql, args));
    }
    if (old_rows)
        keep_for_undo(store, spec, old_rows);
}
