/* How functions fail: they return false or NULL and set a GError that an umpire can act on. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "mudmarch/base/remedy.h"

#define MUDMARCH_ERROR (mudmarch_error_quark())
GQuark mudmarch_error_quark(void);

typedef enum { ERROR_REFUSED, ERROR_USAGE } ErrorCode;

#define error_set(error, ...) g_set_error(error, MUDMARCH_ERROR, ERROR_REFUSED, __VA_ARGS__)

/* These two set the error and are false: `return refuse(error, "...")`. */
#define refuse(error, ...) (error_set(error, __VA_ARGS__), false)
#define refuse_usage(error, ...)                                                                   \
    (g_set_error(error, MUDMARCH_ERROR, ERROR_USAGE, __VA_ARGS__), false)

/* These add a remedy to the error, or more plain text. The last two are false, and so follow a
 * refusal: `return refuse(...) || advise(error, "...", ...)`. */
#define error_advise(error, ...) error_add_remedy(error, REMEDY(__VA_ARGS__))
#define advise(error, ...) (error_advise(error, __VA_ARGS__), false)
#define refuse_further(error, words) (error_add_remedy(error, &(Remedy){words}), false)
void error_add_remedy(GError **error, const Remedy *remedy);

/* Adds all of `other` to the end of the error, after `separator`. */
void error_append(GError **error, const char *separator, const GError *other);

/* An array of Remedy, or NULL. The error's `message` is only what comes before them. */
const GArray *error_remedies(const GError *error);

/* The whole of it, for the caller to g_free. */
char *error_worded(const GError *error, const Wording *wording);

/* Where something was written. Line 0 is the file as a whole. */
typedef struct {
    const char *file;
    int line;
} Origin;

/* Collects all that is wrong with a file, so that one visit to the spreadsheet mends it.
 * Start one with `g_auto(Problems) problems = {0}`. */
typedef struct {
    GArray *listed; /* each file's in the order of its lines */
    int count;
} Problems;

/* Returns the problem, to `advise` on. */
GError **problems_add(Problems *problems, Origin origin, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Moves `*error` into it. */
void problems_take(Problems *problems, Origin origin, GError **error);

/* Sets the error to a line for each. */
void problems_list(const Problems *problems, GError **error);

/* True if there are none. Otherwise the error counts and lists them. */
bool problems_none(const Problems *problems, GError **error);

void problems_clear(Problems *problems);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Problems, problems_clear)
