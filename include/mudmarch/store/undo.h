/* Undo. While changes are watched, every row that is written is noted, so no other code needs to
 * know how to take its work back. Only the rows that a turn adds in bulk go unwatched: they are
 * deleted by day. */
#pragma once

#include "mudmarch/core/calendar/campaign.h"
#include "mudmarch/store/store.h"

void store_watch_changes(Store *store);

/* Files what has changed so far under `turn`. `typed` is the command that did it, or NULL for the
 * playing of the turn itself. */
void store_log_changes(Store *store, int turn, const char *typed);

/* The commands that changed anything after `turn` was played, as const char *, oldest first. */
GPtrArray *store_typed_since(Store *store, int turn);

/* Takes back the last turn and all that was typed since. */
void store_undo(Store *store, Turn turn);
