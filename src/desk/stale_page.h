/* Keeps a page that has fallen behind from playing a turn or a round a second time. Its form
 * carries how things stood when it was shown, and the command runs only if they still do. */
#pragma once

#include "mudmarch/app/view/view.h"
#include "tasks.h"

/* `battle` names the one that STALE_AFTER_ROUND is about. */
Phrase page_stamp(Request *request, const View *view, StaleCheck stale_check, const char *battle);

typedef struct {
    StaleCheck check;
    const char *stamp; /* that the form carried, or NULL */
} ShownPage;

/* A Request's precondition, whose context is a ShownPage. */
bool check_page_is_fresh(Request *request, const void *shown_page, GError **error);
