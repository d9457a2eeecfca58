#include "mudmarch/import/table/input.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "mudmarch/base/limits.h"
#include "mudmarch/platform/scratch.h"

enum { BLOCK_BYTES = 256 * 1024 };

struct Input {
    const char *name;
    ByteSource read; /* NULL once there is no more */
    void *source;
    FILE *file; /* if the input opened one */
    char *buffer;
    Block head;
    bool head_read;
    guint64 total;
};

static Input *input_new(const char *name)
{
    Input *input = g_new0(Input, 1);
    input->name = g_intern_string(path_shown(name));
    return input;
}

bool input_refuse_unreadable(const char *name, GError **error)
{
    return refuse(error, "%s cannot be read: %s. Check its name and folder", name,
                  g_strerror(errno));
}

bool input_refuse_binary(const char *name, GError **error)
{
    return refuse(error,
                  "%s is not UTF-8 text: it may be a workbook, or saved as UTF-16. In the "
                  "spreadsheet, choose Save As and \"CSV UTF-8\"",
                  name);
}

static bool check_text(const Input *input, Block block, GError **error)
{
    if (block.size >= 3 && memcmp(block.bytes, "\x1F\x8B\x08", 3) == 0)
        return refuse(error, "%s is still packed with gzip. Unpack it until it is plain text",
                      input->name);
    return block.size == 0 || !memchr(block.bytes, '\0', block.size) ||
           input_refuse_binary(input->name, error);
}

static bool fill_buffer(Input *input, Block *block, GError **error)
{
    *block = (Block){input->buffer, 0};
    while (input->read && block->size < BLOCK_BYTES) {
        gssize size = input->read(input->source, input->buffer + block->size,
                                  BLOCK_BYTES - block->size, error);
        if (size < 0)
            return false;
        if (size == 0)
            input->read = NULL;
        block->size += size;
    }
    input->total += block->size;
    if (input->total > (guint64)MAX_FILE_MEGABYTES << 20)
        return refuse(error, "%s is over the limit of %d MB. Split it", input->name,
                      MAX_FILE_MEGABYTES);
    return check_text(input, *block, error);
}

static bool start(Input *input, ByteSource read, void *source, GError **error)
{
    input->read = read;
    input->source = source;
    input->buffer = g_malloc(BLOCK_BYTES);
    if (!fill_buffer(input, &input->head, error))
        return false;
    if (input->head.size >= 3 && memcmp(input->head.bytes, "\xEF\xBB\xBF", 3) == 0)
        input_skip(input, 3);
    return true;
}

static gssize read_file(void *source, char *buffer, size_t size, GError **error)
{
    Input *input = source;
    size_t got = fread(buffer, 1, size, input->file);
    return !ferror(input->file) || input_refuse_unreadable(input->name, error) ? (gssize)got : -1;
}

Input *input_open(const char *path, GError **error)
{
    g_autoptr(Input) input = input_new(path);
    input->file = g_fopen(path, "rb");
    bool started = input->file ? start(input, read_file, input, error)
                               : input_refuse_unreadable(input->name, error);
    return started ? g_steal_pointer(&input) : NULL;
}

Input *input_from_source(const char *name, ByteSource read, void *source, GError **error)
{
    g_autoptr(Input) input = input_new(name);
    return start(input, read, source, error) ? g_steal_pointer(&input) : NULL;
}

Input *input_from_text(const char *name, const char *text)
{
    Input *input = input_new(name);
    input->head = (Block){text, strlen(text)};
    return input;
}

void input_close(Input *input)
{
    if (input->file)
        fclose(input->file);
    g_free(input->buffer);
    g_free(input);
}

const char *input_name(const Input *input)
{
    return input->name;
}

Block input_head(const Input *input)
{
    return input->head;
}

void input_skip(Input *input, size_t size)
{
    input->head.bytes += size;
    input->head.size -= size;
}

bool input_read(Input *input, Block *block, GError **error)
{
    if (input->head_read || input->head.size == 0)
        return fill_buffer(input, block, error);
    input->head_read = true;
    *block = input->head;
    return true;
}
