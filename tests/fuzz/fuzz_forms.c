/* What a browser sends. Each line is NAME=VALUE, or NAME<FILE=BYTES for an upload. Every command's
 * form is filled from it, and none may come to name a path outside the desk's own folder. */
#include <string.h>

#include "fuzz.h"
#include "mudmarch/app/command.h"
#include "mudmarch/desk/submission.h"

static void send_line(Submission *submission, char *line)
{
    char *value = line + strcspn(line, "=");
    if (*value)
        *value++ = '\0';
    char *file_name = strchr(line, '<');
    if (file_name)
        *file_name++ = '\0';
    submission_start(submission, line, file_name);
    size_t half = strlen(value) / 2;
    submission_append(submission, value, half);
    submission_append(submission, value + half, strlen(value + half));
}

static void try_command(Submission *submission, const Command *command, GPtrArray *uploads)
{
    g_autofree char *folder = g_build_filename(g_get_tmp_dir(), "mudmarch-desk-", NULL);
    g_autoptr(Form) form = form_new(command->fields);
    GError *error = NULL;
    accounted_for(submission_fill(submission, form, &error), &error);
    for (const Field *field = command->fields; field->name; field++) {
        g_assert_false(field->kind == FIELD_PATH && form_has(form, field->name));
        for (int n = 0; field->kind == FIELD_FILE && form_nth(form, field->name, n); n++) {
            char *path = g_canonicalize_filename(form_nth(form, field->name, n), NULL);
            g_assert_true(g_str_has_prefix(path, folder));
            g_ptr_array_add(uploads, path);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autofree char *text = g_strndup((const char *)bytes, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Submission *submission = submission_new();
    for (char **line = lines; *line; line++)
        send_line(submission, *line);

    g_autoptr(GPtrArray) uploads = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_COMMAND (TOPICS, command)
        try_command(submission, *command, uploads);
    submission_free(submission);
    for (guint i = 0; i < uploads->len; i++)
        g_assert_false(g_file_test(uploads->pdata[i], G_FILE_TEST_EXISTS));
    return 0;
}
