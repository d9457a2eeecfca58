/* Running commands in this process, on campaign.db in a folder of their own. */
#pragma once

#include "mudmarch/app/request.h"

/* Makes an empty folder the current one, and deletes it with its files. */
void scratch_enter(void);
void scratch_leave(void);

/* Only the first call does anything. */
void scratch_enter_until_exit(void);

void scratch_write(const char *path, const void *bytes, gssize size);

/* Takes a command's name, and then fields and their values by turns. */
#define scratch_run(error, ...) scratch_run_words(error, (const char *const[]){__VA_ARGS__, NULL})
bool scratch_run_words(GError **error, const char *const *words);
