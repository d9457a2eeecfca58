#include "mudmarch/server/serve.h"

#include <signal.h>
#include <unistd.h>

#include "http.h"
#include "mudmarch/app/request.h"
#include "mudmarch/platform/scratch.h"

enum { USUAL_PORT = 1815, LAST_PORT = 65535 };

static sigset_t stop_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

/* The browser must outlive Ctrl-C here, and heed its own signals. */
static void set_apart(gpointer unused G_GNUC_UNUSED)
{
    sigset_t signals = stop_signals();
    sigprocmask(SIG_UNBLOCK, &signals, NULL);
    setsid();
}

/* Any user can read a program's arguments, so the browser is given a private page that leads to the
 * address. Returns its folder, or NULL. If nothing opens, the printed address is still there. */
static Scratch *open_in_browser(const char *address)
{
    Scratch *folder = g_getenv("DISPLAY") || g_getenv("WAYLAND_DISPLAY") ? scratch_new(NULL) : NULL;
    if (!folder)
        return NULL;
    g_autofree char *path = scratch_path(folder, "desk.html");
    g_autofree char *page = g_strdup_printf("<!DOCTYPE html>\n<title>Mudmarch</title>\n<meta "
                                            "http-equiv=\"refresh\" content=\"0; url=%s\">\n",
                                            address);
    if (g_file_set_contents(path, page, -1, NULL))
        g_spawn_async(NULL, (char **)WORDS("xdg-open", path), NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                      set_apart, NULL, NULL, NULL);
    return folder;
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
            "The umpire's desk is at %s\n"
            "Open that in a browser. Press Ctrl-C here to close it.\n",
            server_address(server).text);
    fflush(request->out);
    g_autoptr(Scratch) opener G_GNUC_UNUSED =
        form_int(request->form, "open", true) ? open_in_browser(server_address(server).text) : NULL;

    int received;
    sigwait(&signals, &received);
    /* A second Ctrl-C need not wait for a long command, which is all or nothing in any case. */
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    return true;
}

static const Command SERVE = {
    .name = "serve",
    .summary = "Run the campaign from a browser, at the umpire's desk",
    .details = "Only this computer can reach it, and only with the key in the address that it "
               "prints. With no campaign yet, it offers to start one. "
               "Other commands keep working while it runs.",
    .example = "serve --port 8080",
    .access = ACCESS_NONE,
    .fields =
        FIELDS({"port", FIELD_WHOLE, "where to listen; 0 is any free port (default: 1815)",
                .max = LAST_PORT},
               {"open", FIELD_FLAG, "open it in your browser (default: on)", .negatable = true}),
    .run = serve,
};

const Topic SERVE_TOPIC = {"In the browser", COMMANDS(&SERVE)};
