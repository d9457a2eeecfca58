/* The squared board, with the weather's patches on it. */
#include "briefing_parts.h"

static Markup *draw_board(const Setup *setup, const GArray *squares)
{
    enum { SIDE = 20 };
    int width = setup->columns * SIDE, height = setup->rows * SIDE;
    Markup *out = markup_new();
    markup_put(
        out,
        "<svg class=\"squares\" viewBox=\"%d %d %d %d\" role=\"img\" aria-label=\"The board\">",
        -SIDE, -SIDE, width + SIDE + 2, height + SIDE + 16);
    for (guint i = 0; i < squares->len; i++) {
        int square = g_array_index(squares, int, i);
        markup_put(out,
                   "<g transform=\"translate(%d %d)\"><path class=\"patch\" d=\"M0 0h20v20H0z\"/>"
                   "<path class=\"hatch\" d=\"M0 10 10 0M0 20 20 0M10 20 20 10\"/></g>",
                   square % setup->columns * SIDE, square / setup->columns * SIDE);
    }
    for (int column = 0; column < setup->columns; column++)
        markup_put(out,
                   "<g transform=\"translate(%d)\"><path d=\"M0 0v%d\"/>"
                   "<text x=\"10\" y=\"-5\">%s</text><text x=\"10\" y=\"%d\">%d</text></g>",
                   column * SIDE, height, column_letters(column).text, height + 12, column + 1);
    for (int row = 0; row < setup->rows; row++)
        markup_put(out, "<path d=\"M0 %dh%d\"/><text x=\"-10\" y=\"%d\">%d</text>", row * SIDE,
                   width, row * SIDE + 13, row + 1);
    markup_put(out, "<rect width=\"%d\" height=\"%d\"/></svg>\n", width, height);
    return out;
}

static char *sketch_board(const Setup *setup, const GArray *squares)
{
    int width = setup->columns > 26 ? 3 : 2;
    GString *sketch = g_string_new("  ");
    for (int column = 0; column < setup->columns; column++)
        g_string_append_printf(sketch, "%*s", width, column_letters(column).text);
    guint next = 0;
    for (int square = 0; square < setup->columns * setup->rows; square++) {
        if (square % setup->columns == 0)
            g_string_append_printf(sketch, "\n%2d", square / setup->columns + 1);
        bool covered = next < squares->len && g_array_index(squares, int, next) == square;
        next += covered;
        g_string_append_printf(sketch, "%*s", width, covered ? "#" : ".");
    }
    return g_string_free(sketch, FALSE);
}

void put_board(Document *document, const Setup *setup, const GArray *squares)
{
    g_autofree char *sketch = sketch_board(setup, squares);
    document_picture(document, draw_board(setup, squares), sketch);
}

/* The smallest of the usual dice that has a face for each of `count`. */
static Phrase die_for(int count)
{
    static const int DICE[] = {4, 6, 8, 10, 12, 20};
    for (size_t i = 0; i < G_N_ELEMENTS(DICE); i++)
        if (DICE[i] >= count)
            return phrase("a d%d", DICE[i]);
    return phrase("a d100");
}

static bool may_cover_squares(const Game *game, const RoundOutcomes *outcomes)
{
    for (int i = 0; i < (int)game->results->len; i++)
        if (game_result(game, i)->topic == game->board_topic && game_result(game, i)->amount > 0 &&
            round_outcomes_have(outcomes, game, i))
            return true;
    return false;
}

void show_board(Document *document, const BattleState *state, int round,
                const RoundOutcomes *outcomes)
{
    if (state->game->board_topic < 0)
        return;
    const Setup *setup = &state->setup;
    g_autoptr(GArray) squares = battle_state_squares(state, round);
    Phrase when = phrase(" in %s %d", state->game->round_word, round);
    open_section(document, "board", "The board%s", round > 0 ? when.text : "");
    put_board(document, setup, squares);
    if (may_cover_squares(state->game, outcomes))
        document_note(document,
                      "To place each square with your own dice, throw %s for its column (A is 1) "
                      "and %s for its row. Throw again if it is taken, or off the board.",
                      die_for(setup->columns).text, die_for(setup->rows).text);
    document_close(document);
}
