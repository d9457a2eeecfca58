/* Builds a game from its rows, finding everything that is wrong with them. */
#include <string.h>

#include "game_reading.h"

static void name_result(Game *game, const Form *row, Problems *problems)
{
    const char *name = form_text(row, "result");
    if (name_index_add(game->result_names, name) < (int)game->results->len) {
        problems_add(problems, row->origin, "the result %s is on an earlier line too. Keep one",
                     name);
        return;
    }
    if (strpbrk(name, ",;"))
        problems_add(problems, row->origin, "result: a name cannot hold a comma or a semicolon");
    GameResult result = {
        .name = name,
        .title = form_text_or(row, "title", g_intern_string(word_as_title(name).text)),
        .topic = name_index_add(game->topics, form_text_or(row, "topic", "weather")),
        .amount = form_int(row, "amount", UNKNOWN)};
    if (result.topic >= MAX_TOPICS) {
        problems_add(problems, row->origin, "topic: a game has at most %d topics", MAX_TOPICS);
        result.topic = WEATHER_TOPIC_INDEX;
    }
    g_array_append_val(game->results, result);
}

static void read_ending(Game *game, Form *row, Problems *problems)
{
    int index = name_index_find(game->result_names, form_text(row, "result"), NULL);
    GameResult *result = &g_array_index(game->results, GameResult, index);
    cell_throw(row, "lasts", &result->lasts, problems);
    result->becomes = cell_reference(row, "becomes", game->result_names, problems);

    bool ends = form_has(row, "lasts"), goes_on = form_has(row, "becomes");
    if (goes_on && !ends)
        problems_add(problems, row->origin, "lasts is empty. Say how long, or empty becomes");
    else if (ends && !goes_on && result->topic == WEATHER_TOPIC_INDEX)
        problems_add(problems, row->origin, "becomes is empty. Say what weather comes after");
    else if (result->becomes >= 0 && game_result(game, result->becomes)->topic != result->topic)
        problems_add(problems, row->origin, "becomes: choose a result of the same topic");
}

static void read_results(Game *game, Problems *problems)
{
    const Sheet *sheet = rulebook_sheet(game->rows, &GAME_RESULT_TABLE);
    name_index_add(game->topics, "weather");
    for (int i = 0; i < sheet_count(sheet); i++)
        name_result(game, sheet_row(sheet, i), problems);
    for (int i = 0; i < sheet_count(sheet); i++)
        read_ending(game, sheet_row(sheet, i), problems);
    game->board_topic = name_index_find(game->topics, "squares", NULL);
}

static void read_effects(Game *game, Problems *problems)
{
    const Sheet *sheet = rulebook_sheet(game->rows, &GAME_EFFECT_TABLE);
    for (int i = 0; i < sheet_count(sheet); i++) {
        Form *row = sheet_row(sheet, i);
        Effect effect = {cell_test(row, game, problems),
                         form_text(row, "topic"),
                         form_text(row, "text"),
                         form_int(row, "kind", EFFECT_PRINTED),
                         {form_number(row, "percent", NO_CUT.percent),
                          form_number(row, "change", NO_CUT.change),
                          form_number(row, "most", NO_CUT.most)},
                         form_int(row, "per_token", 0)};
        g_array_append_val(game->effects, effect);
    }
}

/* The topic that all of a line's results are in, or -1. */
static int topic_of_line(const Game *game, const InheritLine *line, const Form *row,
                         Problems *problems)
{
    int topic = -1;
    for (guint i = 0; i < line->results->len; i++) {
        int own = game_result(game, g_array_index(line->results, int, i))->topic;
        if (i > 0 && own != topic)
            problems_add(problems, row->origin,
                         "results: these are of different topics. Give each topic its own line");
        topic = own;
    }
    return topic;
}

static void read_inherit_lines(Game *game, const Form *game_row, Problems *problems)
{
    const Sheet *sheet = rulebook_sheet(game->rows, &GAME_INHERIT_TABLE);
    const Form *otherwise[MAX_TOPICS] = {NULL};
    for (int i = 0; i < sheet_count(sheet); i++) {
        Form *row = sheet_row(sheet, i);
        InheritLine line = {.when = cell_test(row, game, problems)};
        line.results = cell_references(row, "results", game->result_names, problems);
        line.topic = topic_of_line(game, &line, row, problems);
        g_array_append_val(game->inherit_lines, line);

        if (line.topic >= 0 && otherwise[line.topic])
            problems_add(problems, row->origin,
                         "this is never reached, since line %d always holds. Move it above that",
                         otherwise[line.topic]->origin.line);
        else if (line.topic >= 0 && !form_has(row, "when"))
            otherwise[line.topic] = row;
    }
    if (!otherwise[WEATHER_TOPIC_INDEX])
        problems_add(problems, game_row->origin,
                     "%s has a gap: some weather may have no result. End its lines in %s with one "
                     "whose \"when\" is empty",
                     game->name, GAME_INHERIT_TABLE.name);
}

