/* The order of a briefing's parts, and the size of type that fits them on one sheet. */
#include "briefing_parts.h"

enum { LINE_CHARS = 50, FACT_CHARS = 32, TITLE_CHARS = 36, BOARD_LINES = 36 };

static int grid_lines(const Grid *grid)
{
    int lines = 0;
    for (int row = 0; row < grid_rows(grid); row++) {
        int width = 0;
        for (int column = 0; column < grid->columns; column++)
            width += text_width(grid_at(grid, row, column)->text) + 1;
        lines += 1 + width / LINE_CHARS;
    }
    return lines;
}

/* Roughly the lines that a part takes in one of the sheet's two columns. */
static int lines_of(const Part *part)
{
    if (part->kind == PART_GRID)
        return part->drawing ? 0 : grid_lines(&part->grid);
    if (!part_has_words(part))
        return 0;
    if (part->kind == PART_PICTURE)
        return BOARD_LINES;
    if (part->kind == PART_TITLE)
        return 4 * (text_width(part->text) / TITLE_CHARS);
    if (part->kind == PART_HEADING)
        return 2;
    return 1 + text_width(part->text) / (part->kind == PART_FACT ? FACT_CHARS : LINE_CHARS);
}

/* A stylesheet cannot tell how full a page is. These bounds were found by printing. */
static const char *type_size(const Document *document)
{
    int lines = 0;
    for (guint i = 0; i < document->parts->len; i++)
        lines += lines_of(document->parts->pdata[i]);
    if (lines < 84)
        return lines < 58 ? "large-type" : "middle-type";
    return lines < 102 ? "small-type" : "tiny-type";
}

/* The opening is told as it will be fought, in round 1. */
static Play as_fought(Play play)
{
    play.situation.facets[FACET_ROUND] = MAX(play_round_number(&play), 1);
    return play;
}

static void show_playing_aids(Document *document, const Game *game, const RoundOutcomes *outcomes,
                              int interval)
{
    show_reckoner(document, game, outcomes);
    show_dice_tables(document, game, outcomes, interval);
    show_changes(document, game, outcomes);
    show_reminders(document, game, outcomes);
}

void show_opening(Document *document, const Game *game, const Play *opening, int interval)
{
    Play play = as_fought(*opening);
    g_auto(RoundOutcomes) outcomes = round_outcomes_find(game, &play.situation);
    document_heading(document, "%s: %s", game->title,
                     game_condition_weather(game, &play.situation)->title);
    show_effects(document, game, &play);
    show_playing_aids(document, game, &outcomes, interval);
    show_small_print(document, game, &outcomes);
}

static void show_sections(Document *document, const Briefing *briefing, Document *forces)
{
    const BattleState *state = briefing->state;
    const Game *game = state->game;
    int round = briefing->played;
    Play play = as_fought(battle_state_round(state, round)->play);
    g_auto(RoundOutcomes) outcomes = round_outcomes_find(game, &play.situation);

    show_battle_day(document, briefing);
    document_open(document, "rules");
    show_result(document, briefing, &play);
    show_tokens(document, state, round, briefing->token_gains);
    show_playing_aids(document, game, &outcomes, battle_state_interval(state));
    if (forces->parts->len > 0)
        document_enclose(document, "section who-is-there", forces);
    show_board(document, state, round, &outcomes);
    document_close(document);
    show_track(document, state, round);
    show_small_print(document, game, &outcomes);
}

void show_briefing(Document *document, const Briefing *briefing, Document *forces)
{
    g_autoptr(Document) page = document_new();
    show_sections(page, briefing, forces);
    document_enclose(document, phrase("briefing %s", type_size(page)).text, page);
}
