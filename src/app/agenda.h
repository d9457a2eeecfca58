/* What is waiting for the umpire: battles without a result, and forces without orders. */
#pragma once

#include "actions.h"
#include "mudmarch/core/battle.h"

/* Markdown and HTML are for posting where players read, and have no advice on what to type. */
bool request_is_for_posting(const Request *request);

/* Adds to the reply those of `others` (an array of Battle) that are open, and what to type about
 * them; and for the umpire, every open contact and the forces without orders. True if the next
 * thing to type is `turn`. */
bool agenda_show(Request *request, const Audience *audience, const GArray *others);

/* Refuses while a contact has no result, and says what to type. */
bool agenda_check_no_open_contact(Request *request, GError **error);
