/* Which days have battles, so that a page need not read them all. UNKNOWN means that none has. */
#pragma once

#include "mudmarch/core/date.h"
#include "mudmarch/store/store.h"

Day store_day_of_battle(Store *store, int battle_id);

/* The last day before `day` with a battle that has a result. */
Day store_last_result_before(Store *store, Day day);
