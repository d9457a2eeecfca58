/* The desk as the browser edition's worker calls it. An engine has one campaign, and is never shut
 * down: to cancel its work, or to open another campaign, the page throws the whole worker away. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* `campaign` is the path of a file that need not exist yet. */
bool engine_start(const char *campaign);

/* A call is its values, each begun and then given its bytes, and then engine_answer. A value is an
 * upload if it has a `file_name`. */
void engine_begin_value(const char *name, const char *file_name);
void engine_append(const char *bytes, size_t size);
void engine_answer(const char *path, bool posted);

/* Whether a form of this task ends a turn or a battle, which is when a copy is worth keeping. */
bool engine_is_milestone(const char *task);

int engine_most_upload_megabytes(void);

/* Gives page_summary, unless the file cannot be opened. */
bool engine_summarise(void);

/* Reads the whole campaign, for damage. */
bool engine_check(void);

/* The worker supplies these. Whatever above is false has first called page_failure. */
void page_answer(int status, const char *type, const char *save_as, const char *location);
void page_body(const char *bytes, size_t size);
void page_progress(const char *doing, double share);
void page_failure(const char *message);

/* Copies of one campaign have the same `lineage`, whatever has been done to them since. */
void page_summary(const char *name, int turn, const char *date, const char *lineage);
