/* A battle on the table: what it inherited, the rounds played since, its board and its tokens. */
#pragma once

#include "mudmarch/core/game/play.h"

/* A battle's own copy of its day. It borrows its texts. */
typedef struct {
    const char *asked;   /* the battle's settings then, to tell whether they have changed */
    int edition;         /* of its game */
    const char *results; /* that it opens with, the weather's first: "rain, strong" */
    Weather weather;
    WindClass wind;
    Terrain terrain;
    int season;      /* of the calendar */
    double lat, lon; /* NAN without a position */
} Inheritance;

/* With none of its results. */
GameCondition inheritance_condition(const Inheritance *inheritance);

/* The situation's results as an Inheritance holds them, for the caller to g_free. */
char *results_text(const Game *game, const GameCondition *situation);

enum { USUAL_BOARD_SIDE = 12 };

/* What the umpire may set for one battle. */
typedef struct {
    int interval; /* or UNKNOWN for the game's own */
    int columns, rows;
} Setup;

typedef struct {
    Hand hand;
    int players_dice; /* how many of its throws were theirs */
    int interval;
    Play play; /* as the round is fought */
} Round;

typedef struct {
    const Game *game;
    guint64 seed, key; /* for its dice */
    Inheritance inheritance;
    Setup setup;
    GArray *rounds; /* Round, from round 0, which is the opening */
} BattleState;

/* NULL if the game lacks the results that were inherited. */
BattleState *battle_state_new(const Game *game, guint64 seed, guint64 key,
                              const Inheritance *inheritance, Setup setup);
void battle_state_free(BattleState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BattleState, battle_state_free)

static inline int battle_state_last_round(const BattleState *state)
{
    return (int)state->rounds->len - 1;
}

static inline Round *battle_state_round(const BattleState *state, int number)
{
    return &g_array_index(state->rounds, Round, number);
}

static inline const GameCondition *battle_state_condition(const BattleState *state, int round)
{
    return &battle_state_round(state, round)->play.situation;
}

/* The weather in force in a round. */
const GameResult *battle_state_weather(const BattleState *state, int round);

int battle_state_interval(const BattleState *state);

/* Plays the next round, on the `given` totals and then on the campaign's dice. */
Round *battle_state_play(BattleState *state, int interval, const int *given, int given_count);

/* Forgets the rounds after `round`. */
void battle_state_rewind(BattleState *state, int round);

/* The squares that the weather covers in a round, all different: row * columns + column, in order.
 */
GArray *battle_state_squares(const BattleState *state, int round);

/* "C", and "AB" after "Z". */
Phrase column_letters(int column);

/* Tokens gained by a unit in one round, or those that it holds. */
typedef struct {
    const char *unit;
    int round, count;
} Tokens;

/* What each unit holds in `round`, even if that is none. `gains` is by unit, then by round. Both
 * are arrays of Tokens. */
GArray *tokens_held(const GArray *gains, int round, int shed);
