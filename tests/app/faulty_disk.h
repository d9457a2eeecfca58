/* A disk that fails on cue, put under SQLite as its default VFS. */
#pragma once

#include <stdbool.h>

typedef enum {
    DISK_SOUND,
    DISK_HICCUP,    /* one open, write, sync, truncation or deletion fails */
    DISK_MISREAD,   /* one read fails */
    DISK_FULL,      /* from then on, no file can grow */
    DISK_UNPLUGGED, /* from then on nothing is written, as if the process were killed there */
} DiskFault;

/* The fault strikes at its `nth` chance from now. */
void disk_arm(DiskFault fault, int nth);

/* Makes the disk sound again, and says whether the fault struck. */
bool disk_mend(void);
