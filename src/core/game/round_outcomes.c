/* What later rounds may bring, found by trying each result that can follow from another. */
#include "mudmarch/core/game/play.h"

const GameCondition *round_outcomes_after(const RoundOutcomes *outcomes, int result)
{
    for (guint i = 0; i < outcomes->results->len; i++)
        if (g_array_index(outcomes->results, int, i) == result)
            return &g_array_index(outcomes->situations, GameCondition, i + 1);
    return NULL;
}

bool round_outcomes_have(const RoundOutcomes *outcomes, const Game *game, int result)
{
    int topic = game_result(game, result)->topic;
    FOR_EACH (const GameCondition, condition, outcomes->situations)
        if (condition->results[topic] == result)
            return true;
    return false;
}

bool round_outcomes_allow(const RoundOutcomes *outcomes, const Test *test)
{
    FOR_EACH (const GameCondition, condition, outcomes->situations)
        if (test_holds(test, condition))
            return true;
    return false;
}

static void reach(const Game *game, RoundOutcomes *outcomes, const GameCondition *from, int result)
{
    if (result == NO_RESULT || round_outcomes_have(outcomes, game, result))
        return;
    GameCondition situation = *from;
    game_condition_put(game, &situation, result);
    g_array_append_val(outcomes->situations, situation);
    g_array_append_val(outcomes->results, result);
}

static void try_table(const Game *game, RoundOutcomes *outcomes, const GameTable *table,
                      const GameCondition *situation, GHashTable *tried)
{
    if (!table || !g_hash_table_add(tried, (gpointer)table))
        return;
    for (guint v = 0; v < table->variants->len; v++) {
        const Variant *variant = table->variants->pdata[v];
        if (!test_holds(&variant->when, situation))
            continue;
        g_hash_table_add(outcomes->variants, (gpointer)variant);
        for (guint u = 0; u < variant->outcomes->len; u++) {
            reach(game, outcomes, situation, variant_outcome(variant, u)->result);
            try_table(game, outcomes, variant_outcome(variant, u)->then, situation, tried);
        }
        if (!test_clause(&variant->when, FACET_ROUND))
            return; /* it holds in every round, so those below it are never rolled */
    }
}

RoundOutcomes round_outcomes_find(const Game *game, const GameCondition *situation)
{
    RoundOutcomes outcomes = {array_new(GameCondition), array_new(int),
                              g_hash_table_new(NULL, NULL)};
    g_array_append_val(outcomes.situations, *situation);
    for (guint i = 0; i < outcomes.situations->len; i++) { /* it grows as we go */
        GameCondition from = g_array_index(outcomes.situations, GameCondition, i);
        for (int topic = 0; topic < MAX_TOPICS; topic++)
            if (from.results[topic] != NO_RESULT)
                reach(game, &outcomes, &from, game_result(game, from.results[topic])->becomes);

        from.facets[FACET_ROUND] = UNKNOWN;
        g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
        for (guint t = 0; t < game->each_round->len; t++)
            try_table(game, &outcomes, game->each_round->pdata[t], &from, tried);
    }
    return outcomes;
}

void round_outcomes_clear(RoundOutcomes *outcomes)
{
    g_array_unref(outcomes->situations);
    g_array_unref(outcomes->results);
    g_hash_table_unref(outcomes->variants);
}
