#include "mudmarch/core/game/game_rows.h"

NameIndex *game_names(Rulebook *book)
{
    const Sheet *games = rulebook_sheet(book, &GAME_TABLE);
    NameIndex *names = name_index_new("game", word_fold);
    for (int i = 0; i < sheet_count(games); i++)
        name_index_add(names, g_intern_string(form_text(sheet_row(games, i), "game")));
    return names;
}

static void copy_row(Sheet *sheet, const Form *row)
{
    Form *copy = form_new(row->fields);
    copy->origin = row->origin;
    for (const Field *column = row->fields; column->name; column++)
        form_put(copy, column, form_text_or(row, column->name, ""), NULL);
    g_ptr_array_add(sheet->rows, copy);
}

Rulebook *game_rows_of(Rulebook *book, const char *game)
{
    Rulebook *rows = rulebook_new();
    for (const SheetSpec *const *table = GAME_FAMILY.tables; *table; table++) {
        const Sheet *all = rulebook_sheet(book, *table);
        for (int i = 0; i < sheet_count(all); i++)
            if (g_str_equal(form_text(sheet_row(all, i), "game"), game))
                copy_row(rulebook_sheet(rows, *table), sheet_row(all, i));
    }
    return rows;
}

/* Cells hold no tab or line break, so neither needs escaping. */
char *game_rows_pack(Rulebook *rows)
{
    GString *text = g_string_new(NULL);
    for (const SheetSpec *const *table = GAME_FAMILY.tables; *table; table++) {
        const Sheet *sheet = rulebook_sheet(rows, *table);
        for (int i = 0; i < sheet_count(sheet); i++) {
            g_string_append(text, (*table)->name);
            for (const Field *column = (*table)->columns; column->name; column++) {
                g_string_append_c(text, '\t');
                g_string_append(text, form_text_or(sheet_row(sheet, i), column->name, ""));
            }
            g_string_append_c(text, '\n');
        }
    }
    return g_string_free(text, FALSE);
}

static void unpack_row(Rulebook *rows, const char *line, Origin origin, Problems *problems)
{
    g_auto(GStrv) cells = g_strsplit(line, "\t", -1);
    for (const SheetSpec *const *table = GAME_FAMILY.tables; *table; table++)
        if (g_str_equal(cells[0], (*table)->name)) {
            int count = field_count((*table)->columns);
            g_autofree const char **padded = g_new0(const char *, count);
            for (int i = 0; i < count && cells[i + 1]; i++)
                padded[i] = cells[i + 1];
            sheet_add_row(rulebook_sheet(rows, *table), origin, padded, problems);
            return;
        }
    problems_add(problems, origin, "this is no row of a game");
}

Rulebook *game_rows_unpack(const char *text, Problems *problems)
{
    Rulebook *rows = rulebook_new();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++)
        if (*lines[i])
            unpack_row(rows, lines[i], (Origin){"the battle's game", i + 1}, problems);
    return rows;
}
