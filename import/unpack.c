#include "unpack.h"

#include <glib/gstdio.h>

#include "libarchive.h"

enum { READ_BYTES = 256 * 1024 };

struct Package {
    const char *path;
    struct archive *archive;
    gint64 size;
    bool damaged;
};

static bool refuse_damaged(Package *package, GError **error)
{
    const char *detail = archive_error_string(package->archive);
    package->damaged = true;
    return refuse(error,
                  "%s cannot be unpacked: it is cut short or damaged (%s). Download it again",
                  package->path, detail ? detail : "truncated");
}

static bool check_readable(Package *package, GError **error)
{
    GStatBuf status;
    if (g_stat(package->path, &status) != 0 || g_access(package->path, R_OK) != 0)
        return input_refuse_unreadable(package->path, error);
    package->size = status.st_size;
    return !S_ISDIR(status.st_mode) ||
           refuse(error, "%s is a folder. Name the files in it", package->path);
}

Package *package_open(const char *path, GError **error)
{
    g_autoptr(Package) package = g_new(Package, 1);
    *package = (Package){path, archive_read_new()};
    archive_read_support_filter_gzip(package->archive);
    archive_read_support_format_zip(package->archive);
    archive_read_support_format_tar(package->archive);
    archive_read_support_format_raw(package->archive);
    archive_read_support_format_empty(package->archive);
    bool opened = check_readable(package, error) &&
                  (archive_read_open_filename(package->archive, path, READ_BYTES) == ARCHIVE_OK ||
                   refuse_damaged(package, error));
    return opened ? g_steal_pointer(&package) : NULL;
}

void package_close(Package *package)
{
    archive_read_free(package->archive);
    g_free(package);
}

static gssize read_member(void *source, char *buffer, size_t size, GError **error)
{
    Package *package = source;
    la_ssize_t got = archive_read_data(package->archive, buffer, size);
    return got >= 0 || refuse_damaged(package, error) ? got : -1;
}

/* The workbooks of Excel and LibreOffice are zip archives too. */
static bool marks_workbook(const char *member)
{
    return g_str_equal(member, "[Content_Types].xml") || g_str_equal(member, "mimetype");
}

static bool open_member(Package *package, struct archive_entry *entry, Input **member,
                        GError **error)
{
    if (archive_format(package->archive) == ARCHIVE_FORMAT_RAW)
        return (*member = input_from_source(package->path, read_member, package, error)) != NULL;

    const char *path = archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "record";
    if (marks_workbook(path))
        return input_refuse_binary(package->path, error);
    if (archive_entry_is_encrypted(entry))
        return refuse(error, "%s needs a password. Unpack it first", package->path);
    g_autofree char *name = g_build_filename(package->path, path, NULL);
    *member = input_from_source(name, read_member, package, NULL);
    return !package->damaged || refuse_damaged(package, error);
}

bool package_next(Package *package, Input **member, GError **error)
{
    for (*member = NULL; !*member;) {
        struct archive_entry *entry;
        int code = archive_read_next_header(package->archive, &entry);
        if (code == ARCHIVE_EOF)
            return true;
        if (code < ARCHIVE_WARN)
            return refuse_damaged(package, error);
        if (!open_member(package, entry, member, error))
            return false;
    }
    return true;
}

gint64 package_position(const Package *package)
{
    return archive_filter_bytes(package->archive, -1);
}

gint64 package_size(const Package *package)
{
    return package->size;
}
