#include "mudmarch/reports/text/rules_words.h"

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

/* A bit for each condition that gets a column. */
typedef unsigned Columns;
enum { EVERY_COLUMN = (1 << CONDITION_COUNT) - 1 };

static void add_condition_columns(Grid *grid, Columns columns)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        if (columns >> condition & 1)
            grid_column(grid, ALIGN_LEFT, "%s", CONDITIONS.words[condition]);
}

/* Under each condition, the faces that bring it. */
static void add_face_cells(Grid *grid, Columns columns, const DiceTable *table)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++) {
        if (!(columns >> condition & 1))
            continue;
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
    Grid *grid = document_table(document, "chart", "die");
    add_condition_columns(grid, EVERY_COLUMN);
    for (guint i = 0; i < rules->charts.items->len; i++) {
        const Chart *chart = rules->charts.items->pdata[i];
        grid_cell(grid, "%s", chart->name);
        grid_cell(grid, "d%d", dice_table_sides(&chart->table));
        add_face_cells(grid, EVERY_COLUMN, &chart->table);
    }
}

static void add_matrix_rows(Grid *grid, Columns columns, const Matrix *matrix)
{
    for (int from = 0; from < CONDITION_COUNT; from++)
        for (int gate = 0; gate < GATE_COUNT; gate++) {
            const DiceTable *row = &matrix->rows[from][gate];
            if (row->count == 0)
                continue;
            if (gate == GATE_ANY)
                grid_cell(grid, "%s", CONDITIONS.words[from]);
            else
                grid_cell(grid, "%s on %s", CONDITIONS.words[from], GATES.words[gate]);
            add_face_cells(grid, columns, row);
        }
}

void show_matrix(Document *document, const Matrix *matrix)
{
    Grid *grid = document_grid(document);
    grid_column(grid, ALIGN_LEFT, "%s, from", matrix->name);
    add_condition_columns(grid, EVERY_COLUMN);
    add_matrix_rows(grid, EVERY_COLUMN, matrix);
}

static Columns results_of(const DiceTable *table)
{
    Columns columns = 0;
    for (int i = 0; i < table->count; i++)
        columns |= 1U << table->bands[i].result;
    return columns;
}

void show_season(Document *document, const Season *season)
{
    const DiceTable *chart = &season->chart->table;
    Columns columns = results_of(chart);
    for (int from = 0; from < CONDITION_COUNT; from++)
        for (int gate = 0; gate < GATE_COUNT; gate++)
            columns |= results_of(&season->matrix->rows[from][gate]);

    Grid *grid = document_grid(document);
    grid_column(grid, ALIGN_LEFT, "d%d, from",
                dice_table_sides(&season->matrix->rows[CONDITION_CLEAR][GATE_ANY]));
    add_condition_columns(grid, columns);
    grid_cell(grid, "the chart (d%d)", dice_table_sides(chart));
    add_face_cells(grid, columns, chart);
    add_matrix_rows(grid, columns, season->matrix);
}
