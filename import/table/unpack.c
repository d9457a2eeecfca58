/* zlib reads the file, and libarchive finds the members in what it gives. libarchive could undo
 * gzip too, but does not test its checksum. */
#include "unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>
#include <zlib.h>

#include "mudmarch/platform/scratch.h"

enum { READ_BYTES = 256 * 1024, MOST_READS_AHEAD = 256 };

struct Package {
    const char *name;
    gint64 size; /* 0 for a pipe */
    gzFile file;
    struct archive *archive;
    bool in_zip_member, damaged, has_binary;
    char block[READ_BYTES];
};

static bool refuse_damaged(Package *package, GError **error)
{
    package->damaged = true;
    g_clear_error(error);
    return refuse(error,
                  "%s cannot be unpacked: it is cut short or damaged. Download it again, or unpack "
                  "it yourself",
                  package->name);
}

static bool open_file(Package *package, const char *path, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return input_refuse_unreadable(package->name, error);
    if (S_ISDIR(status.st_mode))
        return refuse(error, "%s is a folder. Name the files in it", package->name);
    package->size = status.st_size;
    package->file = gzopen(path, "rb");
    return package->file || input_refuse_unreadable(package->name, error);
}

/* A file that is cut short reads as if it had ended, and only gzerror tells. */
static la_ssize_t read_block(struct archive *archive G_GNUC_UNUSED, void *context,
                             const void **block)
{
    Package *package = context;
    int size = gzread(package->file, package->block, READ_BYTES), code;
    gzerror(package->file, &code);
    package->damaged |= code != Z_OK;
    *block = package->block;
    return package->damaged ? ARCHIVE_FATAL : size;
}

/* A zip's list of members is at its end, which zlib cannot seek from. */
static la_int64_t seek(struct archive *archive G_GNUC_UNUSED, void *context, la_int64_t offset,
                       int whence)
{
    Package *package = context;
    la_int64_t position = whence == SEEK_END
                              ? gzseek(package->file, package->size + offset, SEEK_SET)
                              : gzseek(package->file, offset, whence);
    return position < 0 ? ARCHIVE_FATAL : position;
}

static bool open_archive(Package *package, GError **error)
{
    package->archive = archive_read_new();
    archive_read_support_format_zip(package->archive);
    archive_read_support_format_tar(package->archive);
    archive_read_support_format_raw(package->archive);
    archive_read_support_format_empty(package->archive);
    if (package->size > 0 && gzdirect(package->file))
        archive_read_set_seek_callback(package->archive, seek);
    return archive_read_open(package->archive, package, NULL, read_block, NULL) == ARCHIVE_OK ||
           refuse_damaged(package, error);
}

Package *package_open(const char *path, GError **error)
{
    g_autoptr(Package) package = g_new0(Package, 1);
    package->name = path_shown(path);
    bool opened = open_file(package, path, error) && open_archive(package, error);
    return opened ? g_steal_pointer(&package) : NULL;
}

void package_close(Package *package)
{
    g_clear_pointer(&package->archive, archive_read_free);
    g_clear_pointer(&package->file, gzclose);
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
    if (archive_entry_is_encrypted(entry))
        return refuse(error, "%s needs a password. Unpack it first", package->name);
    package->in_zip_member = archive_format(package->archive) == ARCHIVE_FORMAT_ZIP;
    if (archive_format(package->archive) == ARCHIVE_FORMAT_RAW)
        return (*member = input_from_source(package->name, read_member, package, error)) != NULL;

    const char *path = archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "record";
    if (marks_workbook(path))
        return input_refuse_binary(package->name, error);
    g_autofree char *name = g_build_filename(package->name, path, NULL);
    *member = input_from_source(name, read_member, package, NULL);
    package->has_binary |= !*member;
    return true;
}

/* A checksum is tested only when the last byte that it covers is read. */
static void finish_zip_member(Package *package)
{
    g_autofree char *unused = g_malloc(READ_BYTES);
    for (int i = 0; package->in_zip_member && i < MOST_READS_AHEAD; i++)
        package->in_zip_member = read_member(package, unused, READ_BYTES, NULL) > 0;
}

bool package_check(Package *package, GError **error)
{
    finish_zip_member(package);
    const void *unused;
    for (int i = 0; !gzdirect(package->file) && i < MOST_READS_AHEAD; i++)
        if (read_block(NULL, package, &unused) <= 0)
            break;
    return !package->damaged || refuse_damaged(package, error);
}

bool package_next(Package *package, Input **member, GError **error)
{
    for (*member = NULL; !*member;) {
        finish_zip_member(package);
        struct archive_entry *entry;
        int code =
            package->damaged ? ARCHIVE_FATAL : archive_read_next_header(package->archive, &entry);
        if (code == ARCHIVE_EOF)
            return true;
        if (code < ARCHIVE_WARN)
            return refuse_damaged(package, error);
        if (!open_member(package, entry, member, error))
            return false;
    }
    return true;
}

bool package_has_binary(const Package *package)
{
    return package->has_binary;
}

gint64 package_position(const Package *package)
{
    return gzoffset(package->file);
}

gint64 package_size(const Package *package)
{
    return package->size;
}
