#include "query.h"

#include <math.h>
#include <string.h>

#include "mudmarch/core/dice/dice.h"
#include "mudmarch/platform/interrupt.h"

static const char *advice_for(int code)
{
    switch (code & 0xff) {
    case SQLITE_BUSY:
        return "is in use by another program. Let that finish, and try again";
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        return "or its folder is read-only. Allow writing to both, or work on a copy";
    case SQLITE_FULL:
        return "could not be saved, as the disk is full. Make room, and try again";
    case SQLITE_IOERR:
        return "could not be read or written. Check the disk and its free space, and try again";
    case SQLITE_NOMEM:
        return "needs more memory than there is for this. Do less at once";
    default:
        return "is damaged, cut short or was edited by another program. Go back to a backup";
    }
}

static void fail_store(Store *store, int code, const char *detail)
{
    if (!store->failure)
        error_set(&store->failure, "%s %s (%s)", store->path, advice_for(code), detail);
}

bool store_succeeded(Store *store, int code)
{
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return true;
    bool has_detail = store->db && sqlite3_errcode(store->db) == (code & 0xff);
    fail_store(store, code, has_detail ? sqlite3_errmsg(store->db) : sqlite3_errstr(code));
    return false;
}

void store_damaged(Store *store, const char *what)
{
    fail_store(store, SQLITE_CORRUPT, what);
}

void store_script(Store *store, const char *sql)
{
    if (!store->failure)
        store_succeeded(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
}

static int bind_arg(sqlite3_stmt *statement, int position, const Arg *arg)
{
    switch (arg->kind) {
    case ARG_INTEGER:
        return sqlite3_bind_int64(statement, position, arg->integer);
    case ARG_REAL:
        return sqlite3_bind_double(statement, position, arg->real);
    case ARG_TEXT:
        return sqlite3_bind_text(statement, position, arg->bytes, -1, SQLITE_TRANSIENT);
    case ARG_BLOB:
        return sqlite3_bind_blob64(statement, position, arg->bytes, arg->integer, SQLITE_STATIC);
    default:
        return sqlite3_bind_null(statement, position);
    }
}

/* A statement leaves the cache while it runs, so a query may be nested inside itself. */
Query *query_begin(Store *store, const char *sql, const Arg *args)
{
    Query *query = g_new(Query, 1);
    *query = (Query){store};
    if (interrupt_pending())
        store_succeeded(store, SQLITE_INTERRUPT);
    if (store->failure)
        return query;
    if (!g_hash_table_steal_extended(store->idle_statements, sql, NULL,
                                     (gpointer *)&query->statement))
        store_succeeded(store, sqlite3_prepare_v2(store->db, sql, -1, &query->statement, NULL));
    for (int i = 0; !store->failure && args[i].kind != ARG_END; i++)
        store_succeeded(store, bind_arg(query->statement, i + 1, &args[i]));
    return query;
}

bool query_next(Query *query)
{
    if (query->store->failure)
        return false;
    int code = sqlite3_step(query->statement);
    query->column = 0;
    return store_succeeded(query->store, code) && code == SQLITE_ROW;
}

void query_end(Query *query)
{
    if (query->statement) {
        sqlite3_reset(query->statement);
        g_hash_table_replace(query->store->idle_statements, (gpointer)sqlite3_sql(query->statement),
                             query->statement);
    }
    g_free(query);
}

int query_run(Query *query)
{
    while (query_next(query))
        continue;
    int changed = query->store->failure ? 0 : sqlite3_changes(query->store->db);
    query_end(query);
    return changed;
}

GArray *query_array(Query *query, guint size, RowVisitor read_row)
{
    GArray *items = g_array_new(FALSE, TRUE, size);
    while (query_next(query)) {
        g_array_set_size(items, items->len + 1);
        read_row(query, items->data + (items->len - 1) * size);
    }
    query_end(query);
    return items;
}

guint64 store_unused_key(Store *store, const char *table, const char *name)
{
    Phrase sql = phrase("SELECT id FROM %s WHERE dice_key = ?", table);
    guint64 key = dice_key(name);
    while (is_known(store_int(store, sql.text, KEY(key))))
        key++;
    return key;
}

bool query_try(Query *query)
{
    int code = query->store->failure ? SQLITE_OK : sqlite3_step(query->statement);
    if (code != SQLITE_CONSTRAINT)
        store_succeeded(query->store, code);
    query_end(query);
    return code != SQLITE_CONSTRAINT;
}

int query_single_int(Query *query)
{
    int value = query_next(query) ? query_int_or_unknown(query, UNKNOWN + 1, G_MAXINT) : UNKNOWN;
    query_end(query);
    return value;
}

static void visit_row(sqlite3_context *call, int count G_GNUC_UNUSED, sqlite3_value **values)
{
    Store *store = sqlite3_user_data(call);
    Query *scan = store->scan;
    scan->values = values;
    scan->column = 0;
    scan->visit(scan, scan->context);
    if (store->failure)
        sqlite3_result_error_code(call, SQLITE_ABORT);
}

static void visit_end(sqlite3_context *call)
{
    sqlite3_result_null(call);
}

void query_scan(Query *query, RowVisitor visit, void *context)
{
    Store *store = query->store;
    Query *outer = store->scan;
    query->visit = visit;
    query->context = context;
    store->scan = query;
    query_run(query);
    store->scan = outer;
}

void store_add_function(Store *store, const char *name, SqlFunction function)
{
    store_succeeded(store,
                    sqlite3_create_function(store->db, name, 1, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                            NULL, function, NULL, NULL));
}

static void sql_checksum(sqlite3_context *call, int count G_GNUC_UNUSED, sqlite3_value **values)
{
    const guchar *bytes = sqlite3_value_blob(values[0]);
    sqlite3_result_text(
        call, g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, sqlite3_value_bytes(values[0])),
        -1, g_free);
}

