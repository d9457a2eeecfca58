/* Making a climate from a record: ordinary rows of the rule tables, for the ordinary step to run.
 * Each month gets a season, a chart and a matrix of its own, all called such as "aachen-jan". */
#pragma once

#include "mudmarch/base/limits.h"
#include "mudmarch/core/climate/evidence.h"

enum { MAX_CLIMATE_CHARS = MAX_NAME_CHARS - sizeof "-jan" + 1 };

/* Puts the climate `name` in `book`, in place of any of that name, and surveys a long run of it.
 * The same record always gives the same rows. */
bool climate_fit(Rulebook *book, const char *name, const Evidence *evidence, Survey *result,
                 GError **error);

/* Removes a climate and the monthly tables that are named after it. False if there were none. */
bool climate_remove(Rulebook *book, const char *name);
