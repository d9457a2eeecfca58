#include "mudmarch/base/error.h"

#include "mudmarch/base/limits.h"

typedef struct {
    GArray *remedies;
} MudmarchErrorPrivate;

static void add_remedies(GArray **to, const GArray *from)
{
    for (guint i = 0; from && i < from->len; i++)
        remedies_add(to, &g_array_index(from, Remedy, i));
}

static void mudmarch_error_private_init(MudmarchErrorPrivate *own)
{
    own->remedies = NULL;
}

static void mudmarch_error_private_copy(const MudmarchErrorPrivate *from, MudmarchErrorPrivate *to)
{
    add_remedies(&to->remedies, from->remedies);
}

static void mudmarch_error_private_clear(MudmarchErrorPrivate *own)
{
    g_clear_pointer(&own->remedies, g_array_unref);
}

G_DEFINE_EXTENDED_ERROR(MudmarchError, mudmarch_error)

void error_add_remedy(GError **error, const Remedy *remedy)
{
    if (error && (*error)->domain == MUDMARCH_ERROR)
        remedies_add(&mudmarch_error_get_private(*error)->remedies, remedy);
}

const GArray *error_remedies(const GError *error)
{
    return error->domain == MUDMARCH_ERROR ? mudmarch_error_get_private(error)->remedies : NULL;
}

void error_append(GError **error, const char *separator, const GError *other)
{
    if (!error)
        return;
    if (*error) {
        error_add_remedy(error, &(Remedy){separator});
        error_add_remedy(error, &(Remedy){other->message});
    } else {
        error_set(error, "%s", other->message);
    }
    add_remedies(&mudmarch_error_get_private(*error)->remedies, error_remedies(other));
}

char *error_worded(const GError *error, const Wording *wording)
{
    return remedies_worded(error->message, error_remedies(error), wording);
}

typedef struct {
    Origin origin; /* its file is interned */
    GError *error;
} Problem;

/* A file's cells are checked before its rows are used, so its faults are not found in order. */
static GError **list_in_order(Problems *problems, Origin origin, GError *error)
{
    if (++problems->count > MAX_PROBLEMS_LISTED) {
        g_error_free(error);
        return NULL;
    }
    if (!problems->listed)
        problems->listed = array_new(Problem);
    if (origin.line > 0)
        g_prefix_error(&error, "%s line %d: ", origin.file, origin.line);
    else if (origin.file)
        g_prefix_error(&error, "%s: ", origin.file);
    origin.file = g_intern_string(origin.file);
    guint index = problems->listed->len;
    for (; index > 0 && origin.line > 0; index--) {
        Origin before = g_array_index(problems->listed, Problem, index - 1).origin;
        if (before.file != origin.file || before.line <= origin.line)
            break;
    }
    g_array_insert_vals(problems->listed, index, &(Problem){origin, error}, 1);
    return &g_array_index(problems->listed, Problem, index).error;
}

GError **problems_add(Problems *problems, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    GError *error = g_error_new_valist(MUDMARCH_ERROR, ERROR_REFUSED, format, arguments);
    va_end(arguments);
    return list_in_order(problems, origin, error);
}

void problems_take(Problems *problems, Origin origin, GError **error)
{
    list_in_order(problems, origin, g_steal_pointer(error));
}

void problems_list(const Problems *problems, GError **error)
{
    for (int i = 0; i < MIN(problems->count, MAX_PROBLEMS_LISTED); i++)
        error_append(error, "\n", g_array_index(problems->listed, Problem, i).error);
}

bool problems_none(const Problems *problems, GError **error)
{
    if (problems->count > 1)
        error_set(error, "%d things to mend%s:", problems->count,
                  problems->count > MAX_PROBLEMS_LISTED ? ", of which these come first" : "");
    problems_list(problems, error);
    return problems->count == 0;
}

void problems_clear(Problems *problems)
{
    for (int i = 0; i < MIN(problems->count, MAX_PROBLEMS_LISTED); i++)
        g_error_free(g_array_index(problems->listed, Problem, i).error);
    g_clear_pointer(&problems->listed, g_array_unref);
    problems->count = 0;
}
