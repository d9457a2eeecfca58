/* A way into the list of battles, so that a page need not read it all. */
#pragma once

#include "mudmarch/core/date.h"
#include "mudmarch/store/store.h"

/* The last day before `day` with a battle that has a result, or UNKNOWN. */
Day store_last_result_before(Store *store, Day day);
