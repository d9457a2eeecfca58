#include "mudmarch/browser/engine.h"

#include <string.h>

#include "mudmarch/base/limits.h"
#include "mudmarch/desk/desk.h"
#include "mudmarch/platform/scratch.h"

enum { PIECE_BYTES = 256 * 1024 };

static char *campaign_path;
static Desk *desk;
static Submission *sent;

/* Remedies are left out, since the page has its own to offer. */
static bool fail(const GError *error)
{
    page_failure(error->message);
    return false;
}

bool engine_start(const char *campaign)
{
    g_autoptr(GError) error = NULL;
    campaign_path = g_strdup(campaign);
    sent = submission_new();
    desk = desk_new(campaign_path, &error);
    return desk || fail(error);
}

void engine_begin_value(const char *name, const char *file_name)
{
    submission_start(sent, name, file_name);
}

void engine_append(const char *bytes, size_t size)
{
    submission_append(sent, bytes, size);
}

/* This is called for every day of a turn, so only each hundredth of the work is passed on. */
static void tell_progress(const char *doing, gint64 done, gint64 total)
{
    static gint64 told;
    gint64 hundredths = total > 0 ? 100 * done / total : 0;
    if (hundredths != told)
        page_progress(doing, (double)hundredths / 100);
    told = hundredths;
}

static void send_file(FILE *file)
{
    static char piece[PIECE_BYTES];
    rewind(file);
    for (size_t size; (size = fread(piece, 1, sizeof piece, file)) > 0;)
        page_body(piece, size);
}

void engine_answer(const char *path, bool posted)
{
    Answer answer = desk_answer(desk, &(Call){path, posted, sent, .progress = tell_progress});
    g_autofree char *save_as = answer.save_as ? plain_file_name(answer.save_as) : NULL;
    page_answer(answer.status, answer.type, save_as, answer.location);
    if (answer.file)
        send_file(answer.file);
    else if (answer.text)
        page_body(answer.text, strlen(answer.text));
    answer_clear(&answer);
    submission_free(sent);
    sent = submission_new();
}

bool engine_is_milestone(const char *task)
{
    return g_strv_contains(WORDS("turn", "battle result"), task);
}

int engine_most_upload_megabytes(void)
{
    return MAX_UPLOAD_MEGABYTES;
}

bool engine_summarise(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Request) request = request_open(campaign_path, &error);
    if (!request)
        return fail(error);
    const Campaign *campaign = &request->campaign;
    page_summary(campaign->name, campaign->turn,
                 date_text(campaign->calendar, campaign->today).text,
                 phrase("%" G_GUINT64_FORMAT " %d", campaign->seed, campaign->start).text);
    return true;
}

bool engine_check(void)
{
    g_autoptr(GError) error = NULL;
    const Command *check = command_find(TOPICS, "check");
    g_autoptr(Request) request = request_new(check, form_new(check->fields), campaign_path);
    return request_run(request, &error) || fail(error);
}
