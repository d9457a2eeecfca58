/* Each job is run with each kind of fault at its first chance, its second, and so on to the last.
 * It must leave the new campaign if it says that it worked, and otherwise the old one. */
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

#include "faulty_disk.h"
#include "mudmarch/store/store.h"
#include "scratch.h"
#include "testing.h"

#define CAMPAIGN DEFAULT_CAMPAIGN
#define JOURNAL CAMPAIGN "-journal"
#define BACKUP CAMPAIGN ".turn-4.bak"

enum { FORMAT_BYTE = 63 };

typedef bool (*Job)(GError **error);

static int digest_row(void *checksum, int count, char **cells, char **names G_GNUC_UNUSED)
{
    for (int i = 0; i < count; i++) {
        g_checksum_update(checksum, (const guchar *)(cells[i] ? cells[i] : "NULL"), -1);
        g_checksum_update(checksum, (const guchar *)",", 1);
    }
    return 0;
}

/* Every row of every table. Opening the file plays back any journal. */
static char *digest(const char *path)
{
    sqlite3 *db = NULL;
    sqlite3_open(path, &db);
    char **scripts = NULL;
    int rows = 0, columns = 0;
    assert_int_equal(sqlite3_get_table(db,
                                       "SELECT 'SELECT * FROM ' || name FROM sqlite_schema WHERE "
                                       "type = 'table' UNION ALL VALUES ('PRAGMA user_version'), "
                                       "('PRAGMA integrity_check'), "
                                       "('SELECT hex(changeset) FROM changes')",
                                       &scripts, &rows, &columns, NULL),
                     SQLITE_OK);
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    for (int i = 1; i <= rows; i++)
        assert_int_equal(sqlite3_exec(db, scripts[i], digest_row, checksum, NULL), SQLITE_OK);
    sqlite3_free_table(scripts);
    sqlite3_close(db);
    return g_strdup(g_checksum_get_string(checksum));
}

static void assert_no_drafts(void)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));)
        assert_false(name[0] == '.');
}

typedef struct {
    Job job;
    char *start; /* the file's bytes */
    gsize start_size;
    char *old, *new; /* digests */
} Trial;

static bool survives(const Trial *trial, DiskFault fault, int nth)
{
    g_unlink(JOURNAL);
    g_unlink(BACKUP);
    scratch_write(CAMPAIGN, trial->start, (gssize)trial->start_size);
    g_autoptr(GError) error = NULL;
    disk_arm(fault, nth);
    bool done = trial->job(&error), struck = disk_mend();
    assert_true(done ? !error : struck);
    if (!done && strstr(error->message, "damaged"))
        fail_msg("fault %d at %d is blamed on the file: %s", fault, nth, error->message);
    assert_no_drafts();

    /* Unless the umpire is told to keep the journal, the file must be fit to mail without it. */
    if (fault != DISK_UNPLUGGED || done || !strstr(error->message, JOURNAL))
        g_unlink(JOURNAL);
    g_autofree char *now = digest(CAMPAIGN);
    if (!g_str_equal(now, done ? trial->new : trial->old))
        fail_msg("fault %d at %d: %s", fault, nth, done ? "done" : error->message);
    if (g_file_test(BACKUP, G_FILE_TEST_EXISTS)) {
        g_autofree char *saved = digest(BACKUP);
        assert_string_equal(saved, trial->old);
    }
    return struck;
}

static void try_every_fault(Job job)
{
    Trial trial = {job, .old = digest(CAMPAIGN)};
    assert_true(g_file_get_contents(CAMPAIGN, &trial.start, &trial.start_size, NULL));
    assert_true(job(NULL));
    trial.new = digest(CAMPAIGN);
    assert_string_not_equal(trial.old, trial.new);

    int struck = 0;
    for (DiskFault fault = DISK_HICCUP; fault <= DISK_UNPLUGGED; fault++) {
        int nth = 1;
        while (survives(&trial, fault, nth))
            nth++;
        assert_true(nth > 3);
        struck += nth - 1;
    }
    print_message("%d faults survived\n", struck);
    g_free(trial.start);
    g_free(trial.old);
    g_free(trial.new);
}

