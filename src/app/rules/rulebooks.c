#include "rulebooks.h"

#include "mudmarch/core/game/game.h"
#include "mudmarch/core/march/movement.h"
#include "mudmarch/core/weather/weather_rules.h"
#include "mudmarch/import/table/sheet_reader.h"
#include "mudmarch/store/campaign.h"

const RuleFamily *const RULE_FAMILIES[] = {&WEATHER_FAMILY, &GAME_FAMILY, &MOVEMENT_FAMILY, NULL};

void rulebook_fill(Rulebook *book, Store *store, const RuleFamily *family, Problems *problems)
{
    for (const SheetSpec *const *table = family->tables; *table; table++)
        if (store)
            store_read_sheet(store, rulebook_sheet(book, *table), NULL, problems);
        else
            sheet_read_shipped(rulebook_sheet(book, *table), "rules", problems);
}

void rulebook_fill_all(Rulebook *book, Store *store, Problems *problems)
{
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        rulebook_fill(book, store, *family, problems);
}

static void want_names_in(GHashTable *wanted, const Sheet *sheet, const char *column)
{
    for (int i = 0; i < sheet_count(sheet); i++)
        g_hash_table_add(wanted, (gpointer)form_text_or(sheet_row(sheet, i), column, ""));
}

static Sheet *read_table(Rulebook *book, Store *store, const SheetSpec *table, GHashTable *wanted,
                         Problems *problems)
{
    Sheet *sheet = rulebook_sheet(book, table);
    store_read_sheet(store, sheet, wanted, problems);
    return sheet;
}

void rulebook_fill_in_use(Rulebook *book, Store *store, const Regions *regions, Problems *problems)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < regions->count; i++)
        if (regions->items[i].climate)
            g_hash_table_add(wanted, (gpointer)regions->items[i].climate);
    for (ChangeDie die = DIE_D10; die <= DIE_D6; die++)
        g_hash_table_add(wanted, (gpointer)CHANGE_DICE.words[die]);

    const Sheet *areas = read_table(book, store, &AREA_TABLE, NULL, problems);
    want_names_in(wanted, areas, "climate");
    want_names_in(wanted, areas, "chart");
    want_names_in(wanted, read_table(book, store, &CLIMATE_TABLE, wanted, problems), "season");
    const Sheet *seasons = read_table(book, store, &SEASON_TABLE, wanted, problems);
    want_names_in(wanted, seasons, "chart");
    want_names_in(wanted, seasons, "matrix");
    read_table(book, store, &CHART_TABLE, wanted, problems);
    read_table(book, store, &MATRIX_TABLE, wanted, problems);
    read_table(book, store, &GROUND_TABLE, NULL, problems);
    read_table(book, store, &FIGURE_TABLE, NULL, problems);
}

void rulebook_save(Rulebook *book, Store *store, const RuleFamily *family)
{
    for (const SheetSpec *const *table = family->tables; *table; table++)
        store_write_sheet(store, rulebook_sheet(book, *table));
}

void rulebook_save_all(Rulebook *book, Store *store)
{
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        rulebook_save(book, store, *family);
}

void rulebook_check_all(Rulebook *book, Problems *problems)
{
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        (*family)->check(book, problems);
}

GPtrArray *rule_tables(void)
{
    GPtrArray *tables = g_ptr_array_new();
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        for (const SheetSpec *const *table = (*family)->tables; *table; table++)
            g_ptr_array_add(tables, (gpointer)*table);
    return tables;
}

NameIndex *rule_table_names(void)
{
    g_autoptr(GPtrArray) tables = rule_tables();
    NameIndex *names = name_index_new("table", word_fold);
    for (guint i = 0; i < tables->len; i++)
        name_index_add(names, ((const SheetSpec *)tables->pdata[i])->name);
    return names;
}
