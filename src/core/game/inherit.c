/* From the world's weather to a game's results, and back. */
#include "mudmarch/core/game/play.h"

/* Enough to meet a result as rare as 1 in 500 all but always. */
enum { MOST_SET_UPS = 10 * 1000 };

static const InheritLine *line_at(const Game *game, guint index)
{
    return &g_array_index(game->inherit_lines, InheritLine, index);
}

/* The line that gives `topic` its results in this situation, or NULL. */
static const InheritLine *game_inherit_line(const Game *game, const GameCondition *situation,
                                            int topic)
{
    for (guint i = 0; i < game->inherit_lines->len; i++)
        if (line_at(game, i)->topic == topic && test_holds(&line_at(game, i)->when, situation))
            return line_at(game, i);
    return NULL;
}

static bool inherit_line_gives(const InheritLine *line, int result)
{
    for (guint i = 0; line && i < line->results->len; i++)
        if (g_array_index(line->results, int, i) == result)
            return true;
    return false;
}

/* As players would: roll the set-up again until it fits. If it never does, each is as likely. */
static int choose_result(const Game *game, const InheritLine *line, const GameCondition *situation,
                         Dice *dice)
{
    for (int tries = 0; line->results->len > 1 && tries < MOST_SET_UPS; tries++) {
        GameCondition rolled = *situation;
        for (int topic = 0; topic < MAX_TOPICS; topic++)
            rolled.results[topic] = NO_RESULT;
        game_set_up(game, &rolled, dice);
        if (inherit_line_gives(line, rolled.results[line->topic]))
            return rolled.results[line->topic];
    }
    return g_array_index(line->results, int, dice_roll(dice, (int)line->results->len) - 1);
}

void game_inherit(const Game *game, GameCondition *situation, Dice *dice)
{
    for (int topic = 0; topic < MAX_TOPICS; topic++) {
        const InheritLine *line = game_inherit_line(game, situation, topic);
        if (line && situation->results[topic] == NO_RESULT)
            situation->results[topic] = choose_result(game, line, situation, dice);
    }
    game_set_up(game, situation, dice);
}

/* A search through every situation, for the one that is the fewest changes away. */
typedef struct {
    const Game *game;
    const GameCondition *start;
    int result;
    unsigned settled;
    GameCondition best;
    int best_cost;
} Search;

static void consider(Search *search, const GameCondition *situation, int changes)
{
    const Game *game = search->game;
    const InheritLine *line =
        game_inherit_line(game, situation, game_result(game, search->result)->topic);
    if (!inherit_line_gives(line, search->result))
        return;
    /* If it must change, better to weather that is always played so than to some that may be. */
    int cost = changes == 0 ? 0 : changes + FACET_RESULT * (int)line->results->len;
    if (cost < search->best_cost) {
        search->best = *situation;
        search->best_cost = cost;
    }
}

static void vary(Search *search, GameCondition situation, Facet facet, int changes)
{
    enum { MEAN_STEP = 15 * 20 };
    static const int CHOICES[] = {[FACET_SKY] = CONDITION_COUNT,
                                  [FACET_GROUND] = GROUND_COUNT,
                                  [FACET_FOG] = 2,
                                  [FACET_WIND] = WIND_GALE + 1,
                                  [FACET_SEASON] = SEASON_COUNT,
                                  [FACET_TERRAIN] = TERRAIN_VOLCANIC + 1,
                                  [FACET_MEAN] = 2 /* 0 and 15 C */,
                                  [FACET_CLOUD] = OKTAS + 1};
    if (facet == FACET_ROUND) {
        consider(search, &situation, changes);
        return;
    }
    vary(search, situation, facet + 1, changes);
    for (int i = 0; i < CHOICES[facet] && !(search->settled >> facet & 1) && search->best_cost;
         i++) {
        situation.facets[facet] = facet == FACET_MEAN ? i * MEAN_STEP : i;
        if (situation.facets[facet] != search->start->facets[facet])
            vary(search, situation, facet + 1, changes + 1);
    }
}

static bool is_inherited(const Game *game, int result)
{
    for (guint i = 0; i < game->inherit_lines->len; i++)
        if (inherit_line_gives(line_at(game, i), result))
            return true;
    return false;
}

/* A bit for each Facet that no line asks about, and which it is no use to vary. */
static unsigned facets_unasked(const Game *game)
{
    unsigned asked = 0;
    FOR_EACH (const InheritLine, line, game->inherit_lines)
        FOR_EACH (const Clause, clause, line->when.clauses)
            asked |= 1U << clause->facet;
    return ~asked;
}

GameCondition game_condition_for(const Game *game, const GameCondition *situation, int result,
                                 unsigned settled)
{
    /* One that only comes later, as a quagmire does, has the weather of the one that brings it. */
    for (int i = 0; i < (int)game->results->len && !is_inherited(game, result); i++)
        if (game_result(game, i)->becomes == result && is_inherited(game, i))
            result = i;

    Search search = {game, situation, result, settled | facets_unasked(game), *situation, G_MAXINT};
    vary(&search, *situation, 0, 0);
    return search.best;
}

unsigned game_facets_ignored(const Game *game, const GameCondition *opening)
{
    const int *facets = opening->facets;
    unsigned ignored = (facets[FACET_SKY] != CONDITION_CLEAR) << FACET_SKY |
                       (facets[FACET_GROUND] != GROUND_DRY) << FACET_GROUND |
                       facets[FACET_FOG] << FACET_FOG |
                       (facets[FACET_WIND] >= WIND_STRONG) << FACET_WIND;
    /* Any line that gives a result tells what it stands for, even one chosen out of season. But
     * where it may give any of several, they cannot all stand for the ground. */
    for (guint i = 0; i < game->inherit_lines->len; i++) {
        const InheritLine *line = line_at(game, i);
        if (inherit_line_gives(line, opening->results[line->topic]))
            ignored &= ~(test_facets_met(&line->when, opening) &
                         ~((line->results->len > 1) << FACET_GROUND));
    }
    for (guint i = 0; i < game->effects->len; i++) {
        const Effect *effect = game_effect(game, i);
        if (effect->kind != EFFECT_REMINDER && test_holds(&effect->when, opening))
            ignored &= ~test_facets_met(&effect->when, opening);
    }
    return ignored;
}
