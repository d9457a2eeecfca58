/* What the program was built to run on. In a browser there is one thread, and files are only in
 * memory: src/browser keeps the campaign. */
#pragma once

#include <stdbool.h>

#ifdef __EMSCRIPTEN__
#define HOST_IS_BROWSER true
#else
#define HOST_IS_BROWSER false
#endif
