/* What a page with forms needs to know of the campaign, beyond its View. */
#pragma once

#include "mudmarch/app/request.h"
#include "mudmarch/core/march/battle.h"

/* The names that a field with this `value_name` may take, for the caller to free; or NULL if it is
 * not a kind of thing that can be listed. `request` is NULL while there is no campaign. */
NameIndex *lookup_names(Request *request, const char *value_name);

/* The same, on the page of `battle` unless that is NULL. */
NameIndex *lookup_names_for(Request *request, const char *value_name, const Battle *battle);

/* The reply of a command that only reads, within this request's transaction, for the caller to
 * free. It is empty if the command refuses. Takes `form`. */
Document *lookup_reply(Request *request, const Command *command, Form *form);

/* Changes whenever anything is done or undone. */
Phrase lookup_revision(Request *request);

/* What `undo --last` would take back, as a Mention's words for the caller to free; or NULL. */
GStrv lookup_last_action(Request *request);
