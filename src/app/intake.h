/* Merges one record file into the campaign, by day and by measure. */
#pragma once

#include "actions.h"
#include "mudmarch/import/records.h"

typedef struct {
    Station station;   /* as stored before; its id is 0 if the file gave it nothing */
    Coverage coverage; /* by this file */
} Account;

typedef struct {
    RecordFile *file;
    GArray *accounts;            /* Account, one for each of the file's stations */
    gint64 added, same, changed; /* values */
} Intake;

/* Acts on the options of `history import`. NULL on failure. */
Intake *intake_run(Request *request, const char *path, GError **error);

void intake_free(Intake *intake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Intake, intake_free)
