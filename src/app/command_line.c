#include <string.h>

#include "mudmarch/app/command.h"

GStrv command_words(const Command *command, const Form *form)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add(words, command->name);
    for (const Field *field = command->fields; field->name; field++) {
        if (form_clears(form, field->name))
            g_strv_builder_add_many(words, field->name, "", NULL);
        for (int n = 0; form_nth(form, field->name, n); n++)
            g_strv_builder_add_many(words, field->name, form_nth(form, field->name, n), NULL);
    }
    return g_strv_builder_end(words);
}

char *command_line_write(const char *const *words)
{
    const Command *command = command_find(TOPICS, words[0]);
    GString *line = g_string_new(words[0]);
    for (const char *const *pair = words + 1; *pair; pair += pair[1] ? 2 : 1) {
        const Field *field = command ? field_find(command->fields, pair[0]) : NULL;
        bool is_flag = field && field->kind == FIELD_FLAG;
        bool off = pair[1] && g_str_equal(pair[1], is_flag ? "no" : "");
        g_autofree char *value = pair[1] && !is_flag && !off ? text_for_shell(pair[1]) : NULL;
        if (g_str_equal(pair[0], CAMPAIGN_OPTION)) {
            g_autofree char *option = g_strdup_printf("-c %s ", value);
            g_string_prepend(line, option);
            continue;
        }
        if (!field || !field->positional)
            g_string_append_printf(line, " --%s%s", off ? "no-" : "", pair[0]);
        if (value)
            list_append(line, " ", value);
    }
    return g_string_free(line, FALSE);
}

/* Only for what command_line_write wrote. Anything else is one long name for a command. */
GStrv command_line_read(const char *line)
{
    g_auto(GStrv) typed = NULL;
    g_autofree char *two_words = g_shell_parse_argv(line, NULL, &typed, NULL)
                                     ? g_strjoin(" ", typed[0], typed[1], NULL)
                                     : NULL;
    const Command *command = two_words ? command_find(TOPICS, two_words) : NULL;
    if (two_words && !command)
        command = command_find(TOPICS, typed[0]);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add(words, command ? command->name : line);
    const Field *next = command ? command->fields : NULL;
    for (char **at = next ? typed + 1 + !!strchr(command->name, ' ') : NULL; at && *at; at++) {
        const Field *named =
            g_str_has_prefix(*at, "--") ? field_find(command->fields, *at + 2) : NULL;
        const Field *off =
            g_str_has_prefix(*at, "--no-") ? field_find(command->fields, *at + 5) : NULL;
        while (next->name && (!next->positional ||
                              (next->unless && g_strv_contains((const char **)typed,
                                                               phrase("--%s", next->unless).text))))
            next++;
        if (named)
            g_strv_builder_add_many(words, named->name,
                                    named->kind == FIELD_FLAG || !at[1] ? "yes" : *++at, NULL);
        else if (off)
            g_strv_builder_add_many(words, off->name, off->kind == FIELD_FLAG ? "no" : "", NULL);
        else if (next->name)
            g_strv_builder_add_many(words, (next->repeats ? next : next++)->name, *at, NULL);
    }
    return g_strv_builder_end(words);
}
