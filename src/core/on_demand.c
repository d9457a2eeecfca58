#include "mudmarch/core/on_demand.h"

#include <dlfcn.h>
#include <glib.h>
#include <stdlib.h>

void *library_function(const char *library, const char *name)
{
    void *loaded = dlopen(library, RTLD_LAZY);
    void *function = loaded ? dlsym(loaded, name) : NULL;
    if (function)
        return function;
    g_printerr("mudmarch: a library is missing (%s). Install Mudmarch again\n", dlerror());
    exit(EXIT_FAILURE);
}
