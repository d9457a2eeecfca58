/* A folder that holds a published site. New files are written aside, and take the place of the old
 * ones only when all are whole. Files that Mudmarch did not write are never touched. */
#pragma once

#include "mudmarch/app/actions.h"
#include "mudmarch/core/march/battle.h"

typedef struct SiteFolder SiteFolder;

/* "the public", "the umpire" or "the side French", for the caller to g_free. */
char *audience_words(const Audience *audience);

/* Makes the folder if need be. One that holds another audience's site is refused, and so is one
 * that holds no site and is not empty. */
SiteFolder *site_folder_open(Request *request, const char *path, const Audience *audience,
                             GError **error);

/* A new file, to close with stream_close. */
FILE *site_folder_add(SiteFolder *folder, const char *name, GError **error);

/* Moves the new files in, and deletes those of the old site that they do not replace. */
bool site_folder_finish(SiteFolder *folder, GError **error);

/* Leaves an unfinished folder as it was found. */
void site_folder_free(SiteFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SiteFolder, site_folder_free)
