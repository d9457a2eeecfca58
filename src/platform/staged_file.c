#include "mudmarch/platform/staged_file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "mudmarch/platform/interrupt.h"

static bool refuse_path(const char *path, int code, GError **error)
{
    if (code == EEXIST)
        return refuse(error, "%s already exists, and is left as it is. Choose another name", path);
    if (code == ENOSPC || code == EDQUOT)
        return refuse(error, "%s cannot be written, as the disk is full. Make room", path);
    return refuse(error, "%s cannot be written: %s. Check its folder, or choose another", path,
                  g_strerror(code));
}

StagedFile *staged_file_new(const char *path, bool replace, GError **error)
{
    GStatBuf old;
    bool exists = g_stat(path, &old) == 0;
    if (exists && (!replace || !S_ISREG(old.st_mode) || g_access(path, W_OK) != 0)) {
        refuse_path(path, !replace ? EEXIST : S_ISDIR(old.st_mode) ? EISDIR : EACCES, error);
        return NULL;
    }
    /* A link is written through, and a replaced file is no more public than it was. */
    g_autofree char *target = exists ? realpath(path, NULL) : NULL;
    g_autofree char *folder = g_path_get_dirname(target ? target : path);
    g_autofree char *draft = g_build_filename(folder, DRAFT_PREFIX "XXXXXX", NULL);
    interrupt_hold();
    int descriptor = g_mkstemp_full(draft, O_WRONLY, exists ? (int)old.st_mode & 0777 : 0666);
    if (descriptor < 0) {
        refuse_path(path, errno, error);
        interrupt_release();
        return NULL;
    }
    g_close(descriptor, NULL);

    StagedFile *file = g_new(StagedFile, 1);
    *file = (StagedFile){g_strdup(target ? target : path), g_steal_pointer(&draft), replace};
    return file;
}

FILE *stream_open(const char *path, const char *shown_path, GError **error)
{
    FILE *stream = g_fopen(path, "wb");
    if (!stream)
        refuse_path(shown_path, errno, error);
    return stream;
}

bool stream_close(FILE *stream, const char *shown_path, GError **error)
{
    bool written = !ferror(stream);
    return (fclose(stream) == 0 && written) || refuse_path(shown_path, errno, error);
}

void stream_write_ahead(FILE *stream G_GNUC_UNUSED)
{
#ifdef SYNC_FILE_RANGE_WRITE
    sync_file_range(fileno(stream), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

static bool sync_path(const char *path)
{
    int descriptor = g_open(path, O_RDONLY, 0);
    if (descriptor < 0)
        return false;
    bool synced = g_fsync(descriptor) == 0;
    return g_close(descriptor, NULL) && synced;
}

/* Of two rivals for one name, only one can make it. */
static bool claim_name(const char *path)
{
    int descriptor = g_open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return descriptor >= 0 && g_close(descriptor, NULL);
}

bool staged_file_finish(StagedFile *file, GError **error)
{
    if ((!file->disposable && !sync_path(file->draft)) ||
        (!file->replace && !claim_name(file->path)))
        return refuse_path(file->path, errno, error);
    if (g_rename(file->draft, file->path) != 0) {
        refuse_path(file->path, errno, error);
        if (!file->replace)
            g_unlink(file->path);
        return false;
    }
    g_clear_pointer(&file->draft, g_free);

    g_autofree char *folder = g_path_get_dirname(file->path);
    if (!file->disposable)
        sync_path(folder); /* not every file system can, and the file is whole either way */
    return true;
}

void staged_file_free(StagedFile *file)
{
    if (file->draft)
        g_unlink(file->draft);
    interrupt_release();
    g_free(file->draft);
    g_free(file->path);
    g_free(file);
}
