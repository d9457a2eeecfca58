/* Bytes that nobody can guess, for seeds and keys. */
#pragma once

#include "mudmarch/base/error.h"

/* At most 256 at a time. */
bool random_bytes(void *bytes, size_t size, GError **error);
