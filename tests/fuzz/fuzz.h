/* Each fuzz_NAME.c is a libFuzzer target, with first inputs in seeds/NAME. scripts/fuzz runs them
 * in earnest; the ordinary tests link them with mutate.c instead. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Whatever fails must say why, and nothing else may. Returns `worked`. */
static inline bool accounted_for(bool worked, GError **error)
{
    g_assert_true(worked ? *error == NULL : *error && *(*error)->message);
    g_clear_error(error);
    return worked;
}