/* The first value that `sql` gives, or 0. */
static int ask(const char *sql)
{
    sqlite3 *db = NULL;
    sqlite3_stmt *statement = NULL;
    sqlite3_open(CAMPAIGN, &db);
    assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &statement, NULL), SQLITE_OK);
    int value = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : 0;
    sqlite3_finalize(statement);
    sqlite3_close(db);
    return value;
}

/* The cache is tiny so that these small jobs write to the file before they commit, as large ones
 * do. */
static int start_campaign(void **state G_GNUC_UNUSED)
{
    scratch_enter();
    disk_arm(DISK_SOUND, 1);
    assert_true(scratch_run(NULL, "init", "example", "russia-1812", "seed", "1"));
    assert_true(scratch_run(NULL, "turn", "turns", "4", "leave-open", "yes"));
    ask("PRAGMA default_cache_size = 4");
    return 0;
}

static int clear_folder(void **state G_GNUC_UNUSED)
{
    scratch_leave();
    return 0;
}

static bool play_turn(GError **error)
{
    return scratch_run(error, "turn", "days", "30", "leave-open", "yes");
}

static void turn(void **state G_GNUC_UNUSED)
{
    try_every_fault(play_turn);
}

static bool force_undo(GError **error)
{
    return scratch_run(error, "undo", "force", "yes");
}

static void undo_with_its_backup(void **state G_GNUC_UNUSED)
{
    assert_true(scratch_run(NULL, "region add", "name", "Tilsit"));
    try_every_fault(force_undo);
}

static bool load_regions(GError **error)
{
    return scratch_run(error, "load regions", "file", "regions.csv");
}

static void load(void **state G_GNUC_UNUSED)
{
    scratch_write("regions.csv", "name,climate\nMoscow,cold\nTilsit,\nMemel,cold\n", -1);
    try_every_fault(load_regions);
}

static bool import_record(GError **error)
{
    return scratch_run(error, "history import", "file", "record.csv", "station", "Uccle");
}

static void history_import(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) record = g_string_new("date,tmax_c,tmin_c,precip_mm\n");
    for (int day = 0; day < 2000; day++)
        g_string_append_printf(record, "%s,%d,-1,0.%d\n",
                               date_text(CALENDAR_GREGORIAN, 2430000 + day).text, day % 30,
                               day % 7);
    scratch_write("record.csv", record->str, -1);
    try_every_fault(import_record);
}

/* It rebuilds a table that others name, as a change to its columns would. An upgrade stands even if
 * the opening then fails, so success here is the upgrade's. */
static bool migrate(GError **error)
{
    static const EmbeddedFile TO_FORMAT_99[] = {
        {"099/regions.sql", "CREATE TABLE kept AS SELECT * FROM regions; DROP TABLE regions;"
                            "CREATE TABLE regions (id INTEGER PRIMARY KEY, name TEXT);"
                            "INSERT INTO regions SELECT id, name FROM kept"},
        {0}};
    g_autoptr(Store) store = store_open(CAMPAIGN, STORE_READ, TO_FORMAT_99, error);
    g_autofree char *header = NULL;
    assert_true(g_file_get_contents(CAMPAIGN, &header, NULL, NULL));
    if (header[FORMAT_BYTE] != 99 || g_file_test(JOURNAL, G_FILE_TEST_EXISTS))
        return store != NULL;
    g_clear_error(error);
    return true;
}

static void migration(void **state G_GNUC_UNUSED)
{
    assert_true(scratch_run(NULL, "weather set", "region", "Moscow", "condition", "snow"));
    try_every_fault(migrate);
    assert_int_equal(ask("PRAGMA user_version"), 99);
    assert_int_equal(ask("SELECT count(*) FROM pins"), 1);
}

#define ON_A_CAMPAIGN(test) cmocka_unit_test_setup_teardown(test, start_campaign, clear_folder)
int main(void)
{
    const struct CMUnitTest tests[] = {ON_A_CAMPAIGN(turn), ON_A_CAMPAIGN(undo_with_its_backup),
                                       ON_A_CAMPAIGN(load), ON_A_CAMPAIGN(migration),
                                       ON_A_CAMPAIGN(history_import)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
