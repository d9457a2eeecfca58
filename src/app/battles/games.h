/* The games that battles are fought in. */
#pragma once

#include "mudmarch/app/actions.h"
#include "mudmarch/core/game/battle_state.h"
#include "mudmarch/core/march/battle.h"

#define GAME_ARGUMENT                                                                              \
    FIELD("game", FIELD_WORD, "which game", .required = true, .positional = true,                  \
          .value_name = "GAME")

/* The campaign's games, or the shipped ones if there is no campaign. For the caller to free. */
NameIndex *request_game_names(Request *request);

/* Whether the campaign has rules for `game`. The error lists those that it has. */
bool request_has_game(Request *request, const char *game, GError **error);

/* Builds a game for the caller to free. `chart` is as for game_rows_add_borrowed. */
Game *request_build_game(Request *request, const char *name, const World *world, const Chart *chart,
                         GError **error);

/* A game as the campaign's tables have it now, and as it was kept for some battle. Each is built
 * once, and lasts as long as the request runs. */
const Game *request_game(Request *request, const char *name, GError **error);
const Game *request_edition(Request *request, int edition);

/* Keeps one that request_game gave, for battles to go on by. */
int request_keep_edition(Request *request, const Game *game);

/* Checks the game and the result that were chosen for a battle. For one that is saved already, it
 * also refuses any change that would undo the rounds played. */
bool battle_check_game(Request *request, const Battle *battle, Form *form, GError **error);

/* Gives a saved battle its own copy of its day's weather, which must have been played. It keeps the
 * copy that it has, unless its region, day, game or choices have changed. */
bool battle_inherit(Request *request, const Battle *battle, GError **error);

/* False for a fixture whose day is still to come. */
bool battle_inheritance(Request *request, const Battle *battle, Inheritance *inheritance);

/* The battle with the rounds played so far, for the caller to free. It fails for a fixture. */
BattleState *battle_load_state(Request *request, const Battle *battle, GError **error);
