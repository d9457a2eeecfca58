#include "help.h"

#include "arguments.h"

static const char *value_name(const Field *field)
{
    static const char *const BY_KIND[] = {
        [FIELD_TEXT] = "TEXT", [FIELD_NAME] = "NAME", [FIELD_WORD] = "NAME",
        [FIELD_WHOLE] = "N",   [FIELD_NUMBER] = "N",  [FIELD_CHOICE] = "WORD",
        [FIELD_FLAG] = "",     [FIELD_DATE] = "DATE", [FIELD_FILE] = "FILE",
        [FIELD_PATH] = "FILE"};
    return field->value_name ? field->value_name : BY_KIND[field->kind];
}

char *help_field_label(const Field *field)
{
    if (field->positional)
        return g_strdup(field_as_typed(field).text);
    if (field->negatable)
        return g_strdup_printf("--%s, --no-%s", field->name, field->name);
    return g_strchomp(g_strdup_printf("%s--%s %s",
                                      field->letter ? phrase("-%c, ", field->letter).text : "",
                                      field->name, value_name(field)));
}

char *help_field_text(const Field *field)
{
    g_autofree char *choices =
        field->choices ? g_strjoinv(", ", (char **)field->choices->words) : NULL;
    return g_strconcat(field->help, field->repeats ? "; may be repeated" : "",
                       field->clearable ? phrase("; --no-%s clears it", field->name).text : "",
                       choices ? ". One of: " : NULL, choices, NULL);
}

char *help_synopsis(const Command *command)
{
    GString *synopsis = g_string_new(command->name);
    bool has_options = false;
    for (const Field *field = command->fields; field->name; field++) {
        Phrase typed = field_as_typed(field);
        const char *more = field->repeats ? "..." : "";
        if (field->unless)
            g_string_append_printf(synopsis, " %s|--%s", typed.text, field->unless);
        else if (field->positional && field->required)
            g_string_append_printf(synopsis, " %s%s", typed.text, more);
        else if (field->positional)
            g_string_append_printf(synopsis, " [%s]%s", typed.text, more);
        else if (field->required)
            g_string_append_printf(synopsis, " %s %s", typed.text, value_name(field));
        else
            has_options = true;
    }
    g_string_append(synopsis, has_options ? " [OPTIONS]" : "");
    return g_string_free(synopsis, FALSE);
}

void help_command(Document *document, const Command *command)
{
    g_autofree char *synopsis = help_synopsis(command);
    document_paragraph(document, "Usage: mudmarch %s", synopsis);
    document_paragraph(document, "%s. %s", command->summary,
                       command->details ? command->details : "");
    for (const Field *field = command->fields; field->name; field++) {
        g_autofree char *label = help_field_label(field);
        g_autofree char *text = help_field_text(field);
        document_fact(document, label, "%s", text);
    }
    if (command->access != ACCESS_NONE)
        document_fact(document, HELP_CAMPAIGN_LABEL, HELP_CAMPAIGN_TEXT);
    document_add(document, PART_COMMAND, "Example:", "mudmarch %s", command->example);
}

void help_overview(Document *document, const char *family)
{
    if (!family) {
        document_paragraph(document, HELP_PURPOSE);
        document_paragraph(document, "Usage: mudmarch [-c FILE] COMMAND");
    }
    const char *title = "";
    FOR_EACH_COMMAND (cli_topics(), command) {
        if (family && !command_in_family(*command, family))
            continue;
        if (!family && !g_str_equal(title, (*topic)->title))
            document_heading(document, "%s", title = (*topic)->title);
        document_fact(document, (*command)->name, "%s", (*command)->summary);
    }
    if (!family) {
        document_paragraph(document, "The campaign is the file that -c names, or else "
                                     "$MUDMARCH_CAMPAIGN, or else campaign.db.");
        document_add(document, PART_COMMAND, "Try an example",
                     "mudmarch init --example russia-1812");
    }
    document_add(document, PART_COMMAND, "Options and an example", "mudmarch COMMAND --help");
}
