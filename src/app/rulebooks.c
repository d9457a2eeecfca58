#include "rulebooks.h"

#include "mudmarch/core/game.h"
#include "mudmarch/core/movement.h"
#include "mudmarch/import/sheet_reader.h"
#include "mudmarch/store/campaign.h"

const RuleFamily *const RULE_FAMILIES[] = {&WEATHER_FAMILY, &GAME_FAMILY, &MOVEMENT_FAMILY, NULL};

void rulebook_fill(Rulebook *book, Store *store, const RuleFamily *family, Problems *problems)
{
    for (const SheetSpec *const *table = family->tables; *table; table++)
        if (store)
            store_read_sheet(store, rulebook_sheet(book, *table), problems);
        else
            sheet_read_shipped(rulebook_sheet(book, *table), "rules", problems);
}

void rulebook_fill_all(Rulebook *book, Store *store, Problems *problems)
{
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        rulebook_fill(book, store, *family, problems);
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
