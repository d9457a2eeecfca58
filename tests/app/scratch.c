#include "scratch.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

static char *home, *folder;

void scratch_enter(void)
{
    home = g_get_current_dir();
    folder = g_dir_make_tmp("mudmarch-test-XXXXXX", NULL);
    g_assert_no_errno(g_chdir(folder));
}

void scratch_leave(void)
{
    g_autoptr(GDir) files = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));)
        g_unlink(name);
    g_assert_no_errno(g_chdir(home));
    g_assert_no_errno(g_rmdir(folder));
    g_clear_pointer(&home, g_free);
    g_clear_pointer(&folder, g_free);
}

void scratch_enter_until_exit(void)
{
    if (folder)
        return;
    scratch_enter();
    atexit(scratch_leave);
}

void scratch_write(const char *path, const void *bytes, gssize size)
{
    g_assert_true(
        g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

bool scratch_run_words(GError **error, const char *const *words)
{
    const Command *command = command_find(TOPICS, words[0]);
    g_assert_nonnull(command);
    g_autoptr(Request) request = request_new(command, form_new(command->fields), DEFAULT_CAMPAIGN);
    for (words++; *words; words += 2)
        g_assert_true(
            form_put(request->form, field_find(command->fields, words[0]), words[1], NULL));
    return request_run(request, error);
}
