#include "terminal.h"

#include <unistd.h>

#include "mudmarch/app/command.h"
#include "mudmarch/base/text.h"

enum { WRAP_WIDTH = 80, BAR_WIDTH = 30, REDRAW_MICROSECONDS = 200 * 1000 };

static struct {
    gint64 next_redraw;
    bool drawn;
} bar;

TextStyle terminal_style(FILE *stream)
{
    if (!isatty(fileno(stream)))
        return (TextStyle){0};
    const char *no_colour = g_getenv("NO_COLOR");
    bool plain = (no_colour && *no_colour) || g_strcmp0(g_getenv("TERM"), "dumb") == 0;
    return (TextStyle){!plain, WRAP_WIDTH};
}

void terminal_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GString) line = g_string_new(NULL);
    text_append_inert(line, message);
    fprintf(stderr, "%s\n", line->str);
}

void terminal_progress(const char *doing, gint64 done, gint64 total)
{
    gint64 now = g_get_monotonic_time();
    if (now < bar.next_redraw)
        return;
    bool first_call = bar.next_redraw == 0;
    bar.next_redraw = now + REDRAW_MICROSECONDS;
    if (first_call || !isatty(STDERR_FILENO))
        return;

    int percent = (int)MIN(100, 100 * done / MAX(total, 1));
    g_autofree char *filled = g_strnfill(percent * BAR_WIDTH / 100, '#');
    fprintf(stderr, "\r%-12s [%-*s] %3d%%", doing, BAR_WIDTH, filled, percent);
    bar.drawn = true;
}

void terminal_progress_end(void)
{
    if (bar.drawn)
        fprintf(stderr, "\r%*s\r", WRAP_WIDTH - 1, "");
    bar.drawn = false;
}

static bool word_as_typed(GString *out, const Mention *mention, const void *context G_GNUC_UNUSED)
{
    const char *const *words = mention->words;
    if (*words[0]) {
        g_autofree char *line = command_line_write(words);
        const char *quote = mention->kind == MENTION_COMMAND ? "`" : "";
        g_string_append_printf(out, "%s%s%s", mention->kind == MENTION_LINE ? "mudmarch " : quote,
                               line, quote);
        return true;
    }
    g_string_append(out, mention->kind == MENTION_ADD_OPTION ? "add " : "");
    g_string_append(out,
                    g_str_equal(words[1], CAMPAIGN_OPTION) ? "-c" : phrase("--%s", words[1]).text);
    if (words[2])
        list_append(out, " ", words[2]);
    return true;
}

const Wording TERMINAL_WORDING = {word_as_typed};
