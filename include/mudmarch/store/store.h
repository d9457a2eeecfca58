/* The campaign file. A Store is one connection inside one transaction.
 *
 * Failure is sticky, as it is for a FILE: after the first, every write does nothing, every read
 * finds nothing, and store_commit reports it. So callers need not check each statement.
 *
 * Text that the store returns lasts until it is closed. Arrays are the caller's to unref. */
#pragma once

#include "mudmarch/base/embedded.h"
#include "mudmarch/base/error.h"

typedef struct Store Store;

/* Migration N is every file in the folder sql/N, and makes format N. */
extern const EmbeddedFile SQL_FILES[];

typedef enum { STORE_READ, STORE_WRITE } StoreMode;

/* Refuses, untouched, anything that is not a campaign that this release can read. An older format
 * is first brought up to date by `migrations`, in a transaction of its own. */
Store *store_open(const char *path, StoreMode mode, const EmbeddedFile *migrations, GError **error);

/* Lays out a campaign in the empty file at `path`. Errors call it `shown_path`. */
Store *store_create(const char *path, const char *shown_path, const EmbeddedFile *migrations,
                    GError **error);

/* False, with the first failure, if there has been one. */
bool store_ok(const Store *store, GError **error);

/* Fails the store, for stored rows that contradict each other. */
void store_damaged(Store *store, const char *what);

bool store_commit(Store *store, GError **error);

/* Rolls back after `error`, so that the file is whole by itself. If the disk will not allow even
 * that, the error comes to say what to do. */
void store_abandon(Store *store, GError **error);

/* Discards whatever was not committed. */
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* Goes by the header alone. */
bool store_is_campaign_file(const char *path);

/* Copies the campaign as last committed to a new file. */
bool store_backup(const Store *store, const char *path, bool replace, GError **error);

/* Tests the file's structure, and that its rows agree with each other. */
void store_check(Store *store, Problems *problems);
