/* Playing a game's weather: how a battle opens, and then round by round. */
#pragma once

#include "mudmarch/core/dice/dice.h"
#include "mudmarch/core/game/game.h"

enum { MOST_THROWS = MAX_TABLES_LISTED * MAX_TABLES_CHAINED + MAX_TOPICS };

/* The dice of one set-up or one round. Start one with `dice` and any `given`. */
typedef struct {
    Dice dice;
    const int *given; /* totals to use, in order, before any are rolled */
    int given_count;

    int count;
    Throw throws[MOST_THROWS];
    int totals[MOST_THROWS];
} Hand;

/* The first given total that its dice cannot come to, or -1. */
int hand_misfit(const Hand *hand);

typedef struct {
    GameCondition situation;
    int last_round[MAX_TOPICS]; /* of each result that will end, once that is settled; else 0 */
    unsigned fresh;             /* a bit for each topic that this round's dice gave a result */
} Play;

static inline int play_round_number(const Play *play)
{
    return play->situation.facets[FACET_ROUND];
}

static inline const GameResult *game_condition_weather(const Game *game,
                                                       const GameCondition *situation)
{
    return game_result(game, situation->results[WEATHER_TOPIC_INDEX]);
}

void game_condition_put(const Game *game, GameCondition *situation, int result);

/* Rolls the set-up as printed. A topic that already has a result keeps it. */
void game_set_up(const Game *game, GameCondition *situation, Dice *dice);

/* Plays the next round. Tables are rolled in round 1 and every `interval` rounds from there. */
void play_round(const Game *game, Play *play, int interval, Hand *hand);

/* Gives each topic that has no result one that fits the situation, by the game's own odds. A topic
 * that the world says nothing of is rolled as in the set-up. */
void game_inherit(const Game *game, GameCondition *situation, Dice *dice);

/* The situation most like `situation` that could inherit `result`, with no change to the facets in
 * the bits of `settled`. If there is none, `situation` itself. */
GameCondition game_condition_for(const Game *game, const GameCondition *situation, int result,
                                 unsigned settled);

/* A bit for each of the sky, the ground, fog and a strong wind that is there to be reckoned with,
 * but that neither the opening results nor any effect takes account of. */
unsigned game_facets_ignored(const Game *game, const GameCondition *opening);

/* What later rounds may bring. */
typedef struct {
    GArray *situations;   /* GameCondition: first the present, then one for each of `results` */
    GArray *results;      /* int: each that is not in force, but may come to be */
    GHashTable *variants; /* that may be rolled on the way */
} RoundOutcomes;

RoundOutcomes round_outcomes_find(const Game *game, const GameCondition *situation);

static inline const GameCondition *round_outcomes_now(const RoundOutcomes *outcomes)
{
    return &g_array_index(outcomes->situations, GameCondition, 0);
}

/* How things would stand once `result` came. NULL if it is in force, or never can be. */
const GameCondition *round_outcomes_after(const RoundOutcomes *outcomes, int result);

/* Whether `result` is in force, or may come to be. */
bool round_outcomes_have(const RoundOutcomes *outcomes, const Game *game, int result);

/* Whether `test` holds now, or may come to. */
bool round_outcomes_allow(const RoundOutcomes *outcomes, const Test *test);

void round_outcomes_clear(RoundOutcomes *outcomes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RoundOutcomes, round_outcomes_clear)
