/* The dice tables that the rounds to come may need: a row for each variant, and under each result
 * the totals that bring it. */
#include "briefing_parts.h"

/* The ways in which rows may differ. What they all share is said once, above them. */
typedef enum { SAYS_DICE, SAYS_ROUNDS, SAYS_RESULTS, SAYS_COUNT } Saying;

typedef struct {
    const Game *game;
    const RoundOutcomes *outcomes;
    GPtrArray *variants;
    GPtrArray *footnotes; /* char *: the first is marked with one star, and so on */
} TableLayout;

static void say_rounds(GString *words, const Game *game, const Clause *clause)
{
    for (guint i = 0; clause && i < clause->spans->len; i++) {
        Span span = g_array_index(clause->spans, Span, i);
        const char *bound = span.high == G_MAXINT ? "from " : span.low == G_MININT ? "up to " : "";
        list_append(
            words, " or ",
            phrase("%s%s %d", bound, game->round_word, span.low == G_MININT ? span.high : span.low)
                .text);
    }
}

static void say_results(GString *words, const TableLayout *layout, const Test *test)
{
    FOR_EACH (const Clause, clause, test->clauses) {
        const char *separator = " on ";
        for (int i = 0; clause->facet == FACET_RESULT && i < (int)layout->game->results->len; i++)
            if (clause_takes(clause, i) && round_outcomes_have(layout->outcomes, layout->game, i)) {
                list_append(words, separator, clause->negated ? "not " : "");
                g_string_append(words, game_result(layout->game, i)->title);
                separator = clause->negated ? " and " : " or ";
            }
    }
}

static char *say(const TableLayout *layout, guint row, Saying saying)
{
    const Variant *variant = layout->variants->pdata[row];
    GString *words = g_string_new(saying == SAYS_DICE ? throw_text(variant->throw).text : NULL);
    if (saying == SAYS_ROUNDS)
        say_rounds(words, layout->game, test_clause(&variant->when, FACET_ROUND));
    if (saying == SAYS_RESULTS)
        say_results(words, layout, &variant->when);
    return g_string_free(words, FALSE);
}

static bool all_say_alike(const TableLayout *layout, Saying saying)
{
    g_autofree char *first = say(layout, 0, saying);
    for (guint row = 1; row < layout->variants->len; row++) {
        g_autofree char *other = say(layout, row, saying);
        if (!g_str_equal(first, other))
            return false;
    }
    return true;
}

/* Neighbouring bands with one result read as one: "7-12". */
static char *totals_for(const Variant *variant, int result)
{
    GString *totals = g_string_new(NULL);
    const Band *end = variant->faces.bands + variant->faces.count;
    for (const Band *band = variant->faces.bands; band < end; band++) {
        if (variant_outcome(variant, band->result)->result != result)
            continue;
        Band run = *band;
        while (band + 1 < end && variant_outcome(variant, band[1].result)->result == result)
            run.high = (++band)->high;
        list_append(totals, ", ", band_text(&run).text);
    }
    return g_string_free(totals, FALSE);
}

/* Those that any row gives, in the game's order after NO_RESULT. An array of int. */
static GArray *results_given(const TableLayout *layout)
{
    GArray *results = array_new(int);
    for (int result = NO_RESULT; result < (int)layout->game->results->len; result++)
        for (guint row = 0; row < layout->variants->len; row++) {
            g_autofree char *totals = totals_for(layout->variants->pdata[row], result);
            if (*totals) {
                g_array_append_val(results, result);
                break;
            }
        }
    return results;
}

/* Where a row leads on to other tables, and on which totals if not on all. */
static char *say_next_tables(const Variant *variant)
{
    GString *words = g_string_new(NULL);
    const DiceTable *faces = &variant->faces;
    for (int first = 0, last = 0; last < faces->count; last++) {
        const GameTable *then = variant_outcome(variant, faces->bands[last].result)->then;
        if (last + 1 < faces->count &&
            variant_outcome(variant, faces->bands[last + 1].result)->then == then)
            continue;
        Band run = {faces->bands[first].low, faces->bands[last].high};
        if (then)
            list_append(words, ", ", word_as_title(then->name).text);
        if (then && last - first + 1 < faces->count)
            g_string_append_printf(words, " after %s", band_text(&run).text);
        first = last + 1;
    }
    return g_string_free(words, FALSE);
}

