/* The order of a briefing's parts, and the size of type that fits them on one sheet. */
#include "briefing_parts.h"

enum { LINE_CHARS = 50, FACT_CHARS = 32, TITLE_CHARS = 36, BOARD_LINES = 36 };

void close_section(Document *document)
{
    GPtrArray *parts = document->parts;
    if (((const Part *)parts->pdata[parts->len - 1])->kind == PART_HEADING)
        g_ptr_array_remove_range(parts, parts->len - 2, 2);
    else
        document_close(document);
}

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
    play.scene.facets[FACET_ROUND] = MAX(play_round_number(&play), 1);
    return play;
}

static void show_playing_aids(Document *document, const Game *game, const Prospect *prospect,
                              int interval)
{
    show_reckoner(document, game, prospect);
    show_dice_tables(document, game, prospect, interval);
    show_changes(document, game, prospect);
    show_reminders(document, game, prospect);
}

void show_opening(Document *document, const Game *game, const Play *opening, int interval)
{
    Play play = as_fought(*opening);
    g_auto(Prospect) prospect = game_prospect(game, &play.scene);
    document_heading(document, "%s: %s", game->title, scene_weather(game, &play.scene)->title);
    show_effects(document, game, &play);
    show_playing_aids(document, game, &prospect, interval);
    show_small_print(document, game, &prospect);
}

static void show_sections(Document *document, const Briefing *briefing, Document *forces)
{
    const Fight *fight = briefing->fight;
    const Game *game = fight->game;
    int round = briefing->played;
    Play play = as_fought(fight_round(fight, round)->play);
    g_auto(Prospect) prospect = game_prospect(game, &play.scene);

    show_battle_day(document, briefing);
    document_open(document, "rules");
    show_result(document, briefing, &play);
    show_tokens(document, fight, round, briefing->token_gains);
    show_playing_aids(document, game, &prospect, fight_interval(fight));
    if (forces->parts->len > 0)
        document_enclose(document, "section who-is-there", forces);
    show_board(document, fight, round, &prospect);
    document_close(document);
    show_track(document, fight, round);
    show_small_print(document, game, &prospect);
}

void show_briefing(Document *document, const Briefing *briefing, Document *forces)
{
    g_autoptr(Document) page = document_new();
    show_sections(page, briefing, forces);
    document_enclose(document, phrase("briefing %s", type_size(page)).text, page);
}
