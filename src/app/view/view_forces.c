#include "mudmarch/app/view/view.h"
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
    FOR_EACH (const Sighting, sighting, sightings)
        if (sighting->side_id == side_id)
            g_hash_table_add(ids, GINT_TO_POINTER(sighting->force_id));
    GArray *sighted = array_new(Force);
    FOR_EACH (const Force, force, forces)
        if (g_hash_table_contains(ids, GINT_TO_POINTER(force->id)))
            g_array_append_val(sighted, *force);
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
        return array_new(Force);

    int side_id = audience->side.id;
    GArray *known =
        named_as_on(request, store_side_forces(request->store, regions, day, side_id), day);
    if (known->len == 0)
        return known;
    g_autoptr(GArray) sighted = day == request->campaign.today
                                    ? sighted_today(request, side_id)
                                    : store_sighted_forces(request->store, regions, day, side_id);
    named_as_on(request, sighted, day);
    FOR_EACH (const Force, force, sighted) {
        Force glimpse = force_glimpsed(force);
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
