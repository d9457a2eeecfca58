/* A battle on the table: what it inherited, the rounds played since, its board and its tokens. */
#pragma once

#include "mudmarch/core/play.h"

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
Scene inheritance_scene(const Inheritance *inheritance);

/* The scene's results as an Inheritance holds them, for the caller to g_free. */
char *results_text(const Game *game, const Scene *scene);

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
} Fight;

/* NULL if the game lacks the results that were inherited. */
Fight *fight_new(const Game *game, guint64 seed, guint64 key, const Inheritance *inheritance,
                 Setup setup);
void fight_free(Fight *fight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fight, fight_free)

static inline int fight_last_round(const Fight *fight)
{
    return (int)fight->rounds->len - 1;
}

static inline Round *fight_round(const Fight *fight, int number)
{
    return &g_array_index(fight->rounds, Round, number);
}

static inline const Scene *fight_scene(const Fight *fight, int round)
{
    return &fight_round(fight, round)->play.scene;
}

/* The weather in force in a round. */
const GameResult *fight_weather(const Fight *fight, int round);

int fight_interval(const Fight *fight);

/* Plays the next round, on the `given` totals and then on the campaign's dice. */
Round *fight_play(Fight *fight, int interval, const int *given, int given_count);

/* Forgets the rounds after `round`. */
void fight_rewind(Fight *fight, int round);

/* The squares that the weather covers in a round, all different: row * columns + column, in order.
 */
GArray *fight_squares(const Fight *fight, int round);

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
