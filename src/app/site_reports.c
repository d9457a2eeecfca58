/* The CSV reports that each audience may download. Each is the command's own output. */
#include "mudmarch/app/lookups.h"
#include "mudmarch/reports/page_parts.h"
#include "site_pages.h"

enum {
    FOR_PUBLIC = 1 << AUDIENCE_PUBLIC,
    FOR_SIDE = 1 << AUDIENCE_SIDE,
    FOR_UMPIRE = 1 << AUDIENCE_UMPIRE,
    FOR_ALL = FOR_PUBLIC | FOR_SIDE | FOR_UMPIRE,
};

typedef struct {
    const char *file, *command, *about;
    unsigned audiences;
    PageKind section; /* it is left out along with this */
} Report;

static const Report REPORTS[] = {
    {"weather.csv", "report weather", "Every day's weather in every region", FOR_ALL, PAGE_MAP},
    {"summary.csv", "report summary", "Days of each sky and ground, by region and month", FOR_ALL,
     PAGE_MAP},
    {"battles.csv", "report battles", "Every battle, with its weather, daylight and result",
     FOR_ALL, PAGE_BATTLES},
    {"standings.csv", "report standings", "Each side's wins, draws, losses and points", FOR_ALL,
     PAGE_STANDINGS},
    {"forces.csv", "report forces", "The forces as they stand today", FOR_SIDE | FOR_UMPIRE,
     PAGE_FORCES},
    {"orders.csv", "report orders", "Their orders", FOR_SIDE | FOR_UMPIRE, PAGE_FORCES},
    {"moves.csv", "report moves", "Their marches, day by day", FOR_SIDE | FOR_UMPIRE, PAGE_FORCES},
    {"routes.csv", "report routes", "The routes between regions", FOR_ALL, PAGE_MAP},
    {"regions.csv", "report regions", "The regions, with the records that they replay", FOR_UMPIRE,
     PAGE_MAP},
};

static bool is_offered(const Site *site, const Report *report)
{
    return report->audiences >> site->audience.kind & site->offered >> report->section & 1;
}

SiteResult write_reports(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    draft->title = phrase("Reports");
    draft->subtitle = g_strdup("as CSV, for a spreadsheet");
    ledger_open(draft->content, WORDS("File", "What it holds"), NULL);
    for (const Report *report = REPORTS; report < REPORTS + G_N_ELEMENTS(REPORTS); report++)
        if (is_offered(site, report))
            markup_put(
                draft->content,
                "<tr><th scope=\"row\"><a href=\"%s\" download>%s</a></th><td>%s</td></tr>\n",
                report->file, report->file, report->about);
    table_close(draft->content);
    return SITE_WRITTEN;
}

/* Tells the command who its output is for, in whichever way it asks. */
static bool name_audience(Form *form, const Audience *audience, GError **error)
{
    const Field *side = field_find(form->fields, "side"),
                *public = field_find(form->fields, "public");
    if (audience->kind == AUDIENCE_SIDE && side)
        return form_put(form, side, audience->side.name, error);
    return audience->kind == AUDIENCE_UMPIRE || !public || form_put(form, public, "yes", error);
}

static bool run_report(Site *site, const Command *command, FILE *out, GError **error)
{
    Request *request = site->request;
    g_autoptr(Form) form = form_new(command->fields);
    return name_audience(form, &site->audience, error) &&
           lookup_run(request, command, form, out, request->reply, error);
}

SiteResult write_csv(Site *site, const char *name, FILE *out, GError **error)
{
    for (const Report *report = REPORTS; report < REPORTS + G_N_ELEMENTS(REPORTS); report++)
        if (g_str_equal(name, report->file) && is_offered(site, report))
            return run_report(site, command_find(TOPICS, report->command), out, error)
                       ? SITE_WRITTEN
                       : SITE_FAILED;
    return SITE_NO_SUCH_FILE;
}
