/* A connection to the campaign file, and the end of its transaction. */
#include "connection.h"
#include "mudmarch/platform/interrupt.h"
#include "mudmarch/platform/scratch.h"

enum { LONGEST_WAIT_MS = 20000, RETRY_MS = 4, STEPS_BETWEEN_LOOKS = 100 * 1000 };

static void finalize(gpointer statement)
{
    sqlite3_finalize(statement);
}

/* The allowance is for the whole command. SQLite's own timeout would start again for each
 * statement, and a long turn has thousands. */
static int wait_for_rival(void *context, int tries G_GNUC_UNUSED)
{
    Store *store = context;
    if (store->waited_ms >= LONGEST_WAIT_MS || interrupt_pending())
        return false;
    store->waited_ms += sqlite3_sleep(RETRY_MS);
    return true;
}

static int should_stop(void *context G_GNUC_UNUSED)
{
    return interrupt_pending();
}

Store *store_connect(const char *path, const char *shown_path)
{
    Store *store = g_new0(Store, 1);
    store->path = g_strdup(shown_path);
    store->texts = g_string_chunk_new(4096);
    store->idle_statements = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, finalize);

    /* A relative name that starts with "file:" would be read as a URI. */
    g_autofree char *plain =
        g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(".", path, NULL);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (!store_succeeded(store, sqlite3_open_v2(plain, &store->db, flags, NULL)))
        return store;

    /* The file may come from anyone, so nothing stored in it is allowed to run. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    sqlite3_busy_handler(store->db, wait_for_rival, store);
    sqlite3_progress_handler(store->db, STEPS_BETWEEN_LOOKS, should_stop, NULL);
    query_install(store);
    batch_install(store);
    return store;
}

Store *store_connect_to_draft(const char *path, const char *shown_path)
{
    Store *store = store_connect(path, shown_path);
    store_script(store, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    return store;
}

void store_begin(Store *store, StoreMode mode)
{
    store_script(store, "PRAGMA cell_size_check = ON");
    if (mode == STORE_READ) {
        store_script(store, "BEGIN");
        return;
    }
    if (!store->writes)
        interrupt_hold();
    store->writes = true;
    /* A read that later turned into a write would fail at once instead of waiting its turn. */
    store_script(store, "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; BEGIN IMMEDIATE");
}

bool store_ok(const Store *store, GError **error)
{
    if (interrupt_pending())
        return refuse(error, "interrupted. The campaign is as it was");
    return !store->failure || refuse(error, "%s", store->failure->message);
}

/* Deleting the journal is what commits. SQLite then syncs the folder and lets go of its lock, and
 * calls a failure of either a failed COMMIT. An umpire who believed it would play the turn twice.
 */
static bool failed_after_committing(const Store *store)
{
    int code = sqlite3_extended_errcode(store->db);
    return code == SQLITE_IOERR_DIR_FSYNC || code == SQLITE_IOERR_RDLOCK ||
           code == SQLITE_IOERR_UNLOCK;
}

bool store_commit(Store *store, GError **error)
{
    if (!store_ok(store, error))
        return false;
    int code = sqlite3_exec(store->db, "COMMIT", NULL, NULL, NULL);
    return failed_after_committing(store) || store_succeeded(store, code) || store_ok(store, error);
}

void store_abandon(Store *store, GError **error)
{
    if (!store->writes)
        return;
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);

    /* After a failed write, SQLite leaves the mending of the file to whoever next reads it. */
    int code = sqlite3_exec(store->db, "PRAGMA user_version", NULL, NULL, NULL);
    const char *journal = sqlite3_filename_journal(sqlite3_db_filename(store->db, "main"));
    if (code == SQLITE_OK || code == SQLITE_BUSY || !g_file_test(journal, G_FILE_TEST_EXISTS) ||
        !error)
        return;
    g_autoptr(GError) cause = g_steal_pointer(error);
    error_set(error, "%s\nKeep %s beside the campaign, and copy neither, until", cause->message,
              journal);
    error_advise(error, "{} has used it to put things back", COMMAND("check"));
}

void store_close(Store *store)
{
    g_clear_pointer(&store->session, sqlite3session_delete);
    g_hash_table_unref(store->idle_statements);
    sqlite3_close(store->db);
    if (store->writes)
        interrupt_release();
    g_clear_pointer(&store->season_names, g_ptr_array_unref);
    g_clear_pointer(&store->upgraded_copy, scratch_free);
    g_clear_error(&store->failure);
    g_string_chunk_free(store->texts);
    g_free(store->path);
    g_free(store);
}
