#include "query.h"

/* Each query gives a line of text for each fault that it finds. */
static const char *const CHECKS[] = {
    "SELECT * FROM pragma_integrity_check(20) WHERE integrity_check != 'ok'",

    "SELECT DISTINCT printf('a row of %s names a missing row of %s', \"table\", parent) "
    "FROM pragma_foreign_key_check",

    "SELECT printf('turn %d does not follow on from the one before', this.turn) FROM turns AS this "
    "LEFT JOIN turns AS before ON before.turn = this.turn - 1 "
    "WHERE this.turn > 0 AND this.first_day IS NOT before.last_day + 1",

    "SELECT printf('%s has %d days of weather, and should have %d', name, days, due) FROM ("
    "  SELECT name, ifnull(days, 0) AS days, (SELECT max(last_day) FROM turns) - first_day + 1 AS "
    "due"
    "  FROM regions LEFT JOIN (SELECT region AS id, count(*) AS days FROM weather GROUP BY region)"
    "  USING (id)) WHERE days != due",
};

void store_check(Store *store, Problems *problems)
{
    for (size_t i = 0; i < G_N_ELEMENTS(CHECKS); i++) {
        g_autoptr(Query) faults = query(store, CHECKS[i]);
        while (query_next(faults))
            problems_add(problems, (Origin){store->path}, "%s", query_text(faults));
    }
}
