/* A game's weather rules, checked and ready to play. Nothing in C knows one game from another:
 * docs/your-own-game.md describes the tables that make one. */
#pragma once

#include "mudmarch/core/dice/dice_table.h"
#include "mudmarch/core/game/game_condition.h"

extern const SheetSpec GAME_TABLE, GAME_RESULT_TABLE, GAME_ROLL_TABLE, GAME_EFFECT_TABLE,
    GAME_INHERIT_TABLE;
extern const RuleFamily GAME_FAMILY;

/* "3d6". With no dice at all, it always comes to `plus`. */
typedef struct {
    int count, sides, plus;
} Throw;

Span throw_span(Throw throw);

/* "3d6", "d10 (0-9)" or "2". */
Phrase throw_text(Throw throw);

typedef struct {
    const char *name, *title;
    int topic;
    int amount;  /* of squares, damage or the like; or UNKNOWN */
    Throw lasts; /* in rounds; all 0 for good */
    int becomes; /* after that, or NO_RESULT */
} GameResult;

typedef struct GameTable GameTable;

typedef struct {
    int result;            /* NO_RESULT leaves things as they are */
    const GameTable *then; /* to roll on next, or NULL */
} RollOutcome;

/* The rows of a table that share a test. */
typedef struct {
    Test when;
    Throw throw;
    DiceTable faces; /* each band's result is an index into `outcomes` */
    GArray *outcomes;
    const Form *first_row;
} Variant;

/* The first variant whose test holds is rolled. If none does, nothing is. */
struct GameTable {
    const char *name;
    GPtrArray *variants;
};

typedef enum { EFFECT_PRINTED, EFFECT_OURS, EFFECT_REMINDER } EffectKind;
extern const Vocabulary EFFECT_KINDS;

/* What an effect does to a distance: a share of it, then a change, then a ceiling. */
typedef struct {
    double percent, change, most;
} Cut;

extern const Cut NO_CUT;
bool cuts_equal(Cut a, Cut b);

/* Never below 0. */
double cut_apply(Cut cut, double distance);

typedef struct {
    Test when;
    const char *topic, *text;
    EffectKind kind;
    Cut cut;
    int per_token; /* or 0 */
} Effect;

/* Within each topic, the first line whose test holds gives the results that fit the world. */
typedef struct {
    Test when;
    int topic;
    GArray *results; /* int */
} InheritLine;

typedef struct {
    Rulebook *rows; /* its own alone; the texts below are theirs */
    const char *name, *title, *about, *credit;
    const char *round_word, *token;
    int shed;     /* tokens that each unit loses a round */
    int interval; /* rounds from one roll to the next, or UNKNOWN if the umpire has no say */

    const char *unit;
    double distances[MAX_DISTANCES];
    int distance_count;

    NameIndex *topics, *result_names, *table_names;
    int board_topic; /* "squares", whose amounts are drawn on a board; or -1 */
    GArray *results, *effects, *inherit_lines;
    GPtrArray *tables;
    GPtrArray *set_up, *each_round; /* some of `tables` */
} Game;

/* Takes `rows`, which are one game's. NULL if it adds to `problems`. */
Game *game_build(Rulebook *rows, Problems *problems);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

static inline const GameResult *game_result(const Game *game, int index)
{
    return &g_array_index(game->results, GameResult, index);
}

static inline const Effect *game_effect(const Game *game, guint index)
{
    return &g_array_index(game->effects, Effect, index);
}

static inline const RollOutcome *variant_outcome(const Variant *variant, int index)
{
    return &g_array_index(variant->outcomes, RollOutcome, index);
}

/* `wanted`, unless that is UNKNOWN or the game leaves no choice. */
int game_interval(const Game *game, int wanted);

/* "Deep mud" for "deep-mud". */
Phrase word_as_title(const char *word);
