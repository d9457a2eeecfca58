#include "mudmarch/base/embedded.h"

#include <string.h>

const char *embedded_text(const EmbeddedFile *files, const char *path)
{
    for (const EmbeddedFile *file = files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file->text;
    return NULL;
}
