#include "shipped_rules.h"

/* Enough of CSV for our own files: quotes, but no line breaks within them. */
static GStrv split_cells(const char *line)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    g_autoptr(GString) cell = g_string_new(NULL);
    bool quoted = false;
    for (const char *at = line; *at; at++) {
        if (*at == '"' && quoted && at[1] == '"') {
            g_string_append_c(cell, *at++);
        } else if (*at == '"' && (quoted || cell->len == 0)) {
            quoted = !quoted;
        } else if (*at == ',' && !quoted) {
            g_strv_builder_add(cells, cell->str);
            g_string_truncate(cell, 0);
        } else {
            g_string_append_c(cell, *at);
        }
    }
    g_strv_builder_add(cells, cell->str);
    return g_strv_builder_end(cells);
}

void add_csv_rows(Sheet *sheet, const char *csv, Problems *problems)
{
    g_auto(GStrv) lines = g_strsplit(csv, "\n", -1);
    for (int i = 1; lines[i]; i++) {
        if (!*lines[i] || *lines[i] == '#')
            continue;
        g_auto(GStrv) cells = split_cells(lines[i]);
        const char *padded[32] = {NULL};
        g_assert_cmpint(g_strv_length(cells), <=, field_count(sheet->spec->columns));
        for (int column = 0; cells[column]; column++)
            padded[column] = cells[column];
        sheet_add_row(sheet, (Origin){sheet->spec->name, i + 1}, padded, problems);
    }
}

Rulebook *shipped_rulebook(const RuleFamily *family)
{
    Rulebook *book = rulebook_new();
    g_auto(Problems) problems = {0};
    for (const SheetSpec *const *table = family->tables; *table; table++) {
        g_autofree char *path = g_strdup_printf(SOURCE_DIR "/import/rules/%s.csv", (*table)->name);
        g_autofree char *csv = NULL;
        g_assert_true(g_file_get_contents(path, &csv, NULL, NULL));
        add_csv_rows(rulebook_sheet(book, *table), csv, &problems);
    }
    g_assert_cmpint(problems.count, ==, 0);
    return book;
}

const WeatherRules *shipped_weather_rules(void)
{
    static const WeatherRules *rules;
    if (!rules) {
        g_auto(Problems) problems = {0};
        g_autoptr(Rulebook) book = shipped_rulebook(&WEATHER_FAMILY);
        rules = weather_rules_build(book, &problems);
    }
    return rules;
}

World test_world(guint64 seed)
{
    return (World){shipped_weather_rules(), seed, CALENDAR_GREGORIAN, DIE_D10, true};
}

Place test_place(const Region *region)
{
    World world = test_world(0);
    Place place;
    g_assert_true(place_prepare(&place, &world, region, NULL));
    place.key = dice_key(region->name);
    return place;
}
