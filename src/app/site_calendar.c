/* The calendars of a turn and of the whole campaign. */
#include "mudmarch/reports/calendar.h"
#include "mudmarch/reports/page_parts.h"
#include "mudmarch/store/weather.h"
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

Chronicle *site_chronicle(Site *site, Day first, Day last, const Region *only)
{
    const Regions *regions = request_regions(site->request);
    Chronicle *chronicle = chronicle_new(first, last, only ? 1 : regions->count);
    store_each_weather(site->request->store, first, last, regions, only, chronicle_day,
                       &(Chronicler){chronicle, only != NULL});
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
    Request *request = site->request;
    const Regions *regions = request_regions(request);
    int days = turn.last - turn.first + 1;
    if (days > MOST_SQUARES) {
        g_autoptr(Chronicle) chronicle = site_chronicle(site, turn.first, turn.last, NULL);
        draw_long_calendar(out, request->campaign.calendar, regions, chronicle);
        return;
    }
    g_autofree Weather *weather = g_new0(Weather, days * regions->count);
    store_each_weather(request->store, turn.first, turn.last, regions, NULL, fill_square,
                       &(Squares){weather, turn.first, regions->count});
    draw_calendar(out, &request->campaign, regions, turn, weather, site->horizon);
}

SiteResult write_calendar(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    const Campaign *campaign = &site->request->campaign;
    int number = draft->address.kind == PAGE_TURN ? draft->address.number : campaign->turn;
    if (number > campaign->turn)
        return SITE_NO_SUCH_FILE;
    Turn turn = store_turn(site->request->store, number);
    draft->title = phrase("Turn %d", number);
    draft->subtitle = g_strdup(date_range(campaign->calendar, turn.first, turn.last).text);

    put_turn_steps(site, draft->content, number, NULL);
    put_turn(site, draft->content, turn);
    return SITE_WRITTEN;
}

SiteResult write_history(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    const Campaign *campaign = &site->request->campaign;
    if (!site->history)
        site->history = site_chronicle(site, campaign->start, campaign->today, NULL);
    draft->title = phrase("The whole campaign");
    draft->subtitle =
        g_strdup(date_range(campaign->calendar, campaign->start, campaign->today).text);
    draw_long_calendar(draft->content, campaign->calendar, request_regions(site->request),
                       site->history);
    markup_put(draft->content, "<h2>Turn by turn</h2>\n");
    put_turn_list(site, draft->content, NULL);
    return SITE_WRITTEN;
}
