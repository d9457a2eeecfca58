#include "mudmarch/server/serve.h"

#include <signal.h>

#include "http.h"
#include "mudmarch/app/request.h"

enum { USUAL_PORT = 1815, LAST_PORT = 65535 };

static sigset_t stop_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

static bool serve(Request *request, GError **error)
{
    /* A file that is no campaign is refused now, in the terminal, and not on every page. */
    if (g_file_test(request->path, G_FILE_TEST_EXISTS)) {
        g_autoptr(Request) opened = request_open(request->path, error);
        if (!opened)
            return false;
    }
    g_autoptr(Desk) desk = desk_new(request->path, error);
    if (!desk)
        return false;

    signal(SIGPIPE, SIG_IGN); /* a browser may hang up at any moment */
    /* Blocked before the server's thread starts, so that they come to this one. */
    sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    g_autoptr(Server) server =
        server_start(desk, form_int(request->form, "port", USUAL_PORT), error);
    if (!server)
        return form_blame(request->form, "port");
    fprintf(request->out,
            "The umpire's desk is at http://127.0.0.1:%d/\n"
            "Open that in a browser. Press Ctrl-C here to close it.\n",
            server_port(server));
    fflush(request->out);

    int received;
    sigwait(&signals, &received);
    /* A second Ctrl-C need not wait for a long command, which is all or nothing in any case. */
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    return true;
}

static const Command SERVE = {
    .name = "serve",
    .summary = "Run the campaign from a browser, at the umpire's desk",
    .details = "Only this computer can reach it. With no campaign yet, it offers to start one. "
               "Other commands keep working while it runs.",
    .example = "serve --port 8080",
    .access = ACCESS_NONE,
    .fields = FIELDS({"port", FIELD_WHOLE, "where to listen; 0 is any free port (default: 1815)",
                      .max = LAST_PORT}),
    .run = serve,
};

const Topic SERVE_TOPIC = {"In the browser", COMMANDS(&SERVE)};
