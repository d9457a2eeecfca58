#include "mudmarch/reports/document/markup.h"

#include <string.h>

#include "mudmarch/base/number.h"

struct Markup {
    GString *text;
};

Markup *markup_new(void)
{
    Markup *markup = g_new(Markup, 1);
    markup->text = g_string_new(NULL);
    return markup;
}

void markup_free(Markup *markup)
{
    g_string_free(markup->text, TRUE);
    g_free(markup);
}

static void put_text(GString *out, const char *text)
{
    const char *at = text;
    while (g_ascii_isprint(*at) && !strchr("<>&'\"", *at))
        at++;
    g_string_append_len(out, text, at - text);
    if (*at) {
        g_autofree char *rest = g_markup_escape_text(at, -1);
        g_string_append(out, rest);
    }
}

static void put_number(GString *out, int number)
{
    char digits[FIXED_TEXT_BYTES];
    g_string_append_len(out, digits, fixed_write(digits, number, 0) - digits);
}

/* GLib formats each call three times over to find its arguments, which would be most of the cost of
 * a map. Nearly every format holds only %s and %d, and needs none of that. */
static bool is_simple(const char *format)
{
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 2, '%'))
        if (at[1] != 's' && at[1] != 'd')
            return false;
    return true;
}

static void put_simple(GString *out, const char *format, va_list arguments)
{
    for (const char *at; (at = strchr(format, '%')); format = at + 2) {
        g_string_append_len(out, format, at - format);
        if (at[1] == 's')
            put_text(out, va_arg(arguments, const char *));
        else
            put_number(out, va_arg(arguments, int));
    }
    g_string_append(out, format);
}

void markup_put(Markup *markup, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (is_simple(format)) {
        put_simple(markup->text, format, arguments);
    } else {
        g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
        g_string_append(markup->text, escaped);
    }
    va_end(arguments);
}

void markup_append(Markup *markup, const Markup *other)
{
    g_string_append_len(markup->text, other->text->str, (gssize)other->text->len);
}

void markup_include(Markup *markup, const char *path)
{
    g_string_append(markup->text, embedded_text(REPORT_FILES, path));
}

const char *markup_text(const Markup *markup)
{
    return markup->text->str;
}