static void append_stars(GString *text, guint footnote)
{
    for (guint i = 0; i <= footnote; i++)
        g_string_append_c(text, '*');
}

static void mark_next_tables(GString *label, const TableLayout *layout, guint row)
{
    g_autofree char *next = say_next_tables(layout->variants->pdata[row]);
    if (!*next)
        return;
    guint footnote = layout->footnotes->len;
    if (!g_ptr_array_find_with_equal_func(layout->footnotes, next, g_str_equal, &footnote))
        g_ptr_array_add(layout->footnotes, g_steal_pointer(&next));
    append_stars(label, footnote);
}

static void add_row(Grid *grid, const TableLayout *layout, guint row, const GArray *results,
                    const bool alike[SAYS_COUNT])
{
    g_autoptr(GString) label = g_string_new(NULL);
    for (int saying = SAYS_COUNT - 1; saying >= 0; saying--) {
        g_autofree char *words = say(layout, row, saying);
        if (!alike[saying] && *words)
            list_append(label, ", ", words);
    }
    if (label->len == 0)
        g_string_append(label, layout->variants->len > 1 ? "Otherwise" : "Roll");
    label->str[0] = g_ascii_toupper(label->str[0]);
    mark_next_tables(label, layout, row);
    grid_cell(grid, "%s", label->str);
    for (guint i = 0; i < results->len; i++) {
        g_autofree char *totals =
            totals_for(layout->variants->pdata[row], g_array_index(results, int, i));
        grid_cell(grid, "%s", *totals ? totals : "-");
    }
}

static void show_table(Document *document, const TableLayout *layout, const GameTable *table)
{
    bool alike[SAYS_COUNT];
    g_autoptr(GString) caption = g_string_new(NULL);
    for (Saying saying = 0; saying < SAYS_COUNT; saying++) {
        g_autofree char *words = say(layout, 0, saying);
        alike[saying] = all_say_alike(layout, saying);
        if (alike[saying] && *words)
            list_append(caption, saying == SAYS_RESULTS ? ", in " : ", ", words);
    }
    document_paragraph(document, "%s: %s.%s", word_as_title(table->name).text, caption->str,
                       alike[SAYS_RESULTS] ? "" : " Other weather stays.");

    g_autoptr(GArray) results = results_given(layout);
    Grid *grid = document_grid(document);
    grid_column(grid, ALIGN_LEFT, "%s", alike[SAYS_RESULTS] ? "" : "From");
    for (guint i = 0; i < results->len; i++) {
        int result = g_array_index(results, int, i);
        grid_column(grid, ALIGN_RIGHT, "%s",
                    result == NO_RESULT ? "No change" : game_result(layout->game, result)->title);
    }
    for (guint row = 0; row < layout->variants->len; row++)
        add_row(grid, layout, row, results, alike);
    for (guint i = 0; i < layout->footnotes->len; i++) {
        g_autoptr(GString) stars = g_string_new(NULL);
        append_stars(stars, i);
        document_note(document, "%s Then roll on %s, which may overrule it.", stars->str,
                      (const char *)layout->footnotes->pdata[i]);
    }
}

void show_dice_tables(Document *document, const Game *game, const RoundOutcomes *outcomes,
                      int interval)
{
    open_section(document, "dice", "Roll %s", interval_phrase(game, interval).text);
    guint parts_before = document->parts->len;
    for (guint t = 0; t < game->tables->len; t++) {
        const GameTable *table = game->tables->pdata[t];
        g_autoptr(GPtrArray) variants = g_ptr_array_new();
        for (guint v = 0; v < table->variants->len; v++) {
            Variant *variant = table->variants->pdata[v];
            if (variant->throw.count > 0 && g_hash_table_contains(outcomes->variants, variant))
                g_ptr_array_add(variants, variant);
        }
        if (variants->len == 0)
            continue;
        g_autoptr(GPtrArray) footnotes = g_ptr_array_new_with_free_func(g_free);
        show_table(document, &(TableLayout){game, outcomes, variants, footnotes}, table);
    }
    if (interval > 1 && document->parts->len > parts_before)
        document_note(document, "Counting from the first, that is %ss %d, %d, %d and so on.",
                      game->round_word, 1 + interval, 1 + 2 * interval, 1 + 3 * interval);
    close_section(document);
}
