/* The checks on dice and other rule tables. Unlike fuzz_rules.c it plays nothing, and so tries many
 * more. The text stands in for the shipped table whose header it has. */
#include "fuzz.h"
#include "mudmarch/import/table/sheet_reader.h"
#include "src/app/rules/rulebooks.h"

static void try_table(Rulebook *book, const RuleFamily *family, const SheetSpec *spec, Input *input)
{
    g_auto(Problems) problems = {0};
    g_autoptr(Sheet) sheet = sheet_new(spec);
    sheet_read(sheet, input, &problems, NULL);

    Sheet *place = rulebook_sheet(book, spec), shipped = *place;
    *place = *sheet;
    family->check(book, &problems);
    *place = shipped;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static Rulebook *book;
    if (!book)
        rulebook_fill(book = rulebook_new(), NULL, NULL, &(Problems){0});

    g_autofree char *text = g_strndup((const char *)bytes, size);
    g_autoptr(Input) input = input_from_text("rules.csv", text);
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        for (const SheetSpec *const *table = (*family)->tables; *table; table++)
            if (sheet_match(input, *table) == field_count((*table)->columns)) {
                try_table(book, *family, *table, input);
                return 0;
            }
    return 0;
}
