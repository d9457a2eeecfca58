#include "mudmarch/reports/rules_words.h"

void show_sheet(Document *document, const Sheet *sheet)
{
    const Field *columns = sheet->spec->columns;
    Grid *grid = document_grid(document);
    for (const Field *column = columns; column->name; column++) {
        bool numeric = column->kind == FIELD_WHOLE || column->kind == FIELD_NUMBER;
        grid_column(grid, numeric ? ALIGN_RIGHT : ALIGN_LEFT, "%s", column->name);
    }
    for (int i = 0; i < sheet_count(sheet); i++)
        for (const Field *column = columns; column->name; column++)
            grid_cell(grid, "%s", form_text_or(sheet_row(sheet, i), column->name, ""));
}

static void add_condition_columns(Grid *grid)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        grid_column(grid, ALIGN_LEFT, "%s", CONDITIONS.words[condition]);
}

/* Under each condition, the faces that bring it. */
static void add_face_cells(Grid *grid, const DiceTable *table)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++) {
        g_autoptr(GString) faces = g_string_new(NULL);
        for (int i = 0; i < table->count; i++)
            if (table->bands[i].result == condition)
                g_string_append_printf(faces, "%s%s", faces->len ? "," : "",
                                       band_text(&table->bands[i]).text);
        grid_cell(grid, "%s", faces->len ? faces->str : "-");
    }
}

void show_charts(Document *document, const WeatherRules *rules)
{
    Grid *grid = document_grid(document);
    grid_column(grid, ALIGN_LEFT, "chart");
    grid_column(grid, ALIGN_LEFT, "die");
    add_condition_columns(grid);
    for (guint i = 0; i < rules->charts.items->len; i++) {
        const Chart *chart = rules->charts.items->pdata[i];
        grid_cell(grid, "%s", chart->name);
        grid_cell(grid, "d%d", dice_table_sides(&chart->table));
        add_face_cells(grid, &chart->table);
    }
}

void show_matrix(Document *document, const Matrix *matrix)
{
    Grid *grid = document_grid(document);
    grid_column(grid, ALIGN_LEFT, "%s, from", matrix->name);
    add_condition_columns(grid);
    for (int from = 0; from < CONDITION_COUNT; from++)
        for (int gate = 0; gate < GATE_COUNT; gate++) {
            const DiceTable *row = &matrix->rows[from][gate];
            if (row->count == 0)
                continue;
            if (gate == GATE_ANY)
                grid_cell(grid, "%s", CONDITIONS.words[from]);
            else
                grid_cell(grid, "%s on %s", CONDITIONS.words[from], GATES.words[gate]);
            add_face_cells(grid, row);
        }
}
