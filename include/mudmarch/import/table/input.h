/* The bytes of a user's file. */
#pragma once

#include "mudmarch/base/embedded.h"
#include "mudmarch/base/error.h"

/* The rules and examples that Mudmarch ships, as "rules/charts.csv" and so on. */
extern const EmbeddedFile IMPORT_FILES[];

typedef struct Input Input;

typedef struct {
    const char *bytes;
    size_t size;
} Block;

/* Refuses a file that is plainly not text. */
Input *input_open(const char *path, GError **error);

/* Puts up to `size` bytes in `buffer`, and returns how many: 0 at the end, and -1 on failure. */
typedef gssize (*ByteSource)(void *source, char *buffer, size_t size, GError **error);

/* As input_open. It borrows `source`. */
Input *input_from_source(const char *name, ByteSource read, void *source, GError **error);

Input *input_from_text(const char *name, const char *text);
void input_close(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_close)

/* For a file that the system would not open or read, with errno still set. Always false. */
bool input_refuse_unreadable(const char *name, GError **error);
bool input_refuse_binary(const char *name, GError **error);

/* For messages. It is interned, so it outlasts the input. */
const char *input_name(const Input *input);

/* The start of the file, without any byte-order mark: enough to hold a preamble and a header. */
Block input_head(const Input *input);

/* Moves past the first `size` bytes of the head. Only before the first read. */
void input_skip(Input *input, size_t size);

/* The next bytes, which last until the next read. At the end there are none. */
bool input_read(Input *input, Block *block, GError **error);
