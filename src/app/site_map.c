/* The map of a day. */
#include "fog.h"
#include "mudmarch/reports/map.h"
#include "mudmarch/reports/outlook.h"
#include "mudmarch/reports/page_parts.h"
#include "mudmarch/reports/war_ledgers.h"
#include "mudmarch/store/battles.h"
#include "mudmarch/store/weather.h"
#include "site_pages.h"

enum { DAYS_OFFERED = 7 };

static const Atlas *site_atlas(Site *site)
{
    if (!site->atlas)
        site->atlas = atlas_new(request_regions(site->request), site_routes(site));
    return site->atlas;
}

/* The days on offer stay put while one steps through them, a week at a time back from today. */
static void put_days(const Site *site, Markup *out, Day shown)
{
    const Campaign *campaign = &site->request->campaign;
    Day last = campaign->today - (campaign->today - shown) / DAYS_OFFERED * DAYS_OFFERED;
    markup_put(out, "<nav class=\"steps\" aria-label=\"Days\">\n");
    put_step(out, "prev", shown > site->horizon ? day_file(campaign, shown - 1).text : NULL,
             "Day before");
    for (Day day = MAX(last - DAYS_OFFERED + 1, site->horizon); day <= last; day++)
        markup_put(out, "<a href=\"%s\" aria-current=\"%s\">%s</a>\n", day_file(campaign, day).text,
                   day == shown ? "date" : "false", short_day(campaign->calendar, day).text);
    put_step(out, "next", shown < campaign->today ? day_file(campaign, shown + 1).text : NULL,
             "Day after");
    markup_put(out, "</nav>\n");
}

/* A battle is marked on its day, and for as long as it holds forces or awaits a result. */
static GArray *battles_on_map(Site *site, Day day)
{
    g_autoptr(GArray) in_play = store_battles_in_play(site->request->store, day, day);
    GArray *shown = g_array_new(FALSE, FALSE, sizeof(Battle));
    for (guint i = 0; i < in_play->len; i++) {
        const Battle *battle = &g_array_index(in_play, Battle, i);
        if ((battle->day == day || battle->contact || battle->outcome == OUTCOME_OPEN) &&
            may_know_battle(site->request, &site->audience, battle))
            g_array_append_vals(shown, battle, 1);
    }
    return shown;
}

static void put_day(Site *site, Markup *out, Day day)
{
    Request *request = site->request;
    Legend legend = site_legend(site);
    g_autofree Weather *weather = store_day(request->store, day, legend.regions);
    g_autoptr(GArray) battles = battles_on_map(site, day);
    g_autoptr(GArray) forces = known_forces(request, &site->audience, day);
    draw_map(out, site_atlas(site),
             &(Scene){request->campaign.units, weather, legend.sides, forces, battles});
    put_battles(site, out, "Battles", battles);
    if (forces->len > 0) {
        markup_put(out, "<h2>Forces at the day's end</h2>\n");
        draw_force_ledger(out, &legend, forces);
    }
    markup_put(out, "<h2>The day's weather</h2>\n");
    draw_weather_ledger(out, request->campaign.units, legend.regions, weather);
}

SiteResult write_map(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    const Campaign *campaign = &site->request->campaign;
    if (draft->address.number > campaign->today - campaign->start)
        return SITE_NO_SUCH_FILE;
    Day day =
        draft->address.kind == PAGE_DAY ? campaign->start + draft->address.number : campaign->today;
    draft->title = phrase("%s %s", weekday_name(day), long_date(campaign->calendar, day).text);
    draft->subtitle = day == campaign->today
                          ? g_strdup("today")
                          : g_strdup_printf("turn %d, %s ago",
                                            store_turn_of_day(site->request->store, day).number,
                                            counted(campaign->today - day, "day").text);
    if (request_regions(site->request)->count == 0) {
        markup_put(draft->content, "<p>The map is blank: there are no regions yet.</p>\n");
        return SITE_WRITTEN;
    }
    if (site->horizon < campaign->today)
        put_days(site, draft->content, day);
    put_day(site, draft->content, day);
    return SITE_WRITTEN;
}
