/* Telling a campaign from any other file, laying out a new one, and bringing an old one up to date.
 */
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "connection.h"
#include "mudmarch/platform/scratch.h"

enum { APPLICATION_ID = 0x4d75644d /* "MudM" */, APPLICATION_ID_AT = 68 };

/* Read through SQLite's own handle. On POSIX, to open and close the file beside it would drop every
 * lock that this process holds there. */
static sqlite3_file *file_of(const Store *store)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    return file;
}

static bool has_campaign_header(Store *store)
{
    if (store->failure)
        return false;
    char header[APPLICATION_ID_AT + 4];
    sqlite3_file *file = file_of(store);
    int code = file->pMethods->xRead(file, header, sizeof header, 0);
    return code != SQLITE_IOERR_SHORT_READ && store_succeeded(store, code) &&
           memcmp(header, "SQLite format 3", 16) == 0 &&
           memcmp(header + APPLICATION_ID_AT, "MudM", 4) == 0;
}

bool store_is_campaign_file(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autoptr(Store) store = store_connect(path, path);
    return has_campaign_header(store);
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

static void migrate(Store *store, int format, const EmbeddedFile *migrations)
{
    /* What an umpire has added with their own tools stays theirs to drop. */
    store_script(store, "CREATE TEMP TABLE theirs AS SELECT name FROM main.sqlite_schema");
    if (format > 0)
        store_script(store, "DELETE FROM theirs WHERE name IN (SELECT name FROM layout)");
    for (const EmbeddedFile *file = migrations; file->path; file++)
        if (format_made_by(file) > format)
            store_script(store, file->text);
    store_script(store, "DELETE FROM layout; "
                        "INSERT INTO layout SELECT name, sql FROM main.sqlite_schema "
                        "WHERE type != 'view' AND sql NOT NULL AND name NOT IN theirs; "
                        "DROP TABLE theirs");
    store_script(store, phrase("PRAGMA user_version = %d", latest_format(migrations)).text);
}

/* SQLite notices missing pages, but takes a last page that is cut short to end in zeros. */
static void check_length(Store *store)
{
    int page_size = store_int(store, "PRAGMA page_size");
    if (store->failure)
        return;
    sqlite3_int64 size = 0;
    sqlite3_file *file = file_of(store);
    if (store_succeeded(store, file->pMethods->xFileSize(file, &size)) && size % page_size != 0)
        store_damaged(store, "its last page is not whole");
}

static bool check_layout(Store *store, GError **error)
{
    g_autoptr(Query) changed =
        query(store, "SELECT name, 1 FROM sqlite_schema WHERE type = 'trigger' UNION ALL "
                     "SELECT name, 0 FROM layout LEFT JOIN sqlite_schema AS now USING (name) "
                     "WHERE now.sql IS NOT layout.sql");
    if (!query_next(changed))
        return store_ok(store, error);
    const char *name = query_text(changed);
    return refuse(
        error,
        query_int(changed, 0, 1)
            ? "%s holds the SQL trigger \"%s\", which Mudmarch did not write and will not "
              "run. Drop it with the tool that added it, or go back to a backup"
            : "%s has had \"%s\" altered or dropped by another program. Put it back as "
              "the table \"layout\" gives it, or go back to a backup",
        store->path, name);
}

/* Returns the file's format, or 0. */
static int check_format(Store *store, int latest, GError **error)
{
    int format = store_int(store, "PRAGMA user_version");
    if (format < 1)
        store_damaged(store, "it has no format number");
    if (!store_ok(store, error))
        return 0;
    if (format <= latest)
        return format;
    return refuse(error,
                  "%s was saved by a newer Mudmarch (format %d; this one reads up to %d). Upgrade "
                  "to open it",
                  store->path, format, latest);
}

/* As check_format, once a transaction keeps others from changing the answer. */
static int begin_checked(Store *store, StoreMode mode, int latest, GError **error)
{
    store_begin(store, mode);
    int format = check_format(store, latest, error);
    check_length(store);
    return format > 0 && check_layout(store, error) ? format : 0;
}

/* Foreign keys are off meanwhile, or a migration that rebuilt a table would delete its children. */
static bool upgrade(Store *store, const EmbeddedFile *migrations, GError **error)
{
    store_script(store, "PRAGMA foreign_keys = OFF");
    int format = begin_checked(store, STORE_WRITE, latest_format(migrations), error);
    if (format == 0)
        return false;
    migrate(store, format, migrations);
    if (store_int(store, "SELECT count(*) FROM pragma_foreign_key_check") > 0)
        store_damaged(store, "a row names another that is missing");
    bool done = store_commit(store, error);
    store_script(store, "PRAGMA foreign_keys = ON");
    return done;
}

static bool can_be_upgraded(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_access(path, W_OK) == 0 && g_access(folder, W_OK) == 0;
}

/* Takes `old`, and returns a connection to a private copy of it, which goes when that is closed. */
static Store *connect_to_copy(Store *old, GError **error)
{
    g_autoptr(Store) original = old;
    g_autoptr(Scratch) folder = scratch_new(error);
    g_autofree char *path = folder ? scratch_path(folder, "campaign.db") : NULL;
    if (!path || !store_backup(original, path, false, error))
        return NULL;
    Store *copy = store_connect(path, original->path);
    copy->upgraded_copy = g_steal_pointer(&folder);
    return copy;
}

static bool refuse_stranger(const char *path, GError **error)
{
    return refuse(error, "%s is not a Mudmarch campaign.", path) ||
           advise(error, "Name yours with {}", OPTION(CAMPAIGN_OPTION, "FILE"));
}

static bool check_readable(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return refuse(error, "there is no campaign at %s.", path) ||
               advise(error, "Name yours with {}, or start one with: {}",
                      OPTION(CAMPAIGN_OPTION, "FILE"), COMMAND_LINE("init", "start", "DATE"));
    if (g_access(path, R_OK) != 0)
        return refuse(error, "%s cannot be read. Check its permissions", path);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) || refuse_stranger(path, error);
}

Store *store_open(const char *path, StoreMode mode, const EmbeddedFile *migrations, GError **error)
{
    if (!check_readable(path, error))
        return NULL;
    g_autoptr(Store) store = store_connect(path, path);
    if (!has_campaign_header(store)) {
        if (store_ok(store, error))
            refuse_stranger(path, error);
        return NULL;
    }
    /* The format is asked first, since a newer one's tables may be beyond this SQLite. */
    int latest = latest_format(migrations), format = check_format(store, latest, error);
    if (format > 0 && format < latest && mode == STORE_READ && !can_be_upgraded(path) &&
        !(store = connect_to_copy(g_steal_pointer(&store), error)))
        return NULL;
    if ((format == latest || (format > 0 && upgrade(store, migrations, error))) &&
        begin_checked(store, mode, latest, error) > 0)
        return g_steal_pointer(&store);
    store_abandon(store, error);
    return NULL;
}

Store *store_create(const char *path, const char *shown_path, const EmbeddedFile *migrations,
                    GError **error)
{
    if (!check_no_journal(shown_path, error))
        return NULL;
    g_autoptr(Store) store = store_connect_to_draft(path, shown_path);
    store_script(store, "PRAGMA page_size = 16384; BEGIN IMMEDIATE");
    store_script(store, phrase("PRAGMA application_id = %d", APPLICATION_ID).text);
    migrate(store, 0, migrations);
    return store_ok(store, error) ? g_steal_pointer(&store) : NULL;
}
