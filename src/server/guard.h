/* Which calls may reach the desk at all. They are judged by their headers, before any body is
 * read. */
#pragma once

#include "mudmarch/desk/exchange.h"

/* A header that was not sent is NULL. */
typedef struct {
    const char *method, *host, *origin, *content_length, *transfer_encoding;
} Headers;

/* False, with the answer to give, for a call that is turned away. */
bool guard_admits(const Headers *headers, int port, Answer *refusal);

/* Sent with every answer, as name and value. Ends with NULL. */
extern const char *const GUARD_HEADERS[][2];

/* The Content-Disposition that saves a download as `name`, for the caller to g_free. */
char *guard_attachment(const char *name);
