#include "mudmarch/core/error.h"

#include "mudmarch/core/limits.h"

GQuark mudmarch_error_quark(void)
{
    return g_quark_from_static_string("mudmarch-error");
}

typedef struct {
    Origin origin; /* its file is interned */
    gsize length;  /* of its line of text */
} Listed;

/* A file's cells are checked before its rows are used, so its faults are not found in order. */
static void list_in_order(Problems *problems, Origin origin, const GString *message)
{
    guint index = problems->listed->len;
    gsize offset = problems->text->len;
    for (; index > 0 && origin.line > 0; index--) {
        const Listed *before = &g_array_index(problems->listed, Listed, index - 1);
        if (before->origin.file != origin.file || before->origin.line <= origin.line)
            break;
        offset -= before->length;
    }
    g_array_insert_vals(problems->listed, index, &(Listed){origin, message->len}, 1);
    g_string_insert(problems->text, (gssize)offset, message->str);
}

void problems_add(Problems *problems, Origin origin, const char *format, ...)
{
    if (++problems->count > MAX_PROBLEMS_LISTED)
        return;
    if (!problems->text) {
        problems->text = g_string_new(NULL);
        problems->listed = g_array_new(FALSE, FALSE, sizeof(Listed));
    }
    g_autoptr(GString) message = g_string_new("\n");
    if (origin.line > 0)
        g_string_append_printf(message, "%s line %d: ", origin.file, origin.line);
    else if (origin.file)
        g_string_append_printf(message, "%s: ", origin.file);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(message, format, arguments);
    va_end(arguments);
    origin.file = g_intern_string(origin.file);
    list_in_order(problems, origin, message);
}

const char *problems_text(const Problems *problems)
{
    return problems->text ? problems->text->str + 1 : "";
}

bool problems_none(const Problems *problems, GError **error)
{
    if (problems->count == 0)
        return true;
    if (problems->count == 1)
        return refuse(error, "%s", problems_text(problems));
    if (problems->count > MAX_PROBLEMS_LISTED)
        return refuse(error, "%d things to mend, of which these come first:\n%s", problems->count,
                      problems_text(problems));
    return refuse(error, "%d things to mend:\n%s", problems->count, problems_text(problems));
}

void problems_clear(Problems *problems)
{
    if (problems->text)
        g_string_free(problems->text, TRUE);
    g_clear_pointer(&problems->listed, g_array_unref);
    *problems = (Problems){0};
}
