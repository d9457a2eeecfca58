#pragma once

#include "actions.h"

extern const Command HISTORY_IMPORT;

/* `stations` is an array of Station. */
void export_observations(Store *store, const GArray *stations, Day first, Day last, CsvOut *out);
