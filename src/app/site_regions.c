#include "site_pages.h"

SiteResult write_regions(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    const Regions *regions = request_regions(site->request);
    draft->page.title = "Regions";
    for (int i = 0; i < regions->count; i++)
        markup_put(draft->content, "<p><a href=\"%s\">%s</a></p>\n",
                   region_file(&regions->items[i]).text, regions->items[i].name);
    return SITE_WRITTEN;
}

SiteResult write_region(Site *site, Draft *draft, GError **error G_GNUC_UNUSED)
{
    const Regions *regions = request_regions(site->request);
    int index = regions_index_of(regions, draft->address.number);
    if (index < 0)
        return SITE_NO_SUCH_FILE;
    draft->page.region = &regions->items[index];
    draft->page.title = draft->page.region->name;
    return SITE_WRITTEN;
}
