/* Stopping tidily on Ctrl-C and its kin. Killing the process loses nothing, but it leaves a journal
 * or a draft lying about. So while there is one, a signal only fails every store, and the command
 * unwinds as it would for any other error. */
#pragma once

#include <stdbool.h>

/* For main: the first before any work, and the second last. It dies of any signal that was held. */
void interrupt_catch(void);
void interrupt_deliver(void);

/* These nest. */
void interrupt_hold(void);
void interrupt_release(void);

bool interrupt_pending(void);
