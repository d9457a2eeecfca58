/* Which calls may reach the desk at all. They are judged by their headers, before any body is
 * read. */
#pragma once

#include "mudmarch/desk/desk.h"
#include "mudmarch/desk/exchange.h"

/* A header that was not sent is NULL. */
typedef struct {
    const char *method, *host, *origin, *content_length, *transfer_encoding;
    const char *key; /* from the address, or else from the cookie that an earlier address left */
} Headers;

/* False, with the answer to give, for a call that is turned away. */
bool guard_admits(const Headers *headers, int port, const char *key, Answer *refusal);

/* Sent with every answer, as name and value. Ends with NULL. */
extern const char *const GUARD_HEADERS[][2];

/* The Content-Disposition that saves a download as `name`, for the caller to g_free. */
char *guard_attachment(const char *name);
