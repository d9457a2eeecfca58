#include <string.h>

#include "mudmarch/base/text.h"
#include "mudmarch/reports/document/document.h"

#define BOLD "1"
#define DIM "2"

static const char *colour_of(const char *tone)
{
    static const char *const COLOURS[][2] = {
        {"hot", "33"},         {"showers", "34"}, {"rain", "1;34"},     {"deluge", "1;31"},
        {"flurries", "36"},    {"snow", "1;36"},  {"blizzard", "1;35"}, {"fog", DIM},
        {"overcast", DIM},     {"mud", "33"},     {"frozen", "36"},     {"deep-mud", "1;33"},
        {"deep-snow", "1;36"},
    };
    for (size_t i = 0; tone && i < G_N_ELEMENTS(COLOURS); i++)
        if (strcmp(COLOURS[i][0], tone) == 0)
            return COLOURS[i][1];
    return NULL;
}

static void append_coloured(GString *out, const char *text, const char *colour, TextStyle style)
{
    if (style.colour && colour)
        g_string_append_printf(out, "\033[%sm%s\033[0m", colour, text);
    else
        g_string_append(out, text);
}

static void pad(GString *out, int spaces)
{
    while (spaces-- > 0)
        g_string_append_c(out, ' ');
}

static void end_line(GString *out)
{
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

/* The line so far is `indent` wide, and so is the margin of any further lines. */
static void append_wrapped(GString *out, const char *text, int indent, TextStyle style)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    int column = indent;
    for (char **word = words; *word; word++) {
        int width = text_width(*word);
        if (style.width > 0 && column > indent && column + width > style.width) {
            end_line(out);
            pad(out, column = indent);
        }
        g_string_append(out, *word);
        pad(out, 1);
        column += width + 1;
    }
    end_line(out);
}

void render_grid_as_text(GString *out, const Grid *grid, TextStyle style)
{
    g_autofree int *widths = g_new0(int, grid->columns);
    for (int row = 0; row < grid_rows(grid); row++)
        for (int column = 0; column < grid->columns; column++)
            widths[column] = MAX(widths[column], text_width(grid_at(grid, row, column)->text));

    for (int row = 0; row < grid_rows(grid); row++) {
        for (int column = 0; column < grid->columns; column++) {
            const Cell *cell = grid_at(grid, row, column);
            int spare = widths[column] - text_width(cell->text);
            pad(out, cell->alignment == ALIGN_RIGHT ? spare : 0);
            append_coloured(out, cell->text, row == 0 ? BOLD : colour_of(cell->tone), style);
            pad(out, (cell->alignment == ALIGN_LEFT ? spare : 0) + 2);
        }
        end_line(out);
    }
}

static int widest_label(const Document *document, guint first)
{
    int widest = 0;
    for (guint i = first; i == first || document_continues_list(document, i); i++) {
        const Part *part = document->parts->pdata[i];
        widest = MAX(widest, part->label ? text_width(part->label) : 0);
    }
    return widest;
}

static void render_part(GString *out, const Part *part, int label_width, TextStyle style)
{
    switch (part->kind) {
    case PART_TITLE:
    case PART_HEADING:
        append_coloured(out, part->text, BOLD, style);
        end_line(out);
        for (int i = text_width(part->text); i > 0; i--)
            g_string_append_c(out, part->kind == PART_TITLE ? '=' : '-');
        end_line(out);
        break;
    case PART_ITEM:
        g_string_append(out, "- ");
        append_wrapped(out, part->text, 2, style);
        break;
    case PART_FACT:
    case PART_COMMAND:
        append_coloured(out, part->label, part->kind == PART_FACT ? BOLD : DIM, style);
        pad(out, label_width - text_width(part->label) + 2);
        append_wrapped(out, part->text, label_width + 2,
                       part->kind == PART_FACT ? style : (TextStyle){0});
        break;
    case PART_GRID:
        render_grid_as_text(out, &part->grid, style);
        break;
    case PART_PICTURE:
        g_string_append_printf(out, "%s\n", part->text);
        break;
    default:
        append_wrapped(out, part->text, 0, style);
    }
}

void render_text(GString *out, const Document *document, TextStyle style)
{
    const Part *before = NULL;
    int label_width = 0;
    for (guint i = 0; i < document->parts->len; i++) {
        const Part *part = document->parts->pdata[i];
        if (!part_has_words(part))
            continue;
        if (!document_continues_list(document, i)) {
            label_width = widest_label(document, i);
            if (before && before->kind != PART_HEADING && before->kind != PART_TITLE)
                g_string_append_c(out, '\n');
        }
        render_part(out, part, label_width, style);
        before = part;
    }
}
