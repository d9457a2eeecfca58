/* Running a request: its transaction, and where its output goes. */
#include "mudmarch/app/actions.h"
#include "mudmarch/platform/staged_file.h"
#include "mudmarch/store/undo.h"

Request *request_new(const Command *command, Form *form, const char *path)
{
    Request *request = g_new(Request, 1);
    *request = (Request){.command = command,
                         .path = path,
                         .form = form,
                         .reply = document_new(),
                         .warnings = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free)};
    return request;
}

Request *request_open(const char *path, GError **error)
{
    g_autoptr(Request) request = request_new(NULL, form_new(NO_FIELDS), path);
    if (!(request->store = store_open(path, STORE_READ, SQL_FILES, error)))
        return NULL;
    request->campaign = store_campaign(request->store);
    return request_ok(request, error) ? g_steal_pointer(&request) : NULL;
}

bool request_ok(const Request *request, GError **error)
{
    return store_ok(request->store, error);
}

static void close_campaign(Request *request)
{
    request_forget_regions(request);
    g_clear_pointer(&request->all_rules, weather_rules_free);
    g_clear_pointer(&request->rules_in_use, weather_rules_free);
    g_clear_pointer(&request->games, g_hash_table_unref);
    g_clear_pointer(&request->store, store_close);
}

void request_free(Request *request)
{
    close_campaign(request);
    form_free(request->form);
    document_free(request->reply);
    g_ptr_array_unref(request->warnings);
    g_free(request);
}

/* A failed store reads as empty, so its own error comes before whatever the action made of that. */
static bool act(Request *request, GError **error)
{
    const Command *command = request->command;
    Store *store = request->store;
    if (command->access == ACCESS_WRITE)
        store_watch_changes(store);

    g_autoptr(GError) refusal = NULL;
    bool done =
        (!store || store_ok(store, NULL)) &&
        (!request->precondition || request->precondition(request, request->context, &refusal)) &&
        command->run(request, &refusal);
    document_word(request->reply, &request->wording);
    if (store && !store_ok(store, error))
        return form_blame(request->form, NULL);
    if (!done) {
        g_propagate_error(error, g_steal_pointer(&refusal));
        return false;
    }
    if (command->access == ACCESS_WRITE) {
        g_auto(GStrv) words = command_words(command, request->form);
        g_autofree char *typed = command_line_write((const char *const *)words);
        store_log_changes(store, request->campaign.turn, typed);
    }
    return !store || store_commit(store, error);
}

/* Takes `store`, which may be NULL for a command that needs none. */
static bool act_on(Request *request, Store *store, GError **error)
{
    request->store = store;
    bool done = act(request, error);
    if (store && !done)
        store_abandon(store, error);
    close_campaign(request);
    return done;
}

static bool act_on_new_campaign(Request *request, GError **error)
{
    g_autoptr(StagedFile) file = staged_file_new(request->path, false, error);
    Store *store = file ? store_create(file->draft, request->path, SQL_FILES, error) : NULL;
    request->saved = store && act_on(request, store, error) && staged_file_finish(file, error);
    return request->saved;
}

static bool transact(Request *request, GError **error)
{
    Access access = request->command->access;
    if (access == ACCESS_CREATE)
        return act_on_new_campaign(request, error);
    bool absent = access == ACCESS_READ_IF_ANY && !g_file_test(request->path, G_FILE_TEST_EXISTS);
    if (absent && !g_str_equal(request->path, DEFAULT_CAMPAIGN))
        request_warn(request, "there is no campaign at %s, so this uses the rules as shipped",
                     request->path);
    if (access == ACCESS_NONE || absent) {
        request->campaign = (Campaign){.calendar = CALENDAR_GREGORIAN, .extremes = true};
        return act_on(request, NULL, error);
    }

    bool writes = access == ACCESS_WRITE || access == ACCESS_WRITE_LASTING;
    Store *store = store_open(request->path, writes ? STORE_WRITE : STORE_READ, SQL_FILES, error);
    if (!store)
        return false;
    request->campaign = store_campaign(store);
    bool done = act_on(request, store, error);
    request->saved = done && writes;
    return done;
}

static bool transact_into(Request *request, const char *path, const char *shown_path,
                          GError **error)
{
    request->out = stream_open(path, shown_path, error);
    if (!request->out)
        return false;
    bool done = transact(request, error);
    if (done) {
        g_autofree char *reply = request_render(request, (TextStyle){0});
        fputs(reply, request->out);
        g_ptr_array_set_size(request->reply->parts, 0);
    }
    return stream_close(g_steal_pointer(&request->out), shown_path, done ? error : NULL) && done;
}

/* Unless the form says otherwise, briefing.html is to hold HTML. */
static void take_format_from_name(Form *form, const char *output)
{
    static const char *const ENDINGS[][2] = {
        {".html", "html"}, {".htm", "html"}, {".md", "markdown"}, {".csv", "csv"}};
    const Field *format = field_find(form->fields, "format");
    g_autofree char *name = g_ascii_strdown(output, -1);
    for (size_t i = 0; format && i < G_N_ELEMENTS(ENDINGS); i++)
        if (!form_has(form, "format") && g_str_has_suffix(name, ENDINGS[i][0]) &&
            vocabulary_find(format->choices, ENDINGS[i][1], NULL) >= 0)
            form_put(form, format, ENDINGS[i][1], NULL);
}

bool request_run(Request *request, GError **error)
{
    const Field *missing = form_missing(request->form);
    if (missing) {
        form_blame(request->form, missing->name);
        return refuse_usage(error, "this is needed: %s%s", missing->help,
                            missing->unless ? "," : "") ||
               (missing->unless && advise(error, "or {}", OPTION(missing->unless)));
    }
    const char *output = form_text(request->form, "output");
    if (!output || g_str_equal(output, "-"))
        return transact(request, error);
    if (store_is_campaign_file(output))
        return refuse(error, "%s is a campaign, and is never written over. Choose another name",
                      output);
    take_format_from_name(request->form, output);

    /* A pipe or a device cannot be replaced, only written to. */
    if (g_file_test(output, G_FILE_TEST_EXISTS) && !g_file_test(output, G_FILE_TEST_IS_REGULAR))
        return transact_into(request, output, output, error);
    g_autoptr(StagedFile) file = staged_file_new(output, true, error);
    return file && transact_into(request, file->draft, output, error) &&
           staged_file_finish(file, error);
}

char *request_render(const Request *request, TextStyle style)
{
    const char *format = form_text_or(request->form, "format", "text");
    if (g_str_equal(format, FORMATS.words[FORMAT_HTML])) {
        g_autoptr(Markup) page = markup_new();
        render_html_page(page, request->reply);
        return g_strdup(markup_text(page));
    }
    GString *text = g_string_new(NULL);
    if (g_str_equal(format, FORMATS.words[FORMAT_MARKDOWN]))
        render_markdown(text, request->reply);
    else
        render_text(text, request->reply, style);
    return g_string_free(text, FALSE);
}
