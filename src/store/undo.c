#include "mudmarch/store/undo.h"

#include "query.h"

void store_watch_changes(Store *store)
{
    g_clear_pointer(&store->session, sqlite3session_delete);
    if (store_succeeded(store, sqlite3session_create(store->db, "main", &store->session)))
        store_succeeded(store, sqlite3session_attach(store->session, NULL));
}

void store_pause_watch(Store *store, bool paused)
{
    if (store->session)
        sqlite3session_enable(store->session, !paused);
}

void store_log_changes(Store *store, int turn, const char *typed)
{
    if (!store->session)
        return;
    int size = 0;
    void *changeset = NULL;
    /* Nothing before the first turn can be undone, so nothing of it is kept. */
    if (turn > 0)
        store_succeeded(store, sqlite3session_changeset(store->session, &size, &changeset));
    store_pause_watch(store, true);
    if (size > 0)
        store_run(store,
                  "INSERT INTO changes (turn, typed, changeset, checksum) VALUES (?1, ?2, ?3, "
                  "checksum(?3))",
                  INT(turn), TEXT(typed), BLOB(changeset, size));
    sqlite3_free(changeset);
    store_watch_changes(store);
}

GPtrArray *store_typed_since(Store *store, int turn)
{
    GPtrArray *typed = g_ptr_array_new();
    g_autoptr(Query) rows =
        query(store, "SELECT typed FROM changes WHERE turn = ? AND typed NOT NULL ORDER BY id",
              INT(turn));
    while (query_next(rows))
        g_ptr_array_add(typed, (gpointer)query_text(rows));
    return typed;
}

/* A row may have gone already with its parent, or have been edited with another tool. */
static int settle_conflict(void *context G_GNUC_UNUSED, int conflict,
                           sqlite3_changeset_iter *change G_GNUC_UNUSED)
{
    if (conflict == SQLITE_CHANGESET_NOTFOUND)
        return SQLITE_CHANGESET_OMIT;
    bool differs = conflict == SQLITE_CHANGESET_DATA || conflict == SQLITE_CHANGESET_CONFLICT;
    return differs ? SQLITE_CHANGESET_REPLACE : SQLITE_CHANGESET_ABORT;
}

static void reverse_changes(Store *store, int turn)
{
    g_autoptr(Query) rows = query(store,
                                  "SELECT checksum = checksum(changeset), changeset FROM changes "
                                  "WHERE turn = ? ORDER BY id DESC",
                                  INT(turn));
    while (query_next(rows)) {
        if (!query_int(rows, 0, 1)) { /* SQLite would trust it, and can hang on one cut short */
            store_damaged(store, "the record of the last turn's changes is damaged");
            return;
        }
        sqlite3_value *value = query_value(rows);
        void *changeset = (void *)sqlite3_value_blob(value);
        store_succeeded(store, sqlite3changeset_apply_v2(store->db, sqlite3_value_bytes(value),
                                                         changeset, NULL, settle_conflict, NULL,
                                                         NULL, NULL, SQLITE_CHANGESETAPPLY_INVERT));
    }
}

void store_undo(Store *store, Turn turn)
{
    reverse_changes(store, turn.number);
    store_run(store, "DELETE FROM changes WHERE turn = ?", INT(turn.number));
    store_run(store, "DELETE FROM weather WHERE day >= ?", INT(turn.first));
    store_run(store, "DELETE FROM moves WHERE day >= ?", INT(turn.first));
    store_run(store, "DELETE FROM sightings WHERE day >= ?", INT(turn.first - 1));
    if (store_int(store, "SELECT max(turn) FROM turns") != turn.number - 1)
        store_damaged(store, "the record of the last turn's changes is missing");
}
