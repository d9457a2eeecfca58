#include "mudmarch/store/battle_index.h"

#include "query.h"

Day store_last_result_before(Store *store, Day day)
{
    g_autoptr(Query) row = query(
        store,
        "SELECT day FROM battles WHERE day < ? AND outcome != 'open' ORDER BY day DESC LIMIT 1",
        INT(day));
    return query_next(row) ? query_day(row) : UNKNOWN;
}
