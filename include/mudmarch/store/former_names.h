/* What things were called before they were renamed, so that a past dispatch reads as it did. */
#pragma once

#include "mudmarch/core/calendar/date.h"
#include "mudmarch/store/store.h"

typedef enum { NAMED_FORCE, NAMED_SIDE, NAMED_REGION, NAMED_BATTLE } Named;

/* Call on renaming a thing today. `name` is the one that it gives up. */
void store_keep_former_name(Store *store, Named kind, int id, const char *name, Day today);

/* The names on `day` of those that have been renamed since, by id, for the caller to unref. */
GHashTable *store_former_names(Store *store, Named kind, Day day);

/* The id of what was once called `name`, or UNKNOWN. */
int store_formerly_called(Store *store, Named kind, const char *name);

/* Call on removing it, since its id may be used again. */
void store_forget_former_names(Store *store, Named kind, int id);
