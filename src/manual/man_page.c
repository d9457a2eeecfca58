#include "manual.h"
#include "src/cli/arguments.h"
#include "src/cli/help.h"

/* Dashes and quotes are escaped so that an example can be pasted into a shell. */
static void print_line(const char *before, const char *text, const char *after)
{
    printf("%s\\&", before);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (letter == '-')
            fputs("\\-", stdout);
        else if (letter == '\\' || letter == '\'' || letter > 0x7e)
            printf("\\[u%04X]", letter);
        else
            putchar((int)letter);
    }
    printf("%s\n", after);
}

static void print_term(const char *label, const char *text)
{
    print_line(".TP\n\\fB", label, "\\fR");
    print_line("", text, "");
}

static void print_command(const Command *command)
{
    g_autofree char *synopsis = help_synopsis(command);
    print_line(".SS ", synopsis, "");
    print_line("", command->summary, ".");
    if (command->details)
        print_line("", command->details, "");
    for (const Field *field = command->fields; field->name; field++) {
        g_autofree char *label = help_field_label(field);
        g_autofree char *text = help_field_text(field);
        print_term(label, text);
    }
    print_line(".PP\nExample: \\fBmudmarch ", command->example, "\\fR");
}

static void print_opening(void)
{
    puts(".TH MUDMARCH 1 \"\" \"Mudmarch " MUDMARCH_VERSION "\"\n.nh\n.ad l");
    puts(".SH NAME\nmudmarch \\- wargame campaign manager with persistent world weather");
    print_line(".SH SYNOPSIS\n\\fBmudmarch\\fR ", "[-c FILE] COMMAND [OPTIONS]", "");
    print_line(".SH DESCRIPTION\n", HELP_PURPOSE, "");
    puts("Each command is all or nothing: if it fails, the campaign is as it was.");
    puts(".SH OPTIONS");
    print_term(HELP_CAMPAIGN_LABEL, HELP_CAMPAIGN_TEXT);
    print_term("-h, --help", "list the commands or, after one, its options");
    print_term("--version", "print the version");
    print_term("--", "take what follows as names, even if they start with a dash");
}

static void print_closing(void)
{
    puts(".SH ENVIRONMENT");
    print_term("MUDMARCH_CAMPAIGN", "the campaign, when -c does not name one");
    print_term("NO_COLOR", "turns colour off");
    puts(".SH EXIT STATUS\n0 on success, 1 on failure, and 2 for a mistake in the command line.");
    print_line(".SH SEE ALSO\nThe manual, in ", MUDMARCH_DOC_FOLDER, ".");
}

void print_man_page(void)
{
    print_opening();
    const char *title = "";
    FOR_EACH_COMMAND (cli_topics(), command) {
        g_autofree char *capitals = g_ascii_strup((*topic)->title, -1);
        if (!g_str_equal(title, (*topic)->title))
            print_line(".SH ", capitals, "");
        title = (*topic)->title;
        print_command(*command);
    }
    print_closing();
}
