/* Finding the file that a name stands for, and framing it. */
#include "battles.h"
#include "mudmarch/store/battles.h"
#include "mudmarch/store/forces.h"
#include "site_pages.h"

static PageWriter *const WRITERS[PAGE_OTHER] = {
    [PAGE_MAP] = write_map,
    [PAGE_DAY] = write_map,
    [PAGE_CALENDAR] = write_calendar,
    [PAGE_TURN] = write_calendar,
    [PAGE_HISTORY] = write_history,
    [PAGE_REGIONS] = write_regions,
    [PAGE_REGION] = write_region,
    [PAGE_FORCES] = write_forces,
    [PAGE_BATTLES] = write_battles,
    [PAGE_RESULTS] = write_battles,
    [PAGE_BATTLE] = write_battle,
    [PAGE_STANDINGS] = write_standings,
    [PAGE_DISPATCHES] = write_dispatches,
    [PAGE_DISPATCH] = write_dispatch,
    [PAGE_REPORTS] = write_reports,
};

/* The desk keeps the empty ones, since its forms are there. */
static unsigned kinds_offered(const Site *site)
{
    const unsigned dispatches = 1U << PAGE_DISPATCHES | 1U << PAGE_DISPATCH;
    unsigned left_out = site->audience.kind == AUDIENCE_PUBLIC ? 1U << PAGE_FORCES | dispatches : 0;
    if (!site->visitor && site->sides->items->len == 0)
        left_out |= 1U << PAGE_STANDINGS | dispatches;
    if (!site->visitor && !is_known(store_first_force_day(site->request->store)))
        left_out |= 1U << PAGE_FORCES;
    return ~left_out;
}

bool site_open(Site *site, Request *request, const Visitor *visitor, GError **error)
{
    *site = (Site){request, visitor, .sides = sides_new(store_sides(request->store)),
                   .horizon = request->campaign.start};
    if (!request_audience(request, &site->audience, error))
        return false;
    site->offered = kinds_offered(site);
    return true;
}

void site_clear(Site *site)
{
    g_clear_pointer(&site->sides, sides_free);
    g_clear_pointer(&site->atlas, atlas_free);
    g_clear_pointer(&site->routes, routes_free);
    g_clear_pointer(&site->history, chronicle_free);
}

Legend site_legend(Site *site)
{
    return (Legend){&site->request->campaign, request_regions(site->request), site->sides};
}

const Routes *site_routes(Site *site)
{
    if (!site->routes)
        site->routes = store_routes(site->request->store, request_regions(site->request));
    return site->routes;
}

static void furnish(const Site *site, Markup *out, Slot slot, const Page *page)
{
    if (site->visitor && site->visitor->furnish)
        site->visitor->furnish(out, slot, page, site->visitor->context);
}

static void put_framed(const Site *site, Draft *draft, const Markup *content, Markup *out)
{
    Page *page = &draft->page;
    page->title = page->title ? page->title : draft->title.text;
    page->request = site->request;
    page->audience = &site->audience;
    g_autoptr(Markup) bar = markup_new();
    furnish(site, bar, SLOT_BAR, page);

    Frame frame = {.kind = page->kind,
                   .title = page->title,
                   .subtitle = draft->subtitle,
                   .content_has_title = draft->content_has_title,
                   .campaign = site->request ? &site->request->campaign : NULL,
                   .audience = &site->audience,
                   .offered = site->offered,
                   .bar = bar};
    frame_open(out, &frame);
    furnish(site, out, SLOT_BEFORE, page);
    markup_append(out, content);
    furnish(site, out, SLOT_AFTER, page);
    frame_close(out, &frame);
}

/* The stylesheet and scripts are the same for every campaign. */
static bool write_asset(const char *name, FILE *out)
{
    g_autoptr(Markup) asset = markup_new();
    if (g_str_equal(name, STYLESHEET_FILE))
        stylesheet_write(asset);
    else if (g_str_has_suffix(name, ".js") && embedded_text(REPORT_FILES, name))
        markup_include(asset, name);
    else
        return false;
    fputs(markup_text(asset), out);
    return true;
}

