/* Markdown that both Discord and forums show. Discord has no tables, so grids are fenced text. */
#include <string.h>

#include "mudmarch/reports/document/document.h"

static void append_escaped(GString *out, const char *text)
{
    /* At the start of a line, "-", "+" and "1." would begin a list. */
    size_t digits = strspn(text, "0123456789");
    for (const char *at = text; *at; at++) {
        bool starts_list = at == text + digits && strchr(digits ? ".)" : "-+=", *at);
        if (starts_list || strchr("\\`*_[]<>|~#&@", *at))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
    }
}

/* Nothing can be escaped inside a fence, and Discord ends one at any three backticks. */
static void append_fenced(GString *out, const char *text)
{
    g_autofree char *harmless = g_strchomp(g_strdelimit(g_strdup(text), "`", '\''));
    g_string_append_printf(out, "```\n%s\n```", harmless);
}

static void render_part(GString *out, const Part *part)
{
    static const char *const OPENINGS[] = {
        [PART_TITLE] = "# ", [PART_HEADING] = "## ", [PART_PARAGRAPH] = "",  [PART_NOTE] = "",
        [PART_ITEM] = "- ",  [PART_FACT] = "- **",   [PART_COMMAND] = "- **"};
    if (part->kind == PART_GRID) {
        g_autoptr(GString) text = g_string_new(NULL);
        render_grid_as_text(text, &part->grid, (TextStyle){0});
        append_fenced(out, text->str);
    } else if (part->kind == PART_PICTURE) {
        append_fenced(out, part->text);
    } else {
        g_string_append(out, OPENINGS[part->kind]);
        if (part->label) {
            append_escaped(out, part->label);
            g_string_append(out, ":** ");
        }
        append_escaped(out, part->text);
    }
    g_string_append_c(out, '\n');
}

void render_markdown(GString *out, const Document *document)
{
    gsize start = out->len;
    for (guint i = 0; i < document->parts->len; i++) {
        const Part *part = document->parts->pdata[i];
        if (!part_has_words(part))
            continue;
        if (out->len > start && !document_continues_list(document, i))
            g_string_append_c(out, '\n');
        render_part(out, part);
    }
}
