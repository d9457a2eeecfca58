#include "mudmarch/reports/markup.h"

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

void markup_put(Markup *markup, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(markup->text, escaped);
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
