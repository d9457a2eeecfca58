/* Opening, migrating and closing the campaign file. */
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mudmarch/store/staged_file.h"
#include "query.h"

enum { APPLICATION_ID = 0x4d75644d /* "MudM" */, APPLICATION_ID_AT = 68, BUSY_TIMEOUT_MS = 20000 };

bool store_is_campaign_file(const char *path)
{
    char header[APPLICATION_ID_AT + 4];
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    if (!file)
        return false;
    bool whole = fread(header, sizeof header, 1, file) == 1;
    fclose(file);
    return whole && memcmp(header, "SQLite format 3", 16) == 0 &&
           memcmp(header + APPLICATION_ID_AT, "MudM", 4) == 0;
}

static void finalize(gpointer statement)
{
    sqlite3_finalize(statement);
}

static Store *connect_to(const char *path, const char *shown_path)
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
    sqlite3_busy_timeout(store->db, BUSY_TIMEOUT_MS);
    query_install(store);
    batch_install(store);
    store_script(store, "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON");
    return store;
}

static int format_made_by(const EmbeddedFile *migration)
{
    return (int)strtol(migration->path, NULL, 10);
}

static int latest_format(const EmbeddedFile *migrations)
{
    int latest = 0;
    for (; migrations->path; migrations++)
        latest = format_made_by(migrations);
    return latest;
}

static void migrate(Store *store, const EmbeddedFile *migrations)
{
    int format = store_int(store, "PRAGMA user_version");
    for (const EmbeddedFile *file = migrations; file->path; file++)
        if (format_made_by(file) > format)
            store_script(store, file->text);
    store_script(store,
                 phrase("PRAGMA user_version = %d", MAX(format, latest_format(migrations))).text);
}

static bool check_is_campaign(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return refuse(error,
                      "there is no campaign at %s. Name yours with -c FILE, or start one "
                      "with: mudmarch init --start DATE",
                      path);
    if (g_access(path, R_OK) != 0)
        return refuse(error, "%s cannot be read. Check its permissions", path);
    if (!store_is_campaign_file(path))
        return refuse(error, "%s is not a Mudmarch campaign. Name yours with -c FILE", path);
    return true;
}

static bool check_can_be_used(Store *store, int format, int latest, GError **error)
{
    int triggers = store_int(store, "SELECT count(*) FROM sqlite_schema WHERE type = 'trigger'");
    if (format < 1)
        store_damaged(store, "it has no format number");
    if (!store_ok(store, error))
        return false;
    if (format > latest)
        return refuse(error,
                      "%s was saved by a newer Mudmarch (format %d; this one reads up to %d). "
                      "Upgrade to open it",
                      store->path, format, latest);
    if (triggers > 0)
        return refuse(error,
                      "%s holds SQL triggers, which Mudmarch never writes and will not run. "
                      "Drop them with the tool that added them, or go back to a backup",
                      store->path);
    return true;
}

Store *store_open(const char *path, StoreMode mode, const EmbeddedFile *migrations, GError **error)
{
    if (!check_is_campaign(path, error))
        return NULL;
    g_autoptr(Store) store = connect_to(path, path);

    /* A read that later turned into a write would fail at once instead of waiting its turn. */
    const char *begin = mode == STORE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN";
    store_script(store, begin);
    int format = store_int(store, "PRAGMA user_version"), latest = latest_format(migrations);
    if (!check_can_be_used(store, format, latest, error))
        return NULL;
    if (format < latest) {
        store_script(store, "COMMIT; BEGIN IMMEDIATE");
        migrate(store, migrations);
        store_script(store, "COMMIT");
        store_script(store, begin);
    }
    return store_ok(store, error) ? g_steal_pointer(&store) : NULL;
}

Store *store_create(const char *path, const char *shown_path, const EmbeddedFile *migrations,
                    GError **error)
{
    g_autoptr(Store) store = connect_to(path, shown_path);
    store_script(store, "PRAGMA page_size = 16384; BEGIN IMMEDIATE");
    store_script(store, phrase("PRAGMA application_id = %d", APPLICATION_ID).text);
    migrate(store, migrations);
    return store_ok(store, error) ? g_steal_pointer(&store) : NULL;
}

bool store_ok(const Store *store, GError **error)
{
    return !store->failure || refuse(error, "%s", store->failure->message);
}

bool store_commit(Store *store, GError **error)
{
    store_script(store, "COMMIT");
    return store_ok(store, error);
}

void store_close(Store *store)
{
    g_clear_pointer(&store->session, sqlite3session_delete);
    g_hash_table_unref(store->idle_statements);
    sqlite3_close(store->db);
    g_clear_pointer(&store->season_names, g_ptr_array_unref);
    g_clear_error(&store->failure);
    g_string_chunk_free(store->texts);
    g_free(store->path);
    g_free(store);
}

/* A connection that is writing cannot be a backup's source, so this opens another. */
static bool copy_pages(const Store *store, const StagedFile *file, GError **error)
{
    g_autoptr(Store) from = connect_to(sqlite3_db_filename(store->db, "main"), store->path);
    g_autoptr(Store) to = connect_to(file->draft, file->path);
    if (!store_ok(from, error) || !store_ok(to, error))
        return false;
    sqlite3_backup *backup = sqlite3_backup_init(to->db, "main", from->db, "main");
    if (backup)
        store_succeeded(to, sqlite3_backup_step(backup, -1));
    store_succeeded(to, backup ? sqlite3_backup_finish(backup) : sqlite3_errcode(to->db));
    return store_ok(to, error);
}

bool store_backup(const Store *store, const char *path, bool replace, GError **error)
{
    g_autoptr(StagedFile) file = staged_file_new(path, replace, error);
    return file && copy_pages(store, file, error) && staged_file_finish(file, error);
}
