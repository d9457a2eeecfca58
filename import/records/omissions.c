#include "mudmarch/import/records/omissions.h"

void omissions_add(Omissions *omissions, Origin origin, const char *format, ...)
{
    if (omissions->count++ >= EXAMPLES_KEPT)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *file = g_path_get_basename(origin.file);
    omissions->examples[omissions->count - 1] =
        g_strdup_printf("%s line %d: %s", file, origin.line, what);
}

void omissions_join(Omissions *omissions, const Omissions *more)
{
    for (int i = 0; more->examples[i] && omissions->count + i < EXAMPLES_KEPT; i++)
        omissions->examples[omissions->count + i] = g_strdup(more->examples[i]);
    omissions->count += more->count;
}

char *omissions_listed(const Omissions *omissions)
{
    GString *list = g_string_new(NULL);
    for (char *const *example = omissions->examples; *example; example++)
        g_string_append_printf(list, "\n%s", *example);
    return g_string_free(list, FALSE);
}

void omissions_clear(Omissions *omissions)
{
    for (char **example = omissions->examples; *example; example++)
        g_free(*example);
    *omissions = (Omissions){0};
}
