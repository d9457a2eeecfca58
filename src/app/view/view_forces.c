#include "mudmarch/app/view/view.h"
#include "mudmarch/store/forces/forces.h"
#include "mudmarch/store/weather/weather.h"
#include "past_names.h"
#include "src/app/forces/war_state.h"

Day view_first_force_day(const View *view)
{
    return store_first_force_day(view->request->store);
}

/* The umpire can still move today's forces, so its sightings are not stored until it is over. */
static GArray *sighted_today(Request *request, int side_id)
{
    const Regions *regions = request_regions(request);
    Day today = request->campaign.today;
    MovementRules rules = request_movement_rules(request);
    g_autoptr(Routes) routes = store_routes(request->store, regions);
    g_autofree Weather *weather = store_day(request->store, today, regions);
    g_autoptr(GArray) forces = store_forces(request->store, regions, today);
    g_autoptr(GArray) sightings =
        sightings_find(&rules, routes, weather, (Force *)forces->data, (int)forces->len);

    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < sightings->len; i++)
        if (g_array_index(sightings, Sighting, i).side_id == side_id)
            g_hash_table_add(ids, GINT_TO_POINTER(g_array_index(sightings, Sighting, i).force_id));
    GArray *sighted = g_array_new(FALSE, FALSE, sizeof(Force));
    for (guint i = 0; i < forces->len; i++)
        if (g_hash_table_contains(ids, GINT_TO_POINTER(g_array_index(forces, Force, i).id)))
            g_array_append_val(sighted, g_array_index(forces, Force, i));
    return sighted;
}

/* A new name is news of a force that may since have been hidden. */
static GArray *named_as_on(Request *request, GArray *forces, Day day)
{
    if (restore_names(request, NAMED_FORCE, forces, day))
        sort_by_name(forces);
    return forces;
}

GArray *view_forces(const View *view, Day day)
{
    Request *request = view->request;
    const Audience *audience = &view->audience;
    const Regions *regions = request_regions(request);
    if (audience->kind == AUDIENCE_UMPIRE)
        return store_forces(request->store, regions, day);
    if (audience->kind == AUDIENCE_PUBLIC)
        return g_array_new(FALSE, FALSE, sizeof(Force));

    int side_id = audience->side.id;
    GArray *known =
        named_as_on(request, store_side_forces(request->store, regions, day, side_id), day);
    if (known->len == 0)
        return known;
    g_autoptr(GArray) sighted = day == request->campaign.today
                                    ? sighted_today(request, side_id)
                                    : store_sighted_forces(request->store, regions, day, side_id);
    named_as_on(request, sighted, day);
    for (guint i = 0; i < sighted->len; i++) {
        Force glimpse = force_glimpsed(&g_array_index(sighted, Force, i));
        g_array_append_val(known, glimpse);
    }
    return known;
}

GArray *view_roster(const View *view)
{
    GArray *forces = store_roster(view->request->store, view->regions, view->campaign.today);
    guint kept = 0;
    for (guint i = 0; i < forces->len; i++) {
        Force force = g_array_index(forces, Force, i);
        if (!audience_commands(&view->audience, force.side_id))
            continue;
        g_array_index(forces, Force, i) = g_array_index(forces, Force, kept);
        g_array_index(forces, Force, kept++) = force;
    }
    return g_array_set_size(forces, kept);
}
