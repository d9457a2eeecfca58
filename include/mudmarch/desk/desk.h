/* The umpire's desk: answers each call from the campaign as it is now. It keeps the campaign open
 * only while it answers, so the command line works beside it. */
#pragma once

#include "mudmarch/desk/exchange.h"

typedef struct Desk Desk;

/* It borrows `campaign`, the path of a file that need not exist yet. */
Desk *desk_new(const char *campaign, GError **error);
void desk_free(Desk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

/* A secret that is new with each desk and is on none of its pages, for a server to ask of its
 * callers. */
const char *desk_key(const Desk *desk);

/* Whether `text`, which may be NULL, is `secret`. The time that it takes says nothing of that. */
bool secret_matches(const char *secret, const char *text);

Answer desk_answer(Desk *desk, const Call *call);
