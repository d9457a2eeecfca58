/* The calendars of a turn and of the whole campaign. */
#include "mudmarch/reports/pages/calendar.h"
#include "site_pages.h"

enum { MOST_SQUARES = 31, STRIPS_A_PAGE = 50 };

typedef struct {
    Chronicle *chronicle;
    int first_region;
} Chronicler;

static void chronicle_day(Day day, int region, const Weather *weather, void *context)
{
    Chronicler *chronicler = context;
    chronicle_add(chronicler->chronicle, day, region - chronicler->first_region, weather);
}

Chronicle *site_chronicle(const Site *site, Scope scope, int count)
{
    bool whole = count == site->view->regions->count;
    Chronicler chronicler = {chronicle_new(scope.first, scope.last, count), scope.region};
    for (int i = 0; i < (whole ? 1 : count); i++)
        view_each_weather(site->view,
                          (Scope){scope.first, scope.last, whole ? NOWHERE : scope.region + i},
                          chronicle_day, &chronicler);
    return chronicler.chronicle;
}

typedef struct {
    Weather *weather;
    Day first;
    int regions;
} Squares;

static void fill_square(Day day, int region, const Weather *weather, void *context)
{
    Squares *squares = context;
    squares->weather[(day - squares->first) * squares->regions + region] = *weather;
}

static void put_turn(Site *site, Markup *out, Turn turn)
{
    const Regions *regions = site->view->regions;
    Scope scope = {turn.first, turn.last, NOWHERE};
    int days = turn.last - turn.first + 1;
    if (days > MOST_SQUARES) {
        g_autoptr(Chronicle) chronicle =
            site_chronicle(site, (Scope){turn.first, turn.last, 0}, regions->count);
        draw_long_calendar(out, site->view->campaign.calendar, regions->items, regions->count,
                           chronicle, 0);
        return;
    }
    g_autofree Weather *weather = g_new0(Weather, days * regions->count);
    view_each_weather(site->view, scope, fill_square,
                      &(Squares){weather, turn.first, regions->count});
    draw_calendar(out, &site->view->campaign, regions, turn, weather, site->horizon);
}

SiteResult write_calendar(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    const Campaign *campaign = &site->view->campaign;
    int number = draft->address.kind == PAGE_TURN ? draft->address.number : campaign->turn;
    if (number > campaign->turn)
        return SITE_NO_SUCH_FILE;
    Turn turn = view_turn(site->view, number);
    draft->title = phrase("Turn %d", number);
    draft->subtitle =
        g_strdup(days_text(campaign->calendar, turn.first, turn.last, long_date).text);

    put_turn_steps(site, draft->content, number, NULL);
    put_turn(site, draft->content, turn);
    return SITE_WRITTEN;
}

SiteResult write_history(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    const Campaign *campaign = &site->view->campaign;
    const Regions *regions = site->view->regions;
    int first = draft->address.number, count = MIN(STRIPS_A_PAGE, regions->count - first);
    if (first > 0 && count <= 0)
        return SITE_NO_SUCH_FILE;
    /* Publishing needs every region's in the end, and reads them in one pass. */
    if (!site->history && !site->fill_slot)
        site->history =
            site_chronicle(site, (Scope){campaign->start, campaign->today, 0}, regions->count);
    g_autoptr(Chronicle) own =
        site->history
            ? NULL
            : site_chronicle(site, (Scope){campaign->start, campaign->today, first}, count);
    draft->title = phrase("The whole campaign");
    draft->subtitle =
        g_strdup(days_text(campaign->calendar, campaign->start, campaign->today, long_date).text);
    if (count < regions->count) {
        markup_put(draft->content, "<nav class=\"steps\" aria-label=\"Regions\">\n");
        put_step(draft->content, "prev",
                 first > 0 ? history_file(MAX(0, first - STRIPS_A_PAGE)).text : NULL,
                 "Regions before");
        put_step(draft->content, "next",
                 first + count < regions->count ? history_file(first + count).text : NULL,
                 "Regions after");
        markup_put(draft->content, "</nav>\n");
    }
    draw_long_calendar(draft->content, campaign->calendar, regions->items + first, count,
                       own ? own : site->history, own ? 0 : first);
    markup_put(draft->content, "<h2>Turn by turn</h2>\n");
    put_turn_list(site, draft->content, NULL);
    return SITE_WRITTEN;
}
