/* What each field is called on a form. */
#pragma once

#include "mudmarch/app/request.h"

/* `campaign` gives the field's unit, and may be NULL. */
Phrase label_of(const Command *command, const char *name, const Campaign *campaign);

/* Whether `name` is a field of this command's, or one that is known from other forms. */
bool has_label(const Command *command, const char *name);

/* Empty if the label says it all. */
const char *help_of(const Command *command, const Field *field);
