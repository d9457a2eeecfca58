/* The list of regions, and a page for each. Neither says what record a region replays, since a
 * player could look its future up. */
#include <math.h>

#include "mudmarch/reports/outlook.h"
#include "mudmarch/reports/page_parts.h"
#include "mudmarch/reports/plots.h"
#include "mudmarch/reports/war_ledgers.h"
#include "mudmarch/store/weather.h"
#include "site_pages.h"

enum { FORECAST_DAYS = 7, RECENT_DAYS = 56 };

static Phrase bearings(const Region *region)
{
    if (!region_has_position(region))
        return phrase("no position");
    return phrase("%s° %s, %s° %s", number_text(round(fabs(region->lat) * 100) / 100).text,
                  region->lat < 0 ? "S" : "N",
                  number_text(round(fabs(region->lon) * 100) / 100).text,
                  region->lon < 0 ? "W" : "E");
}

SiteResult write_regions(Site *site, Draft *draft, GError **error)
{
    const WeatherRules *rules = request_rules(site->request, error);
    if (!rules)
        return SITE_FAILED;
    const Regions *regions = request_regions(site->request);
    draft->title = phrase("Regions");
    draft->subtitle = g_strdup(regions->count ? "each with its forecast and its weather so far"
                                              : "there are none yet");
    if (regions->count == 0)
        return SITE_WRITTEN;
    ledger_open(draft->content, WORDS("Region", "Area", "Climate", "Terrain"), WORDS("Position"));
    for (const Region *region = regions->items; region < regions->items + regions->count;
         region++) {
        Place place;
        if (!place_prepare(&place, rules, region, error))
            return SITE_FAILED;
        put_region_row(draft->content, region);
        markup_put(draft->content,
                   "<td>%s</td><td>%s</td><td>%s</td><td class=\"figure\">%s</td></tr>\n",
                   place.area->name, place.climate->name, TERRAINS.words[region->terrain],
                   bearings(region).text);
    }
    table_close(draft->content);
    return SITE_WRITTEN;
}

static void put_forecast(Markup *out, const Campaign *campaign, const World *world,
                         const Place *place, const Weather *today)
{
    int days = MIN(FORECAST_DAYS, calendar_last_day(campaign->calendar) - campaign->today);
    if (days == 0)
        return;
    g_autofree Tally *tallies =
        forecast_run(world, place, campaign->today, today, days, ROUGH_FORECAST_RUNS, NULL);
    markup_put(out, "<h2>The odds for the days ahead</h2>\n");
    draw_odds(out, campaign, days, tallies);
    markup_put(out, "<p class=\"note\">From today's weather and the climate alone. The forecast "
                    "knows nothing of the dice to come.</p>\n");
}

static void put_plots(Site *site, Markup *out, const Region *region, Day first, const char *heading)
{
    const Campaign *campaign = &site->request->campaign;
    const Regions *regions = request_regions(site->request);

    /* When publishing, the campaign's calendar has already read every region's history at once. */
    bool shared = site->history && site->history->first == first;
    g_autoptr(Chronicle) own = shared ? NULL : site_chronicle(site, first, campaign->today, region);
    const Chronicle *chronicle = shared ? site->history : own;
    markup_put(out, "<section><h2>%s</h2>\n<p class=\"note\">%s, with %s to a bar.</p>\n", heading,
               date_range(campaign->calendar, first, campaign->today).text,
               counted(chronicle->span, "day").text);
    draw_plots(out, campaign, chronicle,
               chronicle_row(chronicle, shared ? (int)(region - regions->items) : 0));
    markup_put(out, "</section>\n");
}

SiteResult write_region(Site *site, Draft *draft, GError **error)
{
    Request *request = site->request;
    const Campaign *campaign = &request->campaign;
    const Regions *regions = request_regions(request);
    int index = regions_index_of(regions, draft->address.number);
    if (index < 0)
        return SITE_NO_SUCH_FILE;
    const Region *region = &regions->items[index];
    Weather today = store_weather(request->store, campaign->today, region->id);
    World world;
    Place place;
    if (!request_world(request, &world, error) ||
        !place_prepare(&place, world.rules, region, error))
        return SITE_FAILED;

    draft->page.region = region;
    draft->page.title = region->name;
    draft->subtitle = g_strdup_printf("%s climate · %s · %s", place.climate->name,
                                      TERRAINS.words[region->terrain], bearings(region).text);
    draw_conditions(draft->content, campaign->units, &today);
    Legend legend = site_legend(site);
    draw_exits(draft->content, &legend, site_routes(site), index);
    put_forecast(draft->content, campaign, &world, &place, &today);
    markup_put(draft->content, "<div class=\"columns\">\n");
    if (campaign->today - region->first_day >= MOST_PERIODS)
        put_plots(site, draft->content, region, campaign->today - RECENT_DAYS + 1, "Lately");
    put_plots(site, draft->content, region, MIN(region->first_day, campaign->today),
              "The whole campaign");
    markup_put(draft->content, "</div>\n");
    return SITE_WRITTEN;
}
