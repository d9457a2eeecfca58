#include "showing.h"

#include "forms.h"
#include "mudmarch/app/lookups.h"
#include "mudmarch/store/battles.h"
#include "panels.h"
#include "scratch.h"

#define SCRIPT "<script src=\"/desk.js\" defer></script>\n"

typedef struct {
    const char *file, *title;
    Panels *write;
} DeskPage;

static const DeskPage DESK_PAGES[] = {
    {WEEK_FILE, "This week", week_panels},
    {RECORDS_FILE, "Real weather", record_panels},
    {SETTINGS_FILE, "Settings", setting_panels},
};

static const DeskPage WELCOME_PAGE = {WEEK_FILE, "Welcome", welcome_panels};

/* The work that belongs with each of the site's pages, above it and below it. */
static Panels *const SITE_PANELS[PAGE_OTHER][SLOT_AFTER + 1] = {
    [PAGE_REGIONS][SLOT_BEFORE] = regions_panels,     [PAGE_REGION][SLOT_BEFORE] = region_panels,
    [PAGE_FORCES][SLOT_BEFORE] = force_panels,        [PAGE_BATTLES][SLOT_BEFORE] = battles_panels,
    [PAGE_BATTLE][SLOT_BEFORE] = battle_panels,       [PAGE_STANDINGS][SLOT_AFTER] = side_panels,
    [PAGE_DISPATCHES][SLOT_BEFORE] = dispatch_panels, [PAGE_REPORTS][SLOT_AFTER] = report_panels,
};

typedef struct {
    Visit *visit;
    const DeskPage *own; /* NULL on a page of the site's, or an apology */
} Showing;

static void put_link(Markup *out, const char *address, const char *words, bool current)
{
    markup_put(out, "<a href=\"%s\" aria-current=\"%s\">%s</a>", address,
               current ? "page" : "false", words);
}

static void put_views(Markup *out, const Page *page)
{
    const Audience *audience = page->audience;
    const char *viewer = audience->kind == AUDIENCE_SIDE     ? audience->side.name
                         : audience->kind == AUDIENCE_UMPIRE ? "the umpire"
                                                             : "the public";
    markup_put(out, "<details class=\"views\"><summary>View as: <b>%s</b></summary><div>", viewer);
    put_link(out, "/", "The umpire", audience->kind == AUDIENCE_UMPIRE);
    put_link(out, "/" PUBLIC_FOLDER "/", "The public", audience->kind == AUDIENCE_PUBLIC);
    g_autoptr(GArray) sides = store_sides(page->request->store);
    for (guint i = 0; i < sides->len; i++) {
        const Side *side = &g_array_index(sides, Side, i);
        put_link(out, phrase("/%s/", side_folder(side).text).text, side->name,
                 audience->kind == AUDIENCE_SIDE && audience->side.id == side->id);
    }
    markup_put(out, "</div></details>");
}

static void put_bar(Markup *out, const Showing *showing, const Page *page)
{
    markup_put(out, SCRIPT "<nav class=\"desk-bar screen-only\" aria-label=\"The desk\">");
    for (size_t i = 0; showing->visit->visitor.umpire && i < G_N_ELEMENTS(DESK_PAGES); i++)
        put_link(out, DESK_PAGES[i].file, DESK_PAGES[i].title, showing->own == &DESK_PAGES[i]);
    put_views(out, page);
    markup_put(out, "</nav>\n");
}

static Panels *panels_for(const Showing *showing, Slot slot, const Page *page)
{
    if (page->kind != PAGE_OTHER)
        return SITE_PANELS[page->kind][slot];
    bool usable = showing->own && (page->request || showing->own == &WELCOME_PAGE);
    return usable && slot == SLOT_AFTER ? showing->own->write : NULL;
}

static void furnish(Markup *out, Slot slot, const Page *page, void *context)
{
    const Showing *showing = context;
    Visit *visit = showing->visit;
    if (slot == SLOT_BAR && page->request)
        put_bar(out, showing, page);
    visit->out = out;
    visit->page = page;
    if (slot == SLOT_BEFORE && visit->reply.task && !visit->reply.task->answered_in_place)
        put_reply(visit);
    Panels *write = visit->visitor.umpire ? panels_for(showing, slot, page) : NULL;
    if (!write)
        return;
    markup_put(out, "<div class=\"desk screen-only\">\n");
    write(visit);
    markup_put(out, "</div>\n");
}

