/* The games that battles are fought in. */
#pragma once

#include "actions.h"
#include "mudmarch/core/battle.h"

/* Whether the campaign has rules for `game`. The error lists those that it has. */
bool request_has_game(Request *request, const char *game, GError **error);

/* Checks the game and the result that were chosen for a battle. */
bool battle_check_game(Request *request, const Battle *battle, Form *form, GError **error);

/* Gives a saved battle its own copy of its day's weather, which must have been played. */
bool battle_inherit(Request *request, const Battle *battle, GError **error);
