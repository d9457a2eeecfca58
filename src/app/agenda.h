/* What is waiting for the umpire: battles without a result, and forces without orders. */
#pragma once

#include "actions.h"

/* Markdown and HTML are for posting where players read, so they leave the umpire's secrets out. */
bool request_is_for_posting(const Request *request);

/* Adds both to the reply, with what to type next. False if a contact holds up the turn. */
bool agenda_show(Request *request);

/* Refuses while a contact has no result, and says what to type. */
bool agenda_check_no_open_contact(Request *request, GError **error);
