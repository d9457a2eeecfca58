/* What is waiting for the umpire: battles without a result, and forces without orders. */
#pragma once

#include "actions.h"

/* Markdown and HTML are for posting where players read, so they leave the umpire's secrets out. */
bool request_is_for_posting(const Request *request);

/* Adds to the reply every open contact, those of `others` (an array of Battle) that are open, the
 * forces without orders, and what to type about them. True if the next thing to type is `turn`. */
bool agenda_show(Request *request, const GArray *others);

/* Refuses while a contact has no result, and says what to type. */
bool agenda_check_no_open_contact(Request *request, GError **error);