static Visitor visitor_of(Showing *showing)
{
    Visitor visitor = showing->visit->visitor;
    visitor.furnish = furnish;
    visitor.context = showing;
    return visitor;
}

static Answer as_answer(Status status, const Markup *page)
{
    return (Answer){status, HTML_TYPE, g_strdup(markup_text(page))};
}

static Answer framed(Showing showing, Status status, const char *title, const Markup *content)
{
    Visitor visitor = visitor_of(&showing);
    g_autoptr(Markup) page = markup_new();
    site_frame(&visitor, title, content, page);
    return as_answer(status, page);
}

Answer show_apology(Visit *visit, Status status, const char *title, const char *words)
{
    g_autoptr(Markup) content = markup_new();
    markup_put(content,
               "<p class=\"apology\" role=\"alert\">%s</p>\n"
               "<p><a class=\"button\" href=\"%s\">Go to the first page</a></p>\n",
               words, visit->visitor.umpire ? "/" : "./");
    return framed((Showing){visit}, status, title, content);
}

Answer show_missing(Visit *visit)
{
    return show_apology(
        visit, STATUS_NOT_FOUND, "No such page",
        "It may have been renamed or removed, or gone with a turn that was undone.");
}

/* The reason may name what players must not see. */
static Answer show_failure(Visit *visit, const GError *error)
{
    g_autofree char *reason = text_clean(error->message);
    return show_apology(visit, STATUS_FAILED, "This page cannot be shown",
                        visit->visitor.umpire ? reason : "The umpire's view says why.");
}

static Answer show_own_page(Visit *visit, const DeskPage *own)
{
    g_autoptr(GError) error = NULL;
    if (own != &WELCOME_PAGE && !campaign_opens(visit->visitor.campaign, &error))
        return show_failure(visit, error);
    g_autoptr(Markup) nothing = markup_new();
    return framed((Showing){visit, own}, STATUS_OK, own->title, nothing);
}

static Answer show_site_file(Visit *visit)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(FILE) file = scratch_stream(&error);
    Showing showing = {visit};
    Visitor visitor = visitor_of(&showing);
    SiteResult result = file ? site_fetch(&visitor, visit->file, file, &error) : SITE_FAILED;
    if (result == SITE_NO_SUCH_FILE)
        return show_missing(visit);
    if (result == SITE_FAILED || !scratch_stream_ok(file, &error))
        return show_failure(visit, error);
    return (Answer){STATUS_OK, site_content_type(visit->file), .file = g_steal_pointer(&file)};
}

static Answer show_file(Visit *visit)
{
    bool umpire = visit->visitor.umpire;
    if (umpire && g_str_has_suffix(visit->file, ".html") &&
        !g_file_test(visit->visitor.campaign, G_FILE_TEST_EXISTS))
        return show_own_page(visit, &WELCOME_PAGE);
    for (size_t i = 0; umpire && i < G_N_ELEMENTS(DESK_PAGES); i++)
        if (g_str_equal(visit->file, DESK_PAGES[i].file))
            return show_own_page(visit, &DESK_PAGES[i]);
    return show_site_file(visit);
}

Answer show_page(Visit *visit)
{
    Answer answer = show_file(visit);
    if (!visit->refusal.task)
        return answer;
    answer.status = STATUS_REFUSED;
    if (visit->refusal.shown)
        return answer;
    answer_clear(&answer);
    g_autofree char *words = refusal_words(&visit->refusal);
    return show_apology(visit, STATUS_REFUSED, "That was not done", words);
}

Answer show_to_print(const Visit *visit, const Document *document)
{
    const Part *first = document->parts->pdata[0];
    g_autoptr(Markup) page = markup_new();
    markup_put(page,
               "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<title>%s</title>\n<link rel=\"icon\" href=\"data:,\">\n"
               "<link rel=\"stylesheet\" href=\"" STYLESHEET_FILE "\">\n" SCRIPT
               "</head>\n<body class=\"standalone\">\n"
               "<nav class=\"desk-bar screen-only\"><a href=\"%s\">Back to the desk</a>"
               "<span data-print>To print this, press Ctrl-P.</span></nav>\n",
               first->text, visit->file);
    markup_include(page, "symbols.svg");
    markup_put(page, "<article class=\"document\">\n");
    render_html(page, document);
    markup_put(page, "</article>\n</body>\n</html>\n");
    return as_answer(STATUS_OK, page);
}
