#include "faulty_disk.h"

#include <glib.h>
#include <sqlite3.h>

static sqlite3_vfs *real_vfs, faulty_vfs;

/* SQLite has one set of methods for a database, and another for its journal. */
typedef struct {
    sqlite3_io_methods faulty;
    const sqlite3_io_methods *real;
} Methods;
static Methods database_methods, other_methods;

static DiskFault armed;
static int chances_left;

static const sqlite3_io_methods *real(sqlite3_file *file)
{
    return ((const Methods *)file->pMethods)->real;
}

static bool strikes(DiskFault fault)
{
    if (armed != fault)
        return false;
    bool lasts = fault == DISK_FULL || fault == DISK_UNPLUGGED;
    return --chances_left == 0 || (chances_left < 0 && lasts);
}

static bool change_fails(void)
{
    return strikes(DISK_HICCUP) || strikes(DISK_UNPLUGGED);
}

static int faulty_read(sqlite3_file *file, void *bytes, int size, sqlite3_int64 at)
{
    return strikes(DISK_MISREAD) ? SQLITE_IOERR_READ : real(file)->xRead(file, bytes, size, at);
}

static int faulty_write(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 at)
{
    sqlite3_int64 end = 0;
    real(file)->xFileSize(file, &end);
    bool full = at + size > end && strikes(DISK_FULL);
    if (!full && !change_fails())
        return real(file)->xWrite(file, bytes, size, at);
    if (chances_left == 0) /* the first to fail is torn */
        real(file)->xWrite(file, bytes, size / 2, at);
    return full ? SQLITE_FULL : SQLITE_IOERR_WRITE;
}

static int faulty_truncate(sqlite3_file *file, sqlite3_int64 size)
{
    return change_fails() ? SQLITE_IOERR_TRUNCATE : real(file)->xTruncate(file, size);
}

static int faulty_sync(sqlite3_file *file G_GNUC_UNUSED, int flags G_GNUC_UNUSED)
{
    return change_fails() ? SQLITE_IOERR_FSYNC : SQLITE_OK;
}

static int faulty_delete(sqlite3_vfs *vfs G_GNUC_UNUSED, const char *path, int sync_folder)
{
    int code = change_fails() ? SQLITE_IOERR_DELETE : real_vfs->xDelete(real_vfs, path, 0);
    return code == SQLITE_OK && sync_folder && change_fails() ? SQLITE_IOERR_DIR_FSYNC : code;
}

static int faulty_open(sqlite3_vfs *vfs G_GNUC_UNUSED, const char *path, sqlite3_file *file,
                       int flags, int *flags_used)
{
    file->pMethods = NULL;
    if (flags & SQLITE_OPEN_CREATE && change_fails())
        return SQLITE_CANTOPEN;
    int code = real_vfs->xOpen(real_vfs, path, file, flags, flags_used);
    if (code != SQLITE_OK)
        return code;
    Methods *methods = flags & SQLITE_OPEN_MAIN_DB ? &database_methods : &other_methods;
    *methods = (Methods){*file->pMethods, file->pMethods};
    methods->faulty.xRead = faulty_read;
    methods->faulty.xWrite = faulty_write;
    methods->faulty.xTruncate = faulty_truncate;
    methods->faulty.xSync = faulty_sync;
    file->pMethods = &methods->faulty;
    return SQLITE_OK;
}

void disk_arm(DiskFault fault, int nth)
{
    if (!real_vfs) {
        real_vfs = sqlite3_vfs_find(NULL);
        faulty_vfs = *real_vfs;
        faulty_vfs.zName = "faulty";
        faulty_vfs.xOpen = faulty_open;
        faulty_vfs.xDelete = faulty_delete;
        sqlite3_vfs_register(&faulty_vfs, true);
    }
    armed = fault;
    chances_left = nth;
}

bool disk_mend(void)
{
    armed = DISK_SOUND;
    return chances_left <= 0;
}
