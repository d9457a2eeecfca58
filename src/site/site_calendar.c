/* The calendars of a turn and of the whole campaign. */
#include "mudmarch/reports/pages/calendar.h"
#include "site_pages.h"

enum { MOST_SQUARES = 31 };

typedef struct {
    Chronicle *chronicle;
    bool one_row;
} Chronicler;

static void chronicle_day(Day day, int region, const Weather *weather, void *context)
{
    Chronicler *chronicler = context;
    chronicle_add(chronicler->chronicle, day, chronicler->one_row ? 0 : region, weather);
}

Chronicle *site_chronicle(const Site *site, Scope scope)
{
    bool one_row = scope.region != NOWHERE;
    Chronicle *chronicle =
        chronicle_new(scope.first, scope.last, one_row ? 1 : site->view->regions->count);
    view_each_weather(site->view, scope, chronicle_day, &(Chronicler){chronicle, one_row});
    return chronicle;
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
        g_autoptr(Chronicle) chronicle = site_chronicle(site, scope);
        draw_long_calendar(out, site->view->campaign.calendar, regions, chronicle);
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
    draft->subtitle = g_strdup(date_range(campaign->calendar, turn.first, turn.last).text);

    put_turn_steps(site, draft->content, number, NULL);
    put_turn(site, draft->content, turn);
    return SITE_WRITTEN;
}

SiteResult write_history(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    const Campaign *campaign = &site->view->campaign;
    if (!site->history)
        site->history = site_chronicle(site, (Scope){campaign->start, campaign->today, NOWHERE});
    draft->title = phrase("The whole campaign");
    draft->subtitle =
        g_strdup(date_range(campaign->calendar, campaign->start, campaign->today).text);
    draw_long_calendar(draft->content, campaign->calendar, site->view->regions, site->history);
    markup_put(draft->content, "<h2>Turn by turn</h2>\n");
    put_turn_list(site, draft->content, NULL);
    return SITE_WRITTEN;
}
