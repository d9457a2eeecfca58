#include "connection.h"
#include "mudmarch/platform/staged_file.h"

enum { PAGES_AT_ONCE = 1024 };

bool check_no_journal(const char *path, GError **error)
{
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    return !g_file_test(journal, G_FILE_TEST_EXISTS) ||
           refuse(error,
                  "%s is in the way: it may be needed to mend an earlier %s. Move it to where that "
                  "is, or choose another name",
                  journal, path);
}

/* An old backup is not given up for a copy of a file that has since been damaged. */
static void check_pages(Store *store)
{
    g_autoptr(Query) verdict = query(store, "PRAGMA quick_check(1)");
    const char *text = query_next(verdict) ? query_text(verdict) : "";
    if (!g_str_equal(text, "ok"))
        store_damaged(store, text);
}

/* A connection that is writing cannot be a backup's source, so this opens another. */
static bool copy_pages(const Store *store, const StagedFile *file, GError **error)
{
    g_autoptr(Store) from = store_connect(sqlite3_db_filename(store->db, "main"), store->path);
    g_autoptr(Store) to = store_connect_to_draft(file->draft, file->path);
    if (g_file_test(file->path, G_FILE_TEST_EXISTS))
        check_pages(from);
    if (!store_ok(from, error) || !store_ok(to, error))
        return false;

    sqlite3_backup *backup = sqlite3_backup_init(to->db, "main", from->db, "main");
    int code = backup ? SQLITE_OK : sqlite3_errcode(to->db);
    while (code == SQLITE_OK && store_ok(to, NULL))
        code = sqlite3_backup_step(backup, PAGES_AT_ONCE);
    store_succeeded(to, code);
    store_succeeded(to, sqlite3_backup_finish(backup));
    return store_ok(to, error);
}

bool store_backup(const Store *store, const char *path, bool replace, GError **error)
{
    g_autoptr(StagedFile) file = staged_file_new(path, replace, error);
    return file && check_no_journal(file->path, error) && copy_pages(store, file, error) &&
           staged_file_finish(file, error);
}
