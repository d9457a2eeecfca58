/* Moving rule tables between the program, users' files and the campaign. */
#pragma once

#include "mudmarch/base/sheet.h"
#include "mudmarch/core/map/region.h"
#include "mudmarch/store/store.h"

/* Ends with NULL. */
extern const RuleFamily *const RULE_FAMILIES[];

/* Adds a family's tables from the campaign, or as shipped if `store` is NULL. Here and below, a
 * NULL family is all of them. */
void rulebook_fill(Rulebook *book, Store *store, const RuleFamily *family, Problems *problems);

/* The same in a new book, or NULL if they have any problem. */
Rulebook *rulebook_load(Store *store, const RuleFamily *family, GError **error);

/* The campaign's weather tables, less the climates that no region or area has, and their seasons,
 * charts and matrices. Each fitted climate is hundreds of rows. */
void rulebook_fill_in_use(Rulebook *book, Store *store, const Regions *regions, Problems *problems);

void rulebook_save(Rulebook *book, Store *store, const RuleFamily *family);

void rulebook_check_all(Rulebook *book, Problems *problems);

/* An array of const SheetSpec *. */
GPtrArray *rule_tables(const RuleFamily *only);

/* Their names, in the same order. */
NameIndex *rule_table_names(void);
