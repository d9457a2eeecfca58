/* For the files that open, make and copy campaigns. */
#pragma once

#include "query.h"

/* Reads nothing yet. If the file cannot be opened, the store has failed. */
Store *store_connect(const char *path, const char *shown_path);

/* A StagedFile's draft needs no journal on disk: it is synced when whole, or else deleted. */
Store *store_connect_to_draft(const char *path, const char *shown_path);

void store_begin(Store *store, StoreMode mode);

/* False if a journal lies beside `path`, since SQLite would play it into a new file of that name.
 */
bool check_no_journal(const char *path, GError **error);
