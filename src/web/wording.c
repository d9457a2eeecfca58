#include "wording.h"

#include <string.h>

#include "labels.h"
#include "scratch.h"
#include "tasks.h"

/* Advice that is more than a command or an option by another name: a pattern, and what to say. */
static const char *const ADVICE[][2] = {
    {"(?s)Record who won \\(.*", "Open it under “Battles to fight”, and record the result. Or, to "
                                 "leave its forces standing fast, add --leave-open"},
    {"as in --map ", "under “Columns”, as in "},
    {"and --map (?=tmax)", "and "},
    {"Run: mudmarch turn", "Play the turn first"},
    {"type: mudmarch region set .* --no-replay", "use “Stop replaying” on the region's page"},
    {"as with: mudmarch region set .* --no-replay", "with “Stop replaying” on the region's page"},
    {": mudmarch region set .* --replay-year YEAR", " “Replay real weather”"},
    {"mudmarch battle round .* --restart", "“Take back every round”"},
    {"`battle result --open`", "“Take the result back”"},
    {"`battle list`", "the Battles page"},
    {"`route list`", "The map"},
    {"`weather list`", "“Pinned weather”, on the first page,"},
    {"`rules export` writes", "“Download a rule table” gives"},
};

/* An option with any word that leads up to it or stands for its value; or a command in backticks.
 */
#define MENTION                                                                                    \
    "(?<verb>mudmarch [a-z]+ |\\b(?i:add|give|use) )?(?<![\\w\"-])--(?<option>[a-z][a-z-]*)"       \
    "(?: [A-Z]{2,}\\b(?!=))?|`(?<command>[a-z]+(?: [a-z]+)?)(?: [^`]*)?`"

/* A line of those that undo lists, each as it would have been typed. */
#define TYPED_LINE "(?m)^ *(?<command>order|[a-z]+ [a-z]+) (?<rest>.*)$"

/* Only a plain word is changed, and not the name of a file. */
static char *capitalised(char *text)
{
    char after = text[strspn(text, "abcdefghijklmnopqrstuvwxyz'")];
    if (strchr(" ,;", after))
        *text = g_ascii_toupper(*text);
    return text;
}

/* Takes `text`. A `replace` function is given `context`; without one, that is the replacement. */
static char *replaced(char *text, const char *pattern, GRegexEvalCallback replace,
                      const void *context)
{
    g_autofree char *old = text;
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return replace ? g_regex_replace_eval(regex, old, -1, 0, 0, replace, (gpointer)context, NULL)
                   : g_regex_replace_literal(regex, old, -1, 0, context, 0, NULL);
}

static void put_unchanged(GString *out, const GMatchInfo *match)
{
    g_autofree char *whole = g_match_info_fetch(match, 0);
    g_string_append(out, whole);
}

static void put_option(GString *out, const GMatchInfo *match, const Command *command)
{
    g_autofree char *name = g_match_info_fetch_named(match, "option");
    g_autofree char *verb = g_match_info_fetch_named(match, "verb");
    const Field *field = field_find(command->fields, name);
    if (!has_label(command, name)) {
        put_unchanged(out, match);
        return;
    }
    if (*verb) {
        const char *instead = field && field->kind == FIELD_FLAG ? "tick " : "set ";
        g_string_append_c(out, g_ascii_isupper(*verb) ? g_ascii_toupper(*instead) : *instead);
        g_string_append(out, instead + 1);
    }
    g_string_append_printf(out, "“%s”", label_of(command, name, NULL).text);
}

static gboolean put_mention(const GMatchInfo *match, GString *out, gpointer command)
{
    g_autofree char *named = g_match_info_fetch_named(match, "command");
    const Task *task = task_find(named);
    if (task)
        g_string_append_printf(out, "“%s”", task->title);
    else if (named && *named)
        put_unchanged(out, match);
    else
        put_option(out, match, command);
    return FALSE;
}

static gboolean put_typed_line(const GMatchInfo *match, GString *out, gpointer unused G_GNUC_UNUSED)
{
    g_autofree char *command = g_match_info_fetch_named(match, "command");
    g_autofree char *rest = replaced(g_match_info_fetch_named(match, "rest"), " --", NULL, ", ");
    const Task *task = task_find(command);
    if (task)
        g_string_append_printf(out, "%s: %s", task->title, rest + strspn(rest, "-"));
    else
        put_unchanged(out, match);
    return FALSE;
}

char *reword(const Command *command, const char *message)
{
    g_autofree char *hidden = scratch_hide(message);
    GString *inert = g_string_new(NULL);
    text_append_inert(inert, hidden);
    char *text = g_string_free(inert, FALSE);
    if (g_str_equal(command->name, "undo"))
        text = replaced(text, TYPED_LINE, put_typed_line, NULL);
    if (!strstr(text, "--") && !strchr(text, '`') && !strstr(text, "mudmarch "))
        return text;
    for (size_t i = 0; i < G_N_ELEMENTS(ADVICE); i++)
        text = replaced(text, ADVICE[i][0], NULL, ADVICE[i][1]);
    return replaced(text, MENTION, put_mention, command);
}

char *sentence_of(const Command *command, const char *message)
{
    g_autofree char *words = capitalised(reword(command, message));
    bool ended = g_str_has_suffix(words, ".") || g_str_has_suffix(words, "?");
    return g_strconcat(words, ended ? "" : ".", NULL);
}

char *hint_of(const Command *command, const Field *field)
{
    g_autoptr(GString) hint = g_string_new(help_of(command, field));
    g_string_replace(hint, "default: ", "if empty: ", 0);
    return capitalised(reword(command, hint->str));
}

void reword_document(const Command *command, Document *document)
{
    for (guint i = 0; i < document->parts->len; i++) {
        Part *part = document->parts->pdata[i];
        g_autofree char *typed = part->text;
        part->text = typed ? reword(command, typed) : NULL;
    }
}
