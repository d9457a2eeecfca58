#include "mudmarch/core/fight.h"

Scene inheritance_scene(const Inheritance *inheritance)
{
    return scene_of(&inheritance->weather, inheritance->wind, inheritance->terrain,
                    inheritance->season);
}

char *results_text(const Game *game, const Scene *scene)
{
    GString *text = g_string_new(NULL);
    for (int topic = 0; topic < MAX_TOPICS; topic++)
        if (scene->results[topic] != NO_RESULT)
            g_string_append_printf(text, "%s%s", text->len ? ", " : "",
                                   game_result(game, scene->results[topic])->name);
    return g_string_free(text, FALSE);
}

Fight *fight_new(const Game *game, guint64 seed, guint64 key, const Inheritance *inheritance,
                 Setup setup)
{
    Round opening = {.play = {inheritance_scene(inheritance)}};
    g_auto(GStrv) names = list_split(inheritance->results);
    for (char **name = names; *name; name++) {
        int result = name_index_find(game->result_names, *name, NULL);
        if (result < 0)
            return NULL;
        scene_put(game, &opening.play.scene, result);
    }
    if (opening.play.scene.results[WEATHER_TOPIC_INDEX] == NO_RESULT)
        return NULL;

    Fight *fight = g_new(Fight, 1);
    *fight =
        (Fight){game, seed, key, *inheritance, setup, g_array_new(FALSE, FALSE, sizeof(Round))};
    g_array_append_val(fight->rounds, opening);
    return fight;
}

void fight_free(Fight *fight)
{
    g_array_unref(fight->rounds);
    g_free(fight);
}

const GameResult *fight_weather(const Fight *fight, int round)
{
    return scene_weather(fight->game, fight_scene(fight, round));
}

int fight_interval(const Fight *fight)
{
    return game_interval(fight->game, fight->setup.interval);
}

Round *fight_play(Fight *fight, int interval, const int *given, int given_count)
{
    int number = fight_last_round(fight) + 1;
    Round round = {
        .hand = {dice_for(fight->seed, DICE_ROUND, number, fight->key), given, given_count},
        .interval = interval,
        .play = fight_round(fight, number - 1)->play};
    play_round(fight->game, &round.play, interval, &round.hand);
    round.players_dice = MIN(given_count, round.hand.count);
    round.hand.given = NULL; /* it was only borrowed */
    g_array_append_val(fight->rounds, round);
    return fight_round(fight, number);
}

void fight_rewind(Fight *fight, int round)
{
    g_array_set_size(fight->rounds, round + 1);
}

GArray *fight_squares(const Fight *fight, int round)
{
    const Game *game = fight->game;
    int result =
        game->board_topic < 0 ? NO_RESULT : fight_scene(fight, round)->results[game->board_topic];
    int wanted = result == NO_RESULT ? 0 : MAX(0, game_result(game, result)->amount);
    int area = fight->setup.columns * fight->setup.rows;

    /* Each square in turn is taken with the chance that leaves every set of them as likely. */
    Dice dice = dice_for(fight->seed, DICE_BOARD, round, fight->key);
    GArray *squares = g_array_new(FALSE, FALSE, sizeof(int));
    for (int square = 0; square < area && wanted > 0; square++)
        if (dice_roll(&dice, area - square) <= wanted) {
            g_array_append_val(squares, square);
            wanted--;
        }
    return squares;
}

Phrase column_letters(int column)
{
    return column < 26 ? phrase("%c", 'A' + column)
                       : phrase("%c%c", 'A' + column / 26 - 1, 'A' + column % 26);
}

static void shed_until(Tokens *held, int round, int shed)
{
    held->count = MAX(0, held->count - shed * (round - held->round));
    held->round = round;
}

GArray *tokens_held(const GArray *gains, int round, int shed)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(Tokens));
    Tokens *held = NULL;
    for (guint i = 0; i < gains->len; i++) {
        const Tokens *gain = &g_array_index(gains, Tokens, i);
        if (gain->round > round) /* in a round that was taken back */
            continue;
        if (!held || !names_match(held->unit, gain->unit)) {
            g_array_append_val(units, ((Tokens){gain->unit, gain->round}));
            held = &g_array_index(units, Tokens, units->len - 1);
        }
        shed_until(held, gain->round, shed);
        held->count = CLAMP(held->count + gain->count, 0, MAX_TOKENS);
    }
    for (guint i = 0; i < units->len; i++)
        shed_until(&g_array_index(units, Tokens, i), round, shed);
    return units;
}
