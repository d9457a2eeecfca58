#include "fog.h"

#include "mudmarch/store/battles.h"
#include "mudmarch/store/forces.h"
#include "mudmarch/store/weather.h"
#include "past_names.h"
#include "theatre.h"

static bool commands(const Audience *audience, const Force *force)
{
    return audience->kind == AUDIENCE_UMPIRE ||
           (audience->kind == AUDIENCE_SIDE && audience->side.id == force->side_id);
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

GArray *known_forces(Request *request, const Audience *audience, Day day)
{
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

static bool takes_part(Request *request, const Audience *audience, const Battle *battle)
{
    if (audience->kind == AUDIENCE_SIDE)
        return store_side_is_in_battle(request->store, battle->id, audience->side.id);
    return audience->kind == AUDIENCE_UMPIRE || audience->at_table;
}

bool may_know_battle(Request *request, const Audience *audience, const Battle *battle)
{
    return !battle->contact || battle->outcome != OUTCOME_OPEN ||
           takes_part(request, audience, battle);
}

GArray *known_battles(Request *request, const Audience *audience, Day first, Day last)
{
    g_autoptr(GArray) battles = store_battles(request->store, first, last);
    GArray *known = g_array_new(FALSE, FALSE, sizeof(Battle));
    for (guint i = 0; i < battles->len; i++)
        if (may_know_battle(request, audience, &g_array_index(battles, Battle, i)))
            g_array_append_val(known, g_array_index(battles, Battle, i));
    return known;
}

GArray *known_combatants(Request *request, const Audience *audience, const Battle *battle)
{
    if (!takes_part(request, audience, battle))
        return g_array_new(FALSE, FALSE, sizeof(Combatant));
    GArray *combatants = store_combatants(request->store, request_regions(request), battle);
    if (audience->kind != AUDIENCE_UMPIRE && is_known(battle->result_day))
        restore_names(request, NAMED_FORCE, combatants, battle->result_day);
    for (guint i = 0; i < combatants->len; i++) {
        Combatant *combatant = &g_array_index(combatants, Combatant, i);
        if (commands(audience, &combatant->force))
            continue;
        int fatigue = combatant->force.fatigue;
        *combatant = (Combatant){force_glimpsed(&combatant->force),
                                 strength_rounded(combatant->losses), NOWHERE};
        combatant->force.fatigue = fatigue;
    }
    return combatants;
}

GArray *known_roster(Request *request, const Audience *audience)
{
    GArray *forces =
        store_roster(request->store, request_regions(request), request->campaign.today);
    guint kept = 0;
    for (guint i = 0; i < forces->len; i++) {
        Force force = g_array_index(forces, Force, i);
        if (!commands(audience, &force))
            continue;
        g_array_index(forces, Force, i) = g_array_index(forces, Force, kept);
        g_array_index(forces, Force, kept++) = force;
    }
    return g_array_set_size(forces, kept);
}
