/* What later rounds may bring, found by trying each result that can follow from another. */
#include "mudmarch/core/play.h"

const Scene *prospect_scene_after(const Prospect *prospect, int result)
{
    for (guint i = 0; i < prospect->results->len; i++)
        if (g_array_index(prospect->results, int, i) == result)
            return &g_array_index(prospect->scenes, Scene, i + 1);
    return NULL;
}

bool prospect_has(const Prospect *prospect, const Game *game, int result)
{
    int topic = game_result(game, result)->topic;
    for (guint i = 0; i < prospect->scenes->len; i++)
        if (g_array_index(prospect->scenes, Scene, i).results[topic] == result)
            return true;
    return false;
}

bool prospect_allows(const Prospect *prospect, const Test *test)
{
    for (guint i = 0; i < prospect->scenes->len; i++)
        if (test_holds(test, &g_array_index(prospect->scenes, Scene, i)))
            return true;
    return false;
}

static void reach(const Game *game, Prospect *prospect, const Scene *from, int result)
{
    if (result == NO_RESULT || prospect_has(prospect, game, result))
        return;
    Scene scene = *from;
    scene_put(game, &scene, result);
    g_array_append_val(prospect->scenes, scene);
    g_array_append_val(prospect->results, result);
}

static void try_table(const Game *game, Prospect *prospect, const GameTable *table,
                      const Scene *scene, GHashTable *tried)
{
    if (!table || !g_hash_table_add(tried, (gpointer)table))
        return;
    for (guint v = 0; v < table->variants->len; v++) {
        const Variant *variant = table->variants->pdata[v];
        if (!test_holds(&variant->when, scene))
            continue;
        g_hash_table_add(prospect->variants, (gpointer)variant);
        for (guint u = 0; u < variant->upshots->len; u++) {
            reach(game, prospect, scene, variant_upshot(variant, u)->result);
            try_table(game, prospect, variant_upshot(variant, u)->then, scene, tried);
        }
        if (!test_clause(&variant->when, FACET_ROUND))
            return; /* it holds in every round, so those below it are never rolled */
    }
}

Prospect game_prospect(const Game *game, const Scene *scene)
{
    Prospect prospect = {g_array_new(FALSE, FALSE, sizeof(Scene)),
                         g_array_new(FALSE, FALSE, sizeof(int)), g_hash_table_new(NULL, NULL)};
    g_array_append_val(prospect.scenes, *scene);
    for (guint i = 0; i < prospect.scenes->len; i++) {
        Scene from = g_array_index(prospect.scenes, Scene, i);
        for (int topic = 0; topic < MAX_TOPICS; topic++)
            if (from.results[topic] != NO_RESULT)
                reach(game, &prospect, &from, game_result(game, from.results[topic])->becomes);

        from.facets[FACET_ROUND] = UNKNOWN;
        g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
        for (guint t = 0; t < game->each_round->len; t++)
            try_table(game, &prospect, game->each_round->pdata[t], &from, tried);
    }
    return prospect;
}

void prospect_clear(Prospect *prospect)
{
    g_array_unref(prospect->scenes);
    g_array_unref(prospect->results);
    g_hash_table_unref(prospect->variants);
}
