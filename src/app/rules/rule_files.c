#include "rule_files.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "mudmarch/import/table/sheet_reader.h"
#include "mudmarch/platform/scratch.h"
#include "mudmarch/platform/staged_file.h"
#include "mudmarch/reports/csv/csv_out.h"
#include "rulebooks.h"

/* Failing its columns, a file's name still tells which table it was meant to be. */
static const SheetSpec *table_in(const Input *input)
{
    g_autofree char *name = g_path_get_basename(input_name(input));
    g_autoptr(GPtrArray) tables = rule_tables(NULL);
    const SheetSpec *best = NULL;
    int best_score = 0;
    for (guint i = 0; i < tables->len; i++) {
        const SheetSpec *table = tables->pdata[i];
        bool named = g_ascii_strcasecmp(name, phrase("%s.csv", table->name).text) == 0;
        int score = 2 * sheet_match(input, table) + named;
        if (score > best_score) {
            best = table;
            best_score = score;
        }
    }
    return best;
}

static void read_file(Rulebook *book, const char *path, Problems *problems, GPtrArray *warnings)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Input) input = input_open(path, &error);
    const SheetSpec *table = input ? table_in(input) : NULL;
    if (table)
        sheet_read(rulebook_sheet(book, table), input, problems, warnings);
    else if (input)
        error_advise(problems_add(problems, (Origin){path_shown(path)},
                                  "its columns are not those of any rule table."),
                     "Compare it with what {} writes", COMMAND("rules export"));
    else
        problems_take(problems, (Origin){0}, &error);
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

/* Spreadsheets leave lock files, whose names start with a dot or a tilde. */
static bool is_hidden(const char *name)
{
    return *name == '.' || *name == '~';
}

static bool is_table_file(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, ".csv") || g_str_has_suffix(lower, ".tsv");
}

/* Text may be a table saved with tabs, or only someone's notes. */
static bool holds_table(const char *path)
{
    g_autoptr(Input) input = input_open(path, NULL);
    return input && table_in(input);
}

void rule_files_read(Rulebook *book, const char *path, Problems *problems, GPtrArray *warnings)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder) {
        read_file(book, path, problems, warnings);
        return;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        if (is_hidden(name) || !g_file_test(file, G_FILE_TEST_IS_REGULAR))
            continue;
        if (is_table_file(name) || (g_str_has_suffix(name, ".txt") && holds_table(file)))
            g_ptr_array_add(paths, g_steal_pointer(&file));
        else
            g_ptr_array_add(warnings,
                            g_error_new(MUDMARCH_ERROR, ERROR_REFUSED,
                                        "%s was not read. If it holds a table, save it as CSV",
                                        file));
    }
    g_ptr_array_sort(paths, compare_paths);
    if (paths->len == 0)
        problems_add(problems, (Origin){path_shown(path)},
                     "there are no .csv files here. Save the tables as CSV");
    for (guint i = 0; i < paths->len; i++)
        read_file(book, paths->pdata[i], problems, warnings);
}

static bool write_draft(const StagedFile *file, const Sheet *sheet, GError **error)
{
    FILE *stream = stream_open(file->draft, file->path, error);
    if (!stream)
        return false;
    CsvOut *out = csv_out_new(stream, UNITS_METRIC, CALENDAR_GREGORIAN);
    csv_out_sheet(out, sheet);
    csv_out_free(out);
    return stream_close(stream, file->path, error);
}

static bool would_lose_edits(const StagedFile *file)
{
    g_autofree char *old = NULL, *new = NULL;
    return g_file_get_contents(file->path, &old, NULL, NULL) &&
           g_file_get_contents(file->draft, &new, NULL, NULL) && !g_str_equal(old, new);
}

bool rule_files_write(Rulebook *book, const char *folder, bool replace, GError **error)
{
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return refuse(error, "the folder %s cannot be made: %s", folder, g_strerror(errno));

    g_autoptr(GPtrArray) tables = rule_tables(NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)staged_file_free);
    for (guint i = 0; i < tables->len; i++) {
        const SheetSpec *table = tables->pdata[i];
        g_autofree char *path = g_build_filename(folder, phrase("%s.csv", table->name).text, NULL);
        StagedFile *file = staged_file_new(path, true, error);
        if (!file)
            return false;
        g_ptr_array_add(files, file);
        if (!write_draft(file, rulebook_sheet(book, table), error))
            return false;
        if (!replace && would_lose_edits(file))
            return refuse(error, "%s is there already and differs, so it may hold your edits.",
                          path) ||
                   advise(error, "Choose another folder, or {}", ADD_OPTION("replace"));
    }
    for (guint i = 0; i < files->len; i++)
        if (!staged_file_finish(files->pdata[i], error))
            return false;
    return true;
}
