/* Running SQL, for the store's own files. Values are always bound, never pasted in:
 *
 *     g_autoptr(Query) rows = query(store, "SELECT name FROM sides WHERE id = ?", INT(id));
 *     while (query_next(rows))
 *         use(query_text(rows));
 */
#pragma once

#include <sqlite3.h>

#include "mudmarch/base/number.h"
#include "mudmarch/core/calendar/date.h"
#include "mudmarch/store/store.h"

/* Rows of ints, which SQL reads as the table batch(c0, c1, ...). UNKNOWN is NULL. */
typedef struct {
    const int *cells;
    int columns, rows;
} Batch;

typedef struct Query Query;
typedef void (*RowVisitor)(Query *row, void *context);

struct Store {
    sqlite3 *db;
    char *path;
    GError *failure;
    bool writes;
    int waited_ms; /* for rivals */
    GStringChunk *texts;
    GHashTable *idle_statements; /* by their SQL */
    sqlite3_session *session;    /* while changes are watched */
    gint64 days_watched;         /* of imported records */
    bool logged;                 /* this command has made an entry */
    char *upgraded_copy;         /* the Scratch that is read in place of an old, read-only file */
    GPtrArray *season_names;     /* interned, by id - 1; loaded on first use */
    Batch batch;
    Query *scan;
};

struct Query {
    Store *store;
    sqlite3_stmt *statement;
    int column;

    /* During a scan. */
    sqlite3_value **values;
    RowVisitor visit;
    void *context;
};

typedef struct {
    enum { ARG_END, ARG_NULL, ARG_INTEGER, ARG_REAL, ARG_TEXT, ARG_BLOB } kind;
    gint64 integer; /* also a blob's size */
    double real;
    const void *bytes;
} Arg;

/* UNKNOWN, NAN and NULL bind as NULL, and so does the id 0 of a row that is yet to be added. */
#define INT(value) ((Arg){is_known(value) ? ARG_INTEGER : ARG_NULL, .integer = (value)})
#define ID(value) ((Arg){(value) ? ARG_INTEGER : ARG_NULL, .integer = (value)})
#define KEY(value) ((Arg){ARG_INTEGER, .integer = (gint64)(value)})
#define REAL(value) ((Arg){ARG_REAL, .real = (value)})
#define TEXT(value) ((Arg){ARG_TEXT, .bytes = (value)})
#define WORD(vocabulary, index) TEXT((vocabulary).words[index])
#define BLOB(data, size) ((Arg){ARG_BLOB, .integer = (size), .bytes = (data)})

/* Each of these macros takes the SQL and then its arguments. */
#define ARGS(sql, ...) sql, ((const Arg[]){__VA_ARGS__})
#define query(store, ...) query_begin(store, ARGS(__VA_ARGS__, {ARG_END}))
#define store_run(store, ...) query_run(query(store, __VA_ARGS__))
#define store_try(store, ...) query_try(query(store, __VA_ARGS__))
#define store_int(store, ...) query_single_int(query(store, __VA_ARGS__))
#define store_scan(store, visit, context, ...) query_scan(query(store, __VA_ARGS__), visit, context)

Query *query_begin(Store *store, const char *sql, const Arg *args);
bool query_next(Query *query);
void query_end(Query *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, query_end)

/* These three run the query to its end. They return the rows changed, and the first value or
 * UNKNOWN. A scan's SQL is `SELECT visit(a, b, ...) FROM`, which is quicker than stepping. */
int query_run(Query *query);
int query_single_int(Query *query);
void query_scan(Query *query, RowVisitor visit, void *context);

/* An array of `Type`, from `read_row(row, &item)` for each row. It ends the query. */
#define query_rows(query, Type, read_row) query_array(query, sizeof(Type), read_row)
GArray *query_array(Query *query, guint size, RowVisitor read_row);

/* A key for the dice of something new in `table`. One that was renamed still holds its first
 * name's key, and a newcomer must not share its luck. */
guint64 store_unused_key(Store *store, const char *table, const char *name);

/* Runs a DELETE. It is false, and the store has not failed, if other rows still name these. */
bool query_try(Query *query);

/* Each reads the row's next column. Campaign files are passed around and edited, so a value out
 * of range fails the store, and a harmless one is returned in its place. */
int query_int(Query *query, int min, int max);
int query_int_or_unknown(Query *query, int min, int max);
int query_id(Query *query);
Day query_day(Query *query);
guint64 query_key(Query *query);
double query_real_or_nan(Query *query, double min, double max);
const char *query_text(Query *query);
const char *query_text_or_null(Query *query);
int query_word(Query *query, const Vocabulary *vocabulary);
sqlite3_value *query_value(Query *query);

/* Runs an INSERT ... SELECT ... FROM batch, and returns the rows changed. */
int store_insert_batch(Store *store, const char *sql, Batch batch);

/* Runs any number of statements that take no arguments. */
void store_script(Store *store, const char *sql);

/* Fails the store unless `code` is a success, and says which it was. */
bool store_succeeded(Store *store, int code);

/* What has been watched so far. */
typedef struct {
    int size;
    void *bytes;
} Changeset;

Changeset store_changeset(Store *store);

static inline void changeset_clear(Changeset *changes)
{
    sqlite3_free(changes->bytes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Changeset, changeset_clear)

/* Pauses and resumes the watching of changes for undo. */
void store_pause_watch(Store *store, bool paused);

/* Before writing so many days of a record. Past a limit, the watch is given up. */
void store_watch_days(Store *store, gint64 days);

/* Gives SQL a function of one argument. */
typedef void (*SqlFunction)(sqlite3_context *call, int count, sqlite3_value **values);
void store_add_function(Store *store, const char *name, SqlFunction function);

/* Called once for each connection. They give SQL visit(...), checksum(blob) and batch. */
void query_install(Store *store);
void batch_install(Store *store);
