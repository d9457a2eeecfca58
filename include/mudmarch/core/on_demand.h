/* Shared libraries that are loaded at their first call, and not at every start. libarchive and
 * libmicrohttpd bring some twenty others, which would more than double the time of `status`. */
#pragma once

/* Stands for `function`, and has its type. Define each function that is used as this, after its
 * library's own header. One that is forgotten fails to link. */
#define ON_DEMAND(library, function) ((__typeof__(&function))library_function(library, #function))

/* If the installation is broken, this ends the program as the system's own loader would have. */
void *library_function(const char *library, const char *name);
