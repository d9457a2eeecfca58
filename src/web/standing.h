/* Keeps a page that has fallen behind from playing a turn or a round a second time. Its form
 * carries how things stood when it was shown, and the command runs only if they still do. */
#pragma once

#include "tasks.h"

/* `battle` names the one that STANDING_BATTLE is about. */
Phrase standing_now(Request *request, Standing standing, const char *battle);

/* A command that checks first, inside its own transaction, so that nothing can come between. */
typedef struct {
    Command command; /* the one to run */
    const Task *task;
    const char *shown;
} CheckedCommand;

/* `shown` is what the form carried, or NULL. It is borrowed. */
CheckedCommand checked_command(const Task *task, const char *shown);
