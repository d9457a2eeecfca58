/* Work that goes on beside the caller's. With no core or thread to spare it is done in line, so it
 * must never wait for the caller. */
#pragma once

#include <glib.h>

/* Start one as {0}. */
typedef struct {
    GThreadFunc work;
    void *context;
    GAsyncQueue *done; /* NULL unless work is under way */
} SecondCore;

/* `work` has `context` to itself until second_core_wait. */
void second_core_start(SecondCore *core, GThreadFunc work, void *context);

/* Returns at once if nothing was started. */
void second_core_wait(SecondCore *core);
