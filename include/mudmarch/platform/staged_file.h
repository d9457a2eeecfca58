/* A file that is written under a temporary name, and takes its real one only when whole. */
#pragma once

#include <stdio.h>

#include "mudmarch/base/error.h"

#define DRAFT_PREFIX ".mudmarch-"

typedef struct {
    char *path;
    char *draft; /* the empty file to write to */
    bool replace;
    bool disposable; /* it can be made again, so is not worth waiting for the disk */
} StagedFile;

/* Without `replace`, an existing file is refused, now and again at the end. */
StagedFile *staged_file_new(const char *path, bool replace, GError **error);

/* Opens `path` to write, and closes it, reporting any write that failed between. Errors call the
 * file `shown_path`. */
FILE *stream_open(const char *path, const char *shown_path, GError **error);
bool stream_close(FILE *stream, const char *shown_path, GError **error);

/* Has the disk start on what is written so far, so that the last sync has little to wait for. */
void stream_write_ahead(FILE *stream);

/* Syncs the draft, which must be closed, and moves it into place. */
bool staged_file_finish(StagedFile *file, GError **error);

/* Deletes an unfinished draft. */
void staged_file_free(StagedFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StagedFile, staged_file_free)
