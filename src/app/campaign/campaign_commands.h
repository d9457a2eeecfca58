/* The commands that act on the campaign as a whole. */
#pragma once

#include "mudmarch/app/actions.h"

extern const Command TURN_COMMAND, UNDO_COMMAND, STATUS_COMMAND, INIT_COMMAND, SET_COMMAND,
    CHECK_COMMAND;

/* What `init --example` can start. */
NameIndex *example_names(void);
