/* Rolling a game's own tables, with no battle. */
#pragma once

#include "mudmarch/app/actions.h"
#include "mudmarch/core/game/game.h"

#define INTERVAL_FIELD                                                                             \
    FIELD("interval", FIELD_WHOLE,                                                                 \
          "rounds from one roll to the next, as in skirmish (default: 1)", .min = 1,               \
          .max = MAX_ROUNDS, .label = "Rounds between rolls", .clearable = true)

/* Refuses that field for a game that leaves no choice. */
bool check_interval(const Game *game, Form *form, GError **error);
