/* The files in a zip or tar archive, gzipped or not. Any other file is its own only member. */
#pragma once

#include "mudmarch/import/table/input.h"

typedef struct Package Package;

Package *package_open(const char *path, GError **error);
void package_close(Package *package);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Package, package_close)

/* Sets `member` to the next, for the caller to close, or to NULL at the end. An archive's members
 * that are not text are passed over. */
bool package_next(Package *package, Input **member, GError **error);

/* Whether it has passed over any. */
bool package_has_binary(const Package *package);

/* Ends the reading. Damage can pass for weather or for any other fault, so this reads on, up to
 * 64 MB, to the checksums. If they fail, its error takes the place of any in `error`. */
bool package_check(Package *package, GError **error);

/* Both count bytes as they are on the disk. */
gint64 package_position(const Package *package);
gint64 package_size(const Package *package);
