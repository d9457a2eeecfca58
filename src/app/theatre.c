#include "theatre.h"

#include <math.h>

#include "rulebooks.h"

MovementRules request_movement_rules(Request *request)
{
    g_auto(Problems) problems = {0};
    g_autoptr(Rulebook) book = rulebook_new();
    rulebook_fill(book, request->store, &MOVEMENT_FAMILY, &problems);
    MovementRules rules = movement_rules_build(book, &problems);
    if (problems.count > 0)
        store_damaged(request->store, "its movement rules are out of order");
    return rules;
}

/* A side with no alliance is a camp of its own, numbered below zero. */
static void find_camps(Theatre *theatre)
{
    g_autoptr(NameIndex) alliances = name_index_new("alliance", name_fold);
    for (guint i = 0; i < theatre->forces->len; i++) {
        Force *force = theatre_force(theatre, i);
        const char *alliance = sides_by_id(theatre->sides, force->side_id)->alliance;
        force->camp = alliance ? name_index_add(alliances, alliance) : -force->side_id;
    }
}

static bool is_on_the_map(const Theatre *theatre, Location at)
{
    if (!location_on_route(at))
        return true;
    const Route *route = routes_between(theatre->routes, at.region, at.toward);
    return route && route->length == at.length;
}

static void index_forces(Theatre *theatre)
{
    for (guint i = 0; i < theatre->forces->len; i++) {
        const Force *force = theatre_force(theatre, i);
        if (name_index_add(theatre->force_names, force->name) != (int)i ||
            (force_stands(force) && !is_on_the_map(theatre, force->location))) {
            store_damaged(theatre->request->store, "a force has another's name, or has no route");
            g_array_set_size(theatre->forces, i);
        }
    }
}

Theatre *theatre_load(Request *request)
{
    Theatre *theatre = g_new(Theatre, 1);
    *theatre = (Theatre){.request = request,
                         .regions = request_regions(request),
                         .rules = request_movement_rules(request),
                         .sides = sides_new(store_sides(request->store)),
                         .force_names = name_index_new("force", name_fold),
                         .notes = g_string_chunk_new(1024)};
    theatre->routes = store_routes(request->store, theatre->regions);
    theatre->forces = store_roster(request->store, theatre->regions, request->campaign.today);
    theatre->legend = (Legend){&request->campaign, theatre->regions, theatre->sides};
    index_forces(theatre);
    find_camps(theatre);
    return theatre;
}

void theatre_free(Theatre *theatre)
{
    sides_free(theatre->sides);
    routes_free(theatre->routes);
    g_array_unref(theatre->forces);
    name_index_free(theatre->force_names);
    g_string_chunk_free(theatre->notes);
    g_free(theatre);
}

Force *theatre_find_force(Theatre *theatre, Form *form, GError **error)
{
    int number = form_find(form, "force", theatre->force_names, error);
    return number < 0 ? NULL : theatre_force(theatre, number);
}

Force *theatre_find_standing_force(Theatre *theatre, Form *form, GError **error)
{
    Force *force = theatre_find_force(theatre, form, error);
    if (!force || force_stands(force))
        return force;
    error_set(error,
              "%s has no strength left, and is off the map. `force set --strength` "
              "brings it back",
              force->name);
    form_blame(form, "force");
    return NULL;
}

GHashTable *theatre_stand_offs(const Theatre *theatre)
{
    GHashTable *stand_offs = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) one_from_each = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < theatre->forces->len; i++) {
        Force *force = theatre_force(theatre, i);
        if (!force->battle_id || !force_stands(force))
            continue;
        gpointer battle = GINT_TO_POINTER(force->battle_id);
        const Force *other = g_hash_table_lookup(one_from_each, battle);
        if (other && other->camp != force->camp)
            g_hash_table_add(stand_offs, battle);
        g_hash_table_insert(one_from_each, battle, force);
    }
    return stand_offs;
}

void theatre_recall(const Theatre *theatre, Force *force)
{
    Day today = theatre->request->campaign.today;
    if (force->day < today || !is_on_the_map(theatre, force->location))
        force_place(force, location_nearest(force->location));
    if (force->day < today)
        force->log = EMPTY_LOG;
    force->day = today;
}

void theatre_note(Theatre *theatre, Force *force, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *note = force->log.note ? g_strjoin("; ", force->log.note, line, NULL) : NULL;
    force->log.note = g_string_chunk_insert(theatre->notes, note ? note : line);
}

void theatre_save(Theatre *theatre, Force *force)
{
    store_save_force(theatre->request->store, theatre->regions, force);
    store_save_orders(theatre->request->store, theatre->regions, force);
}

void theatre_save_orders(Theatre *theatre)
{
    for (guint i = 0; i < theatre->forces->len; i++)
        store_save_orders(theatre->request->store, theatre->regions, theatre_force(theatre, i));
}

int form_distance(const Form *form, const char *field, Units units, int otherwise)
{
    double figure = form_number(form, field, NAN);
    return isnan(figure) ? otherwise : distance_metres(units, figure);
}

bool form_check_has_change(const Form *form, const char *option, GError **error)
{
    for (const Field *field = form->fields; field->name; field++)
        if (!field->positional && form_has(form, field->name))
            return true;
    return refuse_usage(error, "give something to change, such as %s", option);
}
