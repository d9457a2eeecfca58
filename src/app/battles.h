/* Finding battles, and bringing them to their day. */
#pragma once

#include "actions.h"
#include "mudmarch/core/battle.h"

#define BATTLE_ARGUMENT                                                                            \
    {                                                                                              \
        "battle", FIELD_NAME, "which battle", .required = true, .positional = true,                \
                                              .value_name = "BATTLE"                               \
    }

#define SIDE_ARGUMENT                                                                              \
    {                                                                                              \
        "side", FIELD_NAME, "which side", .required = true, .positional = true,                    \
                                          .value_name = "SIDE"                                     \
    }
#define ONLY_SIDE_FIELD                                                                            \
    {                                                                                              \
        "side", FIELD_NAME, "only this side's own", .value_name = "SIDE"                           \
    }

/* The battle that the form's "battle" names. */
bool request_battle(Request *request, Battle *battle, GError **error);

/* The side that a field of `form` names. */
bool request_side(Request *request, Form *form, const char *field, Side *side, GError **error);

/* From the form's "side" and "umpire". With neither, it is the public. */
bool request_audience(Request *request, Audience *audience, GError **error);

/* The same for the umpire's own lists: with no "side", it is the umpire. */
bool request_side_or_umpire(Request *request, Audience *audience, GError **error);

/* Fixtures on `day` inherit its weather, which has just been stored. */
bool battles_inherit_day(Request *request, Day day, GError **error);