SiteResult site_write(Site *site, const char *name, FILE *out, Markup *page, GError **error)
{
    Address address;
    if (write_asset(name, out))
        return SITE_WRITTEN;
    if (!address_parse(name, &address))
        return write_csv(site, name, out, error);
    if (!(site->offered >> address.kind & 1))
        return SITE_NO_SUCH_FILE;

    g_autoptr(Markup) content = markup_new();
    Draft draft = {address, {address.kind}, .content = content};
    SiteResult result = WRITERS[address.kind](site, &draft, error);
    if (result == SITE_WRITTEN) {
        put_framed(site, &draft, content, page);
        fputs(markup_text(page), out);
    }
    g_free(draft.subtitle);
    return result;
}

const char *site_content_type(const char *name)
{
    if (g_str_has_suffix(name, ".css"))
        return "text/css; charset=utf-8";
    if (g_str_has_suffix(name, ".js"))
        return "text/javascript; charset=utf-8";
    return g_str_has_suffix(name, ".csv") ? "text/csv; charset=utf-8" : "text/html; charset=utf-8";
}

/* A visit runs as a command does, in one transaction. The command comes first, so that its
 * function can find the rest. */
typedef struct {
    Command command;
    const Visitor *visitor;
    const char *name; /* a file's, or a title */
    FILE *file;
    const Markup *content;
    Markup *framed;
    SiteResult result;
} Visit;

static bool pay_visit(Visit *visit, bool (*run)(Request *, GError **), GError **error)
{
    static const Field AUDIENCE[] = {{"side", FIELD_NAME}, {"umpire", FIELD_FLAG}, {0}};
    const Visitor *visitor = visit->visitor;
    visit->command = (Command){.access = ACCESS_READ, .fields = AUDIENCE, .run = run};
    g_autoptr(Request) request =
        request_new(&visit->command, form_new(AUDIENCE), visitor->campaign);
    return form_put(request->form, &AUDIENCE[0], visitor->side ? visitor->side : "", error) &&
           form_put(request->form, &AUDIENCE[1], visitor->umpire ? "yes" : "", error) &&
           request_run(request, error);
}

static bool fetch(Request *request, GError **error)
{
    Visit *visit = (Visit *)request->command;
    g_auto(Site) site = {0};
    g_autoptr(Markup) page = markup_new();
    if (site_open(&site, request, visit->visitor, error))
        visit->result = site_write(&site, visit->name, visit->file, page, error);
    return visit->result != SITE_FAILED;
}

SiteResult site_fetch(const Visitor *visitor, const char *name, FILE *out, GError **error)
{
    if (write_asset(name, out))
        return SITE_WRITTEN;
    Visit visit = {.visitor = visitor, .name = name, .file = out, .result = SITE_FAILED};
    return pay_visit(&visit, fetch, error) ? visit.result : SITE_FAILED;
}

static void put_visit_framed(const Site *site, Visit *visit)
{
    put_framed(site, &(Draft){.page = {PAGE_OTHER, visit->name}}, visit->content, visit->framed);
    visit->result = SITE_WRITTEN;
}

static bool frame(Request *request, GError **error)
{
    Visit *visit = (Visit *)request->command;
    g_auto(Site) site = {0};
    if (site_open(&site, request, visit->visitor, error))
        put_visit_framed(&site, visit);
    return visit->result == SITE_WRITTEN;
}

void site_frame(const Visitor *visitor, const char *title, const Markup *content, Markup *out)
{
    Visit visit = {.visitor = visitor,
                   .name = title,
                   .content = content,
                   .framed = out,
                   .result = SITE_FAILED};
    pay_visit(&visit, frame, NULL);
    if (visit.result != SITE_WRITTEN) {
        Audience audience = {visitor->umpire ? AUDIENCE_UMPIRE : AUDIENCE_PUBLIC};
        put_visit_framed(&(Site){.visitor = visitor, .audience = audience}, &visit);
    }
}
