#include <errno.h>

#include "arguments.h"
#include "help.h"
#include "mudmarch/platform/interrupt.h"
#include "terminal.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

static int report_failure(const Arguments *arguments, const Form *form, const GError *error)
{
    const Field *field = form && form->blamed ? field_find(form->fields, form->blamed) : NULL;
    g_autofree char *message = error_worded(error, &TERMINAL_WORDING);
    bool is_usage = g_error_matches(error, MUDMARCH_ERROR, ERROR_USAGE);
    if (field && (is_usage || !field->positional))
        terminal_complain("mudmarch: %s: %s", field_as_typed(field).text, message);
    else
        terminal_complain("mudmarch: %s", message);

    if (is_usage && arguments->command)
        terminal_complain("For example: mudmarch %s\nFor help: mudmarch %s --help",
                          arguments->command->example, arguments->command->name);
    else if (is_usage)
        terminal_complain("For help: mudmarch --help");
    return is_usage ? EXIT_USAGE : EXIT_FAILED;
}

/* Prints the last of standard output, and answers for all of it. */
static int finish_output(const char *text)
{
    if (fputs(text, stdout) >= 0 && fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_DONE;
    terminal_complain("mudmarch: the output could not be written: %s", g_strerror(errno));
    return EXIT_FAILED;
}

/* Help that was not asked for stands in for a missing command, and so is an error. */
static int show_help(const Arguments *arguments)
{
    g_autoptr(Document) help = document_new();
    if (arguments->command)
        help_command(help, arguments->command);
    else
        help_overview(help, arguments->family);

    FILE *stream = arguments->help ? stdout : stderr;
    g_autoptr(GString) text = g_string_new(NULL);
    render_text(text, help, terminal_style(stream));
    if (arguments->help)
        return finish_output(text->str);
    fputs(text->str, stderr);
    return EXIT_USAGE;
}

static const char *campaign_path(const Arguments *arguments)
{
    const char *from_environment = g_getenv("MUDMARCH_CAMPAIGN");
    if (arguments->campaign)
        return arguments->campaign;
    return from_environment && *from_environment ? from_environment : DEFAULT_CAMPAIGN;
}

static int show_reply(const Request *request)
{
    if (request->reply->parts->len == 0)
        return finish_output("");
    g_autofree char *reply = request_render(request, terminal_style(stdout));
    return finish_output(reply);
}

static int run_command(Arguments *arguments)
{
    g_autoptr(Request) request = request_new(arguments->command, g_steal_pointer(&arguments->form),
                                             campaign_path(arguments));
    request->out = stdout;
    request->wording = TERMINAL_WORDING;
    request->progress = terminal_progress;
    g_autoptr(GError) error = NULL;
    bool done = request_run(request, &error);
    terminal_progress_end();

    for (guint i = 0; i < request->warnings->len; i++) {
        g_autofree char *warning = error_worded(request->warnings->pdata[i], &TERMINAL_WORDING);
        terminal_complain("mudmarch: warning: %s", warning);
    }
    int status = done ? show_reply(request) : report_failure(arguments, request->form, error);
    if (status != EXIT_DONE && request->saved)
        terminal_complain("The command itself was done and saved, so do not repeat it.");
    return status;
}

static int run(char **words)
{
    g_auto(Arguments) arguments = {0};
    g_autoptr(GError) error = NULL;
    if (!arguments_parse(&arguments, words, &error))
        return report_failure(&arguments, arguments.form, error);
    if (arguments.version)
        return finish_output("mudmarch " MUDMARCH_VERSION "\n");
    return arguments.help || !arguments.command ? show_help(&arguments) : run_command(&arguments);
}

int main(int count G_GNUC_UNUSED, char **words)
{
    interrupt_catch();
    int status = run(words);
    interrupt_deliver();
    return status;
}
