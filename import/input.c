#include "mudmarch/import/input.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "mudmarch/core/limits.h"

enum { BLOCK_BYTES = 256 * 1024 };

struct Input {
    const char *name;
    FILE *file; /* NULL for text in memory */
    char *buffer;
    Block head;
    bool head_read;
    guint64 total;
};

static Input *input_new(const char *name)
{
    Input *input = g_new0(Input, 1);
    input->name = g_intern_string(name);
    return input;
}

static bool refuse_unreadable(const char *name, GError **error)
{
    return refuse(error, "%s cannot be read: %s. Check its name and folder", name,
                  g_strerror(errno));
}

static bool fill_buffer(Input *input, Block *block, GError **error)
{
    *block =
        (Block){input->buffer, input->file ? fread(input->buffer, 1, BLOCK_BYTES, input->file) : 0};
    input->total += block->size;
    if (input->file && ferror(input->file))
        return refuse_unreadable(input->name, error);
    if (input->total > (guint64)MAX_FILE_MEGABYTES << 20)
        return refuse(error, "%s is over the limit of %d MB. Split it", input->name,
                      MAX_FILE_MEGABYTES);
    if (block->size > 0 && memchr(block->bytes, '\0', block->size))
        return refuse(error,
                      "%s is not UTF-8 text: it may be a workbook, or saved as UTF-16. In the "
                      "spreadsheet, choose Save As and \"CSV UTF-8\"",
                      input->name);
    return true;
}

Input *input_open(const char *path, GError **error)
{
    g_autoptr(Input) input = input_new(path);
    input->buffer = g_malloc(BLOCK_BYTES);
    input->file = g_fopen(path, "rb");
    if (!(input->file ? fill_buffer(input, &input->head, error) : refuse_unreadable(path, error)))
        return NULL;
    if (input->head.size >= 3 && memcmp(input->head.bytes, "\xEF\xBB\xBF", 3) == 0)
        input_skip(input, 3);
    return g_steal_pointer(&input);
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
