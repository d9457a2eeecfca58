/* What a page with forms needs to know of the campaign. */
#pragma once

#include "mudmarch/app/request.h"
#include "mudmarch/core/battle.h"
#include "mudmarch/core/fight.h"

bool campaign_opens(const char *path, GError **error);

/* The names that a field with this `value_name` may take, for the caller to free; or NULL if it is
 * not a kind of thing that can be listed. `request` is NULL while there is no campaign. */
NameIndex *lookup_names(Request *request, const char *value_name);

/* The battle as it stands on the table, for the caller to free; NULL until its day is played. */
Fight *lookup_fight(Request *request, const Battle *battle);

/* An array of Combatant: the forces that came to it. */
GArray *lookup_combatants(Request *request, const Battle *battle);

/* For each of those, a NameIndex of the regions that it may retreat to. */
GPtrArray *lookup_ways_out(Request *request, const GArray *combatants);

/* The name of the region that it did retreat to, or NULL. */
const char *lookup_retreat(Request *request, const Combatant *combatant);

const Region *lookup_region(Request *request, int id);

/* Runs a command that only reads, within this request's transaction. */
bool lookup_run(Request *request, const Command *command, Form *form, FILE *out, Document *reply,
                GError **error);

/* Its reply alone, for the caller to free. It is empty if the command refuses. Takes `form`. */
Document *lookup_reply(Request *request, const Command *command, Form *form);
