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

/* The side called `name`, which is added if it is new. It lasts until the next is added. */
Side *request_enlist_side(Request *request, Sides *sides, const char *name, GError **error);

/* Names the sides after the first `old_count`, so that a mistyped one is noticed. */
void request_tell_new_sides(Request *request, const Sides *sides, guint old_count);

/* From the form's "side" and "umpire". With neither, it is the public. */
bool request_audience(Request *request, Audience *audience, GError **error);

/* The same for the umpire's own lists: with no "side", it is the umpire. */
bool request_side_or_umpire(Request *request, Audience *audience, GError **error);

/* Changes only what the form names, and saves it. */
bool battle_apply_form(Request *request, Battle *battle, Sides *sides, Form *form, GError **error);

/* Lists the forces that its sides had in its region, unless a contact or a result has fixed them.
 */
void battle_muster(Request *request, const Battle *battle);

/* Gives a saved battle the weather and the forces of its day, which must have been stored. */
bool battle_take_day(Request *request, const Battle *battle, GError **error);

/* The same for every battle on `day`. */
bool battles_take_day(Request *request, Day day, GError **error);

/* Where a force at `from` can retreat to: the ends of its route, or its region's neighbours. */
NameIndex *ways_out(const Regions *regions, const Routes *routes, Location from);

/* For the umpire: one battle with its forces, and a row for each of an array of Battle. */
void request_show_battle(Request *request, const Battle *battle);
void request_show_battles(Request *request, const GArray *battles);

extern const Command RESULT_COMMAND;
