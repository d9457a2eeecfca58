#include "mudmarch/core/error.h"

#include "mudmarch/core/limits.h"

GQuark mudmarch_error_quark(void)
{
    return g_quark_from_static_string("mudmarch-error");
}

void problems_add(Problems *problems, Origin origin, const char *format, ...)
{
    if (++problems->count > MAX_PROBLEMS_LISTED)
        return;
    if (problems->text)
        g_string_append_c(problems->text, '\n');
    else
        problems->text = g_string_new(NULL);

    if (origin.line > 0)
        g_string_append_printf(problems->text, "%s line %d: ", origin.file, origin.line);
    else if (origin.file)
        g_string_append_printf(problems->text, "%s: ", origin.file);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(problems->text, format, arguments);
    va_end(arguments);
}

bool problems_none(const Problems *problems, GError **error)
{
    if (problems->count == 0)
        return true;
    if (problems->count == 1)
        return refuse(error, "%s", problems->text->str);
    if (problems->count > MAX_PROBLEMS_LISTED)
        return refuse(error, "%d things to mend, of which these come first:\n%s", problems->count,
                      problems->text->str);
    return refuse(error, "%d things to mend:\n%s", problems->count, problems->text->str);
}

void problems_clear(Problems *problems)
{
    if (problems->text)
        g_string_free(problems->text, TRUE);
    *problems = (Problems){0};
}
