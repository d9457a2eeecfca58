#include "mudmarch/store/former_names.h"

#include "query.h"

static const Vocabulary KINDS =
    VOCABULARY("thing with a name", "force", "side", "region", "battle");

/* After two renamings in a day, it is the first name that yesterday knew. */
void store_keep_former_name(Store *store, Named kind, int id, const char *name, Day today)
{
    if (today > EARLIEST_DAY)
        store_run(store, "INSERT OR IGNORE INTO former_names VALUES (?, ?, ?, ?)",
                  WORD(KINDS, kind), INT(id), INT(today - 1), TEXT(name));
}

GHashTable *store_former_names(Store *store, Named kind, Day day)
{
    GHashTable *names = g_hash_table_new(NULL, NULL);
    g_autoptr(Query) rows =
        query(store,
              "SELECT id, name FROM former_names WHERE kind = ? AND last_day >= ? "
              "ORDER BY id DESC, last_day DESC",
              WORD(KINDS, kind), INT(day));
    while (query_next(rows)) {
        int id = query_id(rows);
        g_hash_table_insert(names, GINT_TO_POINTER(id), (gpointer)query_text(rows));
    }
    return names;
}

int store_formerly_called(Store *store, Named kind, const char *name)
{
    return store_int(store,
                     "SELECT id FROM former_names WHERE kind = ? AND name = ? COLLATE NOCASE ORDER "
                     "BY last_day DESC",
                     WORD(KINDS, kind), TEXT(name));
}

void store_forget_former_names(Store *store, Named kind, int id)
{
    store_run(store, "DELETE FROM former_names WHERE kind = ? AND id = ?", WORD(KINDS, kind),
              INT(id));
}
