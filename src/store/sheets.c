/* Rule tables. Their names and columns come from a SheetSpec, never from a user. */
#include "mudmarch/store/campaign.h"
#include "query.h"

static char *column_list(const SheetSpec *spec, bool as_parameters)
{
    GString *list = g_string_new(NULL);
    for (const Field *column = spec->columns; column->name; column++)
        list_append(list, ", ", as_parameters ? "?" : phrase("[%s]", column->name).text);
    return g_string_free(list, FALSE);
}

void store_read_sheet(Store *store, Sheet *sheet, GHashTable *wanted, Problems *problems)
{
    g_autofree char *columns = column_list(sheet->spec, false);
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

void store_write_sheet(Store *store, const Sheet *sheet)
{
    const SheetSpec *spec = sheet->spec;
    g_autofree char *columns = column_list(spec, false);
    g_autofree char *parameters = column_list(spec, true);
    g_autofree char *sql =
        g_strdup_printf("INSERT INTO [%s] (%s) VALUES (%s)", spec->name, columns, parameters);
    int count = field_count(spec->columns);
    g_autofree Arg *args = g_new0(Arg, count + 1);

    store_script(store, phrase("DELETE FROM [%s]", spec->name).text);
    for (int row = 0; row < sheet_count(sheet); row++) {
        for (int i = 0; i < count; i++)
            args[i] = TEXT(form_text(sheet_row(sheet, row), spec->columns[i].name));
        query_run(query_begin(store, sql, args));
    }
}
