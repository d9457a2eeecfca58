#include "mudmarch/platform/scratch.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "mudmarch/base/text.h"

#define PREFIX "mudmarch-desk-"

/* At four bytes a letter, this stays within any file system's 255. */
enum { MOST_NAME_CHARS = 60 };

Scratch *scratch_new(GError **error)
{
    return g_dir_make_tmp(PREFIX "XXXXXX", error);
}

void folder_remove(const char *path)
{
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_remove(file);
    }
    g_remove(path);
}

void scratch_free(Scratch *scratch)
{
    folder_remove(scratch);
    g_free(scratch);
}

char *plain_file_name(const char *name)
{
    g_autofree char *clean = g_strdelimit(text_clean(name), "/\\:*?\"<>|", '_');
    /* The end is kept, since it says what kind of file this is. */
    glong excess = MAX(g_utf8_strlen(clean, -1) - MOST_NAME_CHARS, 0);
    const char *kept = g_utf8_offset_to_pointer(clean, excess);
    kept += strspn(kept, ". ");
    return g_strdup(*kept ? kept : "file");
}

char *scratch_path(const Scratch *scratch, const char *name)
{
    g_autofree char *plain = plain_file_name(name);
    return g_build_filename(scratch, plain, NULL);
}

const char *path_shown(const char *path)
{
    g_autofree char *start = g_build_filename(g_get_tmp_dir(), PREFIX, NULL);
    if (!g_str_has_prefix(path, start))
        return path;
    const char *slash = strchr(path + strlen(start), G_DIR_SEPARATOR);
    return slash ? slash + 1 : "the upload";
}

static bool refuse_to_write(GError **error)
{
    return refuse(error, "a temporary file could not be written: %s", g_strerror(errno));
}

FILE *scratch_stream(GError **error)
{
    FILE *stream = tmpfile();
    if (!stream)
        refuse_to_write(error);
    return stream;
}

bool scratch_stream_ok(FILE *stream, GError **error)
{
    return (fflush(stream) == 0 && !ferror(stream)) || refuse_to_write(error);
}
