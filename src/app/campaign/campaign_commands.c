/* Backups, and the list of commands for the campaign as a whole. */

#include <glib/gstdio.h>

#include "src/app/commands.h"

static bool same_file(const char *a, const char *b)
{
    GStatBuf first, second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool backup(Request *request, GError **error)
{
    const char *path = form_text(request->form, "file");
    bool replace = form_flag(request->form, "replace");
    if (same_file(path, request->path))
        return refuse(error, "%s is the campaign itself. Choose another name for its backup", path);
    if (!replace && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return refuse(error, "%s already exists.", path) ||
               advise(error, "Choose another name, or {}", ADD_OPTION("replace"));
    if (!store_backup(request->store, path, replace, error))
        return false;

    document_paragraph(request->reply, "Saved turn %d to %s.", request->campaign.turn, path);
    document_command(request->reply, "It is a campaign like any other", "status", CAMPAIGN_OPTION,
                     path);
    return true;
}

static const Command BACKUP = {
    .name = "backup",
    .summary = "Save a copy of the campaign",
    .example = "backup after-turn-12.db",
    .access = ACCESS_READ,
    .fields = FIELDS({"file", FIELD_PATH, "the copy to make", .required = true, .positional = true},
                     {"replace", FIELD_FLAG, "write over a file that is there"}),
    .run = backup,
};

const Topic CAMPAIGN_TOPIC = {"The campaign",
                              COMMANDS(&INIT_COMMAND, &STATUS_COMMAND, &TURN_COMMAND, &UNDO_COMMAND,
                                       &SET_COMMAND, &BACKUP, &CHECK_COMMAND)};