void query_install(Store *store)
{
    store_succeeded(store,
                    sqlite3_create_function(store->db, "visit", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                            store, NULL, visit_row, visit_end));
    store_add_function(store, "checksum", sql_checksum);
}

sqlite3_value *query_value(Query *query)
{
    int column = query->column++;
    return query->values ? query->values[column] : sqlite3_column_value(query->statement, column);
}

static void reject_value(Query *query)
{
    const char *name =
        query->values ? NULL : sqlite3_column_name(query->statement, query->column - 1);
    store_damaged(query->store, phrase("%s is out of range", name ? name : "a stored value").text);
}

int query_int_or_unknown(Query *query, int min, int max)
{
    sqlite3_value *value = query_value(query);
    int type = sqlite3_value_type(value);
    gint64 number = sqlite3_value_int64(value);
    if (type == SQLITE_INTEGER && number >= min && number <= max)
        return (int)number;
    if (type != SQLITE_NULL)
        reject_value(query);
    return UNKNOWN;
}

int query_int(Query *query, int min, int max)
{
    int number = query_int_or_unknown(query, min, max);
    if (is_known(number))
        return number;
    reject_value(query);
    return min;
}

int query_id(Query *query)
{
    return query_int(query, 1, G_MAXINT - 1);
}

Day query_day(Query *query)
{
    return query_int(query, EARLIEST_DAY, LATEST_DAY);
}

guint64 query_key(Query *query)
{
    return (guint64)sqlite3_value_int64(query_value(query));
}

double query_real_or_nan(Query *query, double min, double max)
{
    sqlite3_value *value = query_value(query);
    if (sqlite3_value_type(value) == SQLITE_NULL)
        return NAN;
    double number = sqlite3_value_double(value);
    if (number >= min && number <= max)
        return number;
    reject_value(query);
    return min;
}

const char *query_text_or_null(Query *query)
{
    const char *text = (const char *)sqlite3_value_text(query_value(query));
    if (!text)
        return NULL;
    g_autofree char *clean = text_clean(text);
    return g_string_chunk_insert_const(query->store->texts, clean);
}

const char *query_text(Query *query)
{
    const char *text = query_text_or_null(query);
    if (!text)
        reject_value(query);
    return text ? text : "";
}

int query_word(Query *query, const Vocabulary *vocabulary)
{
    const char *text = (const char *)sqlite3_value_text(query_value(query));
    for (int i = 0; text && vocabulary->words[i]; i++)
        if (strcmp(vocabulary->words[i], text) == 0)
            return i;
    reject_value(query);
    return 0;
}
