#include "mudmarch/core/game/battle_state.h"

GameCondition inheritance_condition(const Inheritance *inheritance)
{
    return game_condition_of(&inheritance->weather, inheritance->wind, inheritance->terrain,
                             inheritance->season);
}

char *results_text(const Game *game, const GameCondition *situation)
{
    GString *text = g_string_new(NULL);
    for (int topic = 0; topic < MAX_TOPICS; topic++)
        if (situation->results[topic] != NO_RESULT)
            list_append(text, ", ", game_result(game, situation->results[topic])->name);
    return g_string_free(text, FALSE);
}

BattleState *battle_state_new(const Game *game, guint64 seed, guint64 key,
                              const Inheritance *inheritance, Setup setup)
{
    Round opening = {.play = {inheritance_condition(inheritance)}};
    g_auto(GStrv) names = list_split(inheritance->results);
    for (char **name = names; *name; name++) {
        int result = name_index_find(game->result_names, *name, NULL);
        if (result < 0)
            return NULL;
        game_condition_put(game, &opening.play.situation, result);
    }
    if (opening.play.situation.results[WEATHER_TOPIC_INDEX] == NO_RESULT)
        return NULL;

    BattleState *state = g_new(BattleState, 1);
    *state = (BattleState){game, seed, key, *inheritance, setup, array_new(Round)};
    g_array_append_val(state->rounds, opening);
    return state;
}

void battle_state_free(BattleState *state)
{
    g_array_unref(state->rounds);
    g_free(state);
}

const GameResult *battle_state_weather(const BattleState *state, int round)
{
    return game_condition_weather(state->game, battle_state_condition(state, round));
}

int battle_state_interval(const BattleState *state)
{
    return game_interval(state->game, state->setup.interval);
}

Round *battle_state_play(BattleState *state, int interval, const int *given, int given_count)
{
    int number = battle_state_last_round(state) + 1;
    Round round = {
        .hand = {dice_for(state->seed, DICE_ROUND, number, state->key), given, given_count},
        .interval = interval,
        .play = battle_state_round(state, number - 1)->play};
    play_round(state->game, &round.play, interval, &round.hand);
    round.players_dice = MIN(given_count, round.hand.count);
    round.hand.given = NULL; /* it was only borrowed */
    g_array_append_val(state->rounds, round);
    return battle_state_round(state, number);
}

void battle_state_rewind(BattleState *state, int round)
{
    g_array_set_size(state->rounds, round + 1);
}

GArray *battle_state_squares(const BattleState *state, int round)
{
    const Game *game = state->game;
    int result = game->board_topic < 0
                     ? NO_RESULT
                     : battle_state_condition(state, round)->results[game->board_topic];
    int wanted = result == NO_RESULT ? 0 : MAX(0, game_result(game, result)->amount);
    int area = state->setup.columns * state->setup.rows;

    /* Each square in turn is taken with the chance that leaves every set of them as likely. */
    Dice dice = dice_for(state->seed, DICE_BOARD, round, state->key);
    GArray *squares = array_new(int);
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
    GArray *units = array_new(Tokens);
    Tokens *held = NULL;
    FOR_EACH (const Tokens, gain, gains) {
        if (gain->round > round) /* in a round that was taken back */
            continue;
        if (!held || !names_match(held->unit, gain->unit)) {
            g_array_append_val(units, ((Tokens){gain->unit, gain->round}));
            held = &g_array_index(units, Tokens, units->len - 1);
        }
        shed_until(held, gain->round, shed);
        held->count = CLAMP(held->count + gain->count, 0, MAX_TOKENS);
    }
    FOR_EACH (Tokens, tokens, units)
        shed_until(tokens, round, shed);
    return units;
}
