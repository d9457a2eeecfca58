/* What a page with forms needs to know of the campaign. */
#pragma once

#include "mudmarch/app/request.h"

bool campaign_opens(const char *path, GError **error);

/* The names that a field with this `value_name` may take, for the caller to free; or NULL if it is
 * not a kind of thing that can be listed. `request` may be NULL while there is no campaign. */
NameIndex *lookup_names(Request *request, const char *value_name);

/* The reply of a command that only reads, run within `request`. Takes `form`. It is empty if the
 * command refuses. For the caller to free. */
Document *lookup_reply(Request *request, const Command *command, Form *form);
