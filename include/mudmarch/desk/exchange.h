/* A browser's call and the desk's answer, with no trace of the server library in them. */
#pragma once

#include <stdio.h>

#include "mudmarch/app/request.h"
#include "mudmarch/desk/submission.h"

typedef enum {
    STATUS_OK = 200,
    STATUS_SEE_OTHER = 303,
    STATUS_BAD_REQUEST = 400,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_LENGTH_REQUIRED = 411,
    STATUS_TOO_LARGE = 413,
    STATUS_REFUSED = 422,
    STATUS_FAILED = 500,
} Status;

typedef struct {
    const char *path;
    bool posted;
    Submission *sent;      /* the body of a POST, or else the query */
    ProgressFunc progress; /* or NULL */
} Call;

/* It owns what it points to, but for the type. */
typedef struct {
    Status status;
    const char *type;
    char *text;
    FILE *file;     /* in place of the text */
    char *save_as;  /* a download's name, which may be any text */
    char *location; /* where to go next */
} Answer;

static inline void answer_clear(Answer *answer)
{
    g_clear_pointer(&answer->file, fclose);
    g_free(answer->text);
    g_free(answer->save_as);
    g_free(answer->location);
}

#define HTML_TYPE "text/html; charset=utf-8"
#define PLAIN_TYPE "text/plain; charset=utf-8"
