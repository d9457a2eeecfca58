/* Fields and remedies as they read to someone who has no command line. */
#pragma once

#include "mudmarch/core/calendar/campaign.h"
#include "tasks.h"

/* `campaign` gives the field's unit, and may be NULL. */
Phrase label_of(const Field *field, const Campaign *campaign);

/* The line under a field, or an empty one if its label says it all. For the caller to g_free. */
char *hint_of(const Field *field);

/* Options are the labels on the task's form, and commands are the titles of theirs. `task` may be
 * NULL. */
Wording desk_wording(const Task *task);

/* An error or a warning as a sentence, for the caller to g_free. */
char *sentence_of(const Task *task, const GError *error);
