#pragma once

#include "mudmarch/app/actions.h"

extern const Command HISTORY_IMPORT;

/* `stations` is an array of Station. */
void export_observations(Request *request, const GArray *stations, Day first, Day last);
