/* Things of one kind that an import met: how many, and the first few in words. */
#pragma once

#include "mudmarch/base/error.h"

enum { EXAMPLES_KEPT = 5 };

/* Start one as {0}. */
typedef struct {
    gint64 count;
    char *examples[EXAMPLES_KEPT + 1]; /* ends with NULL */
} Omissions;

void omissions_add(Omissions *omissions, Origin origin, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void omissions_join(Omissions *omissions, const Omissions *more);

/* The examples, each after a line break, for the caller to g_free. */
char *omissions_listed(const Omissions *omissions);

void omissions_clear(Omissions *omissions);
