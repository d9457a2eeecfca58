#include "mudmarch/core/game/play.h"

static int hand_throw(Hand *hand, Throw throw)
{
    int total = throw.plus;
    if (throw.count == 0)
        return total;
    /* Rolled even if it is given, so that the players' die never shifts the one after it. */
    for (int i = 0; i < throw.count; i++)
        total += dice_roll(&hand->dice, throw.sides);
    if (hand->count < hand->given_count)
        total = hand->given[hand->count];
    hand->throws[hand->count] = throw;
    hand->totals[hand->count++] = total;
    return total;
}

int hand_misfit(const Hand *hand)
{
    for (int i = 0; i < hand->count; i++) {
        Span faces = throw_span(hand->throws[i]);
        if (hand->totals[i] < faces.low || hand->totals[i] > faces.high)
            return i;
    }
    return -1;
}

void game_condition_put(const Game *game, GameCondition *situation, int result)
{
    situation->results[game_result(game, result)->topic] = result;
}

/* The variant that would be rolled, or NULL. */
static const Variant *table_variant(const GameTable *table, const GameCondition *situation)
{
    for (guint i = 0; i < table->variants->len; i++) {
        const Variant *variant = table->variants->pdata[i];
        if (test_holds(&variant->when, situation))
            return variant;
    }
    return NULL;
}

static void give_result(Play *play, int topic, int result)
{
    if (play->situation.results[topic] != result)
        play->last_round[topic] = 0;
    play->situation.results[topic] = result;
    play->fresh |= 1U << topic;
}

/* A table and those that it leads to are one roll, so all test the situation as it was before. */
static void roll_chain(const Game *game, const GameTable *table, Play *play, unsigned kept_topics,
                       Hand *hand)
{
    const GameCondition before = play->situation;
    while (table) {
        const Variant *variant = table_variant(table, &before);
        if (!variant)
            return;
        int total = hand_throw(hand, variant->throw);
        const RollOutcome *outcome =
            variant_outcome(variant, dice_table_result(&variant->faces, total));
        if (outcome->result != NO_RESULT) {
            int topic = game_result(game, outcome->result)->topic;
            if (!(kept_topics >> topic & 1))
                give_result(play, topic, outcome->result);
        }
        table = outcome->then;
    }
}

void game_set_up(const Game *game, GameCondition *situation, Dice *dice)
{
    unsigned kept_topics = 0;
    for (int topic = 0; topic < MAX_TOPICS; topic++)
        kept_topics |= (unsigned)(situation->results[topic] != NO_RESULT) << topic;

    Play play = {*situation};
    Hand hand = {*dice};
    for (guint i = 0; i < game->set_up->len; i++)
        roll_chain(game, game->set_up->pdata[i], &play, kept_topics, &hand);
    *situation = play.situation;
    *dice = hand.dice;
}

void play_round(const Game *game, Play *play, int interval, Hand *hand)
{
    int round = ++play->situation.facets[FACET_ROUND], *results = play->situation.results;
    play->fresh = 0;
    for (int topic = 0; topic < MAX_TOPICS; topic++)
        if (play->last_round[topic] > 0 && round > play->last_round[topic]) {
            play->last_round[topic] = 0;
            give_result(play, topic, game_result(game, results[topic])->becomes);
        }

    for (guint i = 0; (round - 1) % interval == 0 && i < game->each_round->len; i++)
        roll_chain(game, game->each_round->pdata[i], play, 0, hand);

    /* How long a result lasts is thrown in its first round, where the players can throw it. */
    for (int topic = 0; topic < MAX_TOPICS; topic++)
        if (results[topic] != NO_RESULT && play->last_round[topic] == 0) {
            int rounds = hand_throw(hand, game_result(game, results[topic])->lasts);
            play->last_round[topic] = rounds > 0 ? round + rounds - 1 : 0;
        }
}
