/* How functions fail: they return false or NULL and set a GError that an umpire can act on. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define MUDMARCH_ERROR (mudmarch_error_quark())
GQuark mudmarch_error_quark(void);

typedef enum { ERROR_REFUSED, ERROR_USAGE } ErrorCode;

#define error_set(error, ...) g_set_error(error, MUDMARCH_ERROR, ERROR_REFUSED, __VA_ARGS__)

/* These two set the error and are false: `return refuse(error, "...")`. */
#define refuse(error, ...) (error_set(error, __VA_ARGS__), false)
#define refuse_usage(error, ...)                                                                   \
    (g_set_error(error, MUDMARCH_ERROR, ERROR_USAGE, __VA_ARGS__), false)

/* Where something was written. Line 0 is the file as a whole. */
typedef struct {
    const char *file;
    int line;
} Origin;

/* Collects all that is wrong with a file, so that one visit to the spreadsheet mends it.
 * Start one with `g_auto(Problems) problems = {0}`. */
typedef struct {
    GString *text;
    GArray *listed;
    int count;
} Problems;

void problems_add(Problems *problems, Origin origin, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A line each, with each file's in the order of its lines. */
const char *problems_text(const Problems *problems);

/* True if there are none. Otherwise the error lists them. */
bool problems_none(const Problems *problems, GError **error);

void problems_clear(Problems *problems);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Problems, problems_clear)
