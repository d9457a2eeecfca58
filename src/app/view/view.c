#include "mudmarch/app/view/view.h"

#include "mudmarch/store/battles/battles.h"
#include "mudmarch/store/campaign.h"
#include "mudmarch/store/forces/forces.h"
#include "past_names.h"

/* They keep today's order and index, since forces know their places by that. */
static Regions *regions_known(Request *request, const Audience *audience, Day as_of)
{
    Regions *regions = g_memdup2(request_regions(request), sizeof *regions);
    GArray *items = g_array_append_vals(array_new(Region), regions->items, regions->count);
    restore_names(request, NAMED_REGION, items, as_of);
    regions->items = (Region *)g_array_free(items, FALSE);
    for (int i = 0; audience->kind != AUDIENCE_UMPIRE && i < regions->count; i++) {
        regions->items[i].replay = NULL;
        regions->items[i].replay_year = UNKNOWN;
    }
    return regions;
}

static View *view_as_of(Request *request, Audience audience, Day day)
{
    g_autoptr(View) view = g_new(View, 1);
    *view = (View){audience,
                   request->campaign,
                   regions_known(request, &audience, day),
                   sides_new(store_sides(request->store)),
                   .request = request,
                   .as_of = day};
    view->campaign.seed = 0;
    view->legend = (Legend){&view->campaign, view->regions, view->sides};
    /* They can then be found only by id: a newer side may have taken a name that was given up. */
    restore_names(request, NAMED_SIDE, view->sides->items, day);
    view->audience.side = *sides_by_id(view->sides, audience.side.id);
    return audience.kind != AUDIENCE_SIDE || view->audience.side.id ? g_steal_pointer(&view) : NULL;
}

View *view_open(Request *request, Audience audience)
{
    return view_as_of(request, audience, LATEST_DAY);
}

View *view_for_side(const View *view, int side_id, Day day)
{
    if (!audience_commands(&view->audience, side_id))
        return NULL;
    return view_as_of(view->request, (Audience){AUDIENCE_SIDE, {side_id}}, day);
}

void view_free(View *view)
{
    g_free(view->regions->items);
    g_free(view->regions);
    sides_free(view->sides);
    g_clear_pointer(&view->routes, routes_free);
    g_free(view);
}

Turn view_turn(const View *view, int number)
{
    return store_turn(view->request->store, number);
}

Turn view_turn_of_day(const View *view, Day day)
{
    return store_turn_of_day(view->request->store, day);
}

const Routes *view_routes(View *view)
{
    if (!view->routes)
        view->routes = store_routes(view->request->store, view->regions);
    return view->routes;
}

const Region *view_region(const View *view, int id)
{
    int index = regions_index_of(view->regions, id);
    return index < 0 ? request_region_by_id(view->request, id) : &view->regions->items[index];
}
