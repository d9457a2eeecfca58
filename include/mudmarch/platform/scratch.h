/* A private temporary folder for uploads and downloads. It goes, with its files, when freed. */
#pragma once

#include <stdio.h>

#include "mudmarch/base/error.h"

/* It is the folder's path. */
typedef char Scratch;

Scratch *scratch_new(GError **error);
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* A path inside it, named as nearly like `name` as is safe. For the caller to g_free. */
char *scratch_path(const Scratch *scratch, const char *name);

/* `name` with nothing in it that a file system or a header would act on. For the caller to
 * g_free. */
char *plain_file_name(const char *name);

/* What to call a file in a message. One in a scratch folder goes by its own name alone. */
const char *path_shown(const char *path);

/* Deletes a file, or a folder and the files in it. */
void folder_remove(const char *path);

/* A file with no name, to write an answer in; and whether all that was written to it is there. */
FILE *scratch_stream(GError **error);
bool scratch_stream_ok(FILE *stream, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)
