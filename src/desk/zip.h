/* A folder as one file, which a browser can download. */
#pragma once

#include <stdio.h>

#include "mudmarch/base/error.h"

/* Packs the files in `folder`, which has no folders within it. */
bool zip_folder(const char *folder, FILE *out, GError **error);
