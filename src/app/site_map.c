#include "mudmarch/reports/weather_words.h"
#include "mudmarch/store/weather.h"
#include "site_pages.h"

SiteResult write_map(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    Request *request = site->request;
    const Regions *regions = request_regions(request);
    g_autofree Weather *weather = store_day(request->store, request->campaign.today, regions);
    g_autoptr(Document) document = document_new();
    show_day(document, request->campaign.units, regions, weather);
    draft->page.title = "Today";
    render_html(draft->content, document);
    return SITE_WRITTEN;
}
