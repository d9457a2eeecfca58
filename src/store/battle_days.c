#include "mudmarch/store/battle_days.h"

#include "query.h"

Day store_day_of_battle(Store *store, int battle_id)
{
    g_autoptr(Query) row = query(store, "SELECT day FROM battles WHERE id = ?", INT(battle_id));
    return query_next(row) ? query_day(row) : UNKNOWN;
}

Day store_last_result_before(Store *store, Day day)
{
    g_autoptr(Query) row = query(
        store,
        "SELECT day FROM battles WHERE day < ? AND outcome != 'open' ORDER BY day DESC LIMIT 1",
        INT(day));
    return query_next(row) ? query_day(row) : UNKNOWN;
}