static void list_tables(const Game *game, Form *row, const char *column, GPtrArray *tables,
                        Problems *problems)
{
    g_autoptr(GArray) listed = cell_references(row, column, game->table_names, problems);
    for (guint i = 0; i < listed->len; i++)
        g_ptr_array_add(tables, game->tables->pdata[g_array_index(listed, int, i)]);
    if (tables->len > MAX_TABLES_LISTED)
        problems_add(problems, row->origin, "%s: list at most %d tables", column,
                     MAX_TABLES_LISTED);
}

static void read_distances(Game *game, const Form *row, Problems *problems)
{
    g_auto(GStrv) words = g_strsplit_set(form_text_or(row, "distances", ""), " ,;", -1);
    for (char **word = words; *word; word++)
        if (**word &&
            (game->distance_count == MAX_DISTANCES ||
             !number_parse(*word, 0, 10000, &game->distances[game->distance_count++], NULL))) {
            problems_add(problems, row->origin,
                         "distances: list up to %d plain numbers, such as 4 6 8 12", MAX_DISTANCES);
            return;
        }
}

static void read_settings(Game *game, const Form *row, Problems *problems)
{
    game->name = form_text(row, "game");
    game->title = form_text(row, "title");
    game->about = form_text(row, "about");
    game->credit = form_text(row, "credit");
    game->round_word = form_text_or(row, "round_word", "round");
    game->token = form_text(row, "token");
    game->shed = form_int(row, "shed", 0);
    game->interval = form_int(row, "interval", UNKNOWN);
    game->unit = form_text_or(row, "unit", "");
    read_distances(game, row, problems);
}

static void effect_clear(Effect *effect)
{
    test_clear(&effect->when);
}

static void inherit_line_clear(InheritLine *line)
{
    test_clear(&line->when);
    g_array_unref(line->results);
}

static Game *game_new(Rulebook *rows)
{
    Game *game = g_new(Game, 1);
    *game = (Game){.rows = rows,
                   .topics = name_index_new("topic", word_fold),
                   .result_names = name_index_new("result", word_fold),
                   .table_names = name_index_new("table", word_fold),
                   .results = array_new(GameResult),
                   .effects = array_new(Effect),
                   .inherit_lines = array_new(InheritLine),
                   .tables = g_ptr_array_new_with_free_func((GDestroyNotify)game_table_free),
                   .set_up = g_ptr_array_new(),
                   .each_round = g_ptr_array_new()};
    g_array_set_clear_func(game->effects, (GDestroyNotify)effect_clear);
    g_array_set_clear_func(game->inherit_lines, (GDestroyNotify)inherit_line_clear);
    return game;
}

void game_free(Game *game)
{
    g_ptr_array_unref(game->each_round);
    g_ptr_array_unref(game->set_up);
    g_ptr_array_unref(game->tables);
    g_array_unref(game->inherit_lines);
    g_array_unref(game->effects);
    g_array_unref(game->results);
    name_index_free(game->table_names);
    name_index_free(game->result_names);
    name_index_free(game->topics);
    rulebook_free(game->rows);
    g_free(game);
}

static bool is_within_limits(Rulebook *rows, Problems *problems)
{
    for (const SheetSpec *const *table = GAME_FAMILY.tables; *table; table++) {
        const Sheet *sheet = rulebook_sheet(rows, *table);
        int most = *table == &GAME_TABLE          ? 1
                   : *table == &GAME_RESULT_TABLE ? MAX_GAME_RESULTS
                                                  : MAX_GAME_ROWS;
        if (sheet_count(sheet) > most) {
            const Form *row = sheet_row(sheet, most);
            problems_add(problems, row->origin, "%s is over the limit of %s here. Remove this one",
                         form_text(row, "game"), counted(most, "row").text);
            return false;
        }
    }
    return true;
}

Game *game_build(Rulebook *rows, Problems *problems)
{
    g_autoptr(Game) game = game_new(rows);
    const Sheet *settings = rulebook_sheet(rows, &GAME_TABLE);
    if (sheet_count(settings) == 0) {
        problems_add(problems, (Origin){GAME_TABLE.name}, "the game's own row is missing");
        return NULL;
    }
    if (!is_within_limits(rows, problems))
        return NULL;

    int problems_before = problems->count;
    Form *row = sheet_row(settings, 0);
    read_settings(game, row, problems);
    read_results(game, problems);
    game_read_rolls(game, problems);
    list_tables(game, row, "set_up", game->set_up, problems);
    list_tables(game, row, "each_round", game->each_round, problems);
    read_effects(game, problems);
    read_inherit_lines(game, row, problems);
    return problems->count == problems_before ? g_steal_pointer(&game) : NULL;
}
