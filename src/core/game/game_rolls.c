/* Builds a game's dice tables, finding everything that is wrong with them. */
#include "game_reading.h"

static void variant_free(Variant *variant)
{
    test_clear(&variant->when);
    dice_table_clear(&variant->faces);
    g_array_unref(variant->outcomes);
    g_free(variant);
}

void game_table_free(GameTable *table)
{
    g_ptr_array_unref(table->variants);
    g_free(table);
}

static GameTable *table_of(Game *game, const Form *row)
{
    const char *name = form_text(row, "table");
    guint index = name_index_add(game->table_names, name);
    if (index == game->tables->len) {
        GameTable *table = g_new(GameTable, 1);
        *table = (GameTable){name, g_ptr_array_new_with_free_func((GDestroyNotify)variant_free)};
        g_ptr_array_add(game->tables, table);
    }
    return game->tables->pdata[index];
}

static Variant *variant_of(Game *game, Form *row, Problems *problems)
{
    GameTable *table = table_of(game, row);
    const Form *always = NULL;
    for (guint i = 0; i < table->variants->len; i++) {
        Variant *variant = table->variants->pdata[i];
        if (g_ascii_strcasecmp(form_text_or(variant->first_row, "when", ""),
                               form_text_or(row, "when", "")) == 0)
            return variant;
        if (!form_has(variant->first_row, "when"))
            always = variant->first_row;
    }
    if (always)
        problems_add(problems, row->origin,
                     "this is never rolled, since line %d always is. Move it above that",
                     always->origin.line);
    Variant *variant = g_new(Variant, 1);
    *variant = (Variant){.when = cell_test(row, game, problems),
                         .outcomes = array_new(RollOutcome),
                         .first_row = row};
    if (!cell_throw(row, "dice", &variant->throw, problems))
        variant->throw.count = UNKNOWN;
    g_ptr_array_add(table->variants, variant);
    return variant;
}

static void read_roll(Game *game, Form *row, Problems *problems)
{
    Variant *variant = variant_of(game, row, problems);
    const char *dice = form_text_or(variant->first_row, "dice", "no dice");
    if (!g_str_equal(form_text_or(row, "dice", dice), dice))
        problems_add(problems, row->origin,
                     "dice: line %d rolls this table with %s. Use the same on every row",
                     variant->first_row->origin.line, dice);
    else if (form_has(variant->first_row, "dice") != form_has(row, "low"))
        problems_add(problems, row->origin, "give both dice and low, or neither");

    int then = cell_reference(row, "then", game->table_names, problems);
    RollOutcome outcome = {cell_reference(row, "result", game->result_names, problems),
                           then < 0 ? NULL : game->tables->pdata[then]};
    dice_table_add(&variant->faces, row, (int)variant->outcomes->len, problems);
    g_array_append_val(variant->outcomes, outcome);
}

static void finish_variant(const GameTable *table, Variant *variant, Problems *problems)
{
    if (!is_known(variant->throw.count))
        return;
    int lowest = 1, highest = 1;
    dice_table_span(&variant->faces, &lowest, &highest);
    if (variant->throw.count == 1 && lowest == 0) /* a die that is read from 0 */
        variant->throw.plus = -1;

    g_autofree char *title = g_strconcat("table ", table->name, NULL);
    Span faces = throw_span(variant->throw);
    dice_table_finish(&variant->faces, title, faces.low, faces.high, problems);
}

/* Adds the tables that `table` leads to. */
static void follow(const GameTable *table, GHashTable *next)
{
    for (guint v = 0; v < table->variants->len; v++) {
        const Variant *variant = table->variants->pdata[v];
        for (guint u = 0; u < variant->outcomes->len; u++)
            if (variant_outcome(variant, u)->then)
                g_hash_table_add(next, (gpointer)variant_outcome(variant, u)->then);
    }
}

/* Steps from all tables at once. Any still in hand after the longest chain is too far along. */
static void check_chains(const Game *game, Problems *problems)
{
    g_autoptr(GHashTable) reached = NULL;
    for (int step = 0; step < MAX_TABLES_CHAINED; step++) {
        GHashTable *next = g_hash_table_new(NULL, NULL);
        for (guint i = 0; i < game->tables->len; i++)
            if (!reached || g_hash_table_contains(reached, game->tables->pdata[i]))
                follow(game->tables->pdata[i], next);
        g_clear_pointer(&reached, g_hash_table_unref);
        reached = next;
    }
    for (guint i = 0; i < game->tables->len; i++) {
        const GameTable *table = game->tables->pdata[i];
        const Variant *first = table->variants->pdata[0];
        if (g_hash_table_contains(reached, table))
            problems_add(problems, first->first_row->origin,
                         "table %s comes after a loop, or a chain of over %d tables. Empty a cell "
                         "under \"then\"",
                         table->name, MAX_TABLES_CHAINED);
    }
}

void game_read_rolls(Game *game, Problems *problems)
{
    const Sheet *sheet = rulebook_sheet(game->rows, &GAME_ROLL_TABLE);
    for (int i = 0; i < sheet_count(sheet); i++) /* first, since a row may lead to a later table */
        table_of(game, sheet_row(sheet, i));
    for (int i = 0; i < sheet_count(sheet); i++)
        read_roll(game, sheet_row(sheet, i), problems);

    for (guint t = 0; t < game->tables->len; t++) {
        const GameTable *table = game->tables->pdata[t];
        for (guint v = 0; v < table->variants->len; v++)
            finish_variant(table, table->variants->pdata[v], problems);
    }
    check_chains(game, problems);
}
