#include "dispatches.h"
#include "loader.h"
#include "mudmarch/core/field.h"
#include "theatre.h"

#define ROUTE_ENDS                                                                                 \
    {"from", FIELD_NAME, "one end", .required = true, .positional = true, .value_name = "REGION"}, \
    {                                                                                              \
        "to", FIELD_NAME, "the other end", .required = true, .positional = true,                   \
                                           .value_name = "REGION"                                  \
    }

#define ROUTE_FIELDS                                                                               \
    ROUTE_ENDS,                                                                                    \
        {"km",       FIELD_NUMBER, "its length (at first: as the crow flies)",                     \
         .min = 0.1, .max = 20000, .aliases = "kms kilometres kilometers distance-km length-km"},  \
        {"miles",      FIELD_NUMBER,     "its length, in place of km",                             \
         .min = 0.062, .max = 12427.424, .aliases = "distance-miles length-miles"},                \
        {"surface", FIELD_CHOICE, "(at first: road)", .choices = &SURFACES},                       \
    {                                                                                              \
        "ford", FIELD_FLAG, "it has a ford half way, which rain closes", .negatable = true         \
    }

static bool read_ends(const Theatre *theatre, Form *form, Route *route, GError **error)
{
    *route = (Route){.length = UNKNOWN};
    if ((route->from = form_find(form, "from", theatre->regions->names, error)) < 0 ||
        (route->to = form_find(form, "to", theatre->regions->names, error)) < 0)
        return false;
    return route->from != route->to ||
           refuse_field(form, "to", error, "a route joins two regions. Name another for this end");
}

static bool measure(const Theatre *theatre, Form *form, Route *route, GError **error)
{
    const Region *from = &theatre->regions->items[route->from];
    const Region *to = &theatre->regions->items[route->to];
    const char *field = units_suffix(theatre->request->campaign.units, QUANTITY_DISTANCE);
    if (!region_has_position(from) || !region_has_position(to))
        return refuse_field(form, field, error,
                            "%s has no position to measure from, so give the route's length",
                            region_has_position(from) ? to->name : from->name);
    double km = point_distance_km(point_at(from->lat, from->lon), point_at(to->lat, to->lon));
    route->length = MIN(100 * (int)(10 * km + 0.5), LONGEST_ROUTE);
    return route->length >= SHORTEST_ROUTE ||
           refuse_field(form, field, error,
                        "%s and %s have the same position, so give the route's length", from->name,
                        to->name);
}

/* Saves the route whose ends `route` has, changing only what the form names. */
static bool apply_form(const Theatre *theatre, Form *form, Route *route, GError **error)
{
    const Route *old = routes_between(theatre->routes, route->from, route->to);
    if (old)
        *route = (Route){route->from, route->to, old->length, old->surface, old->ford};
    if (form_has(form, "km") && form_has(form, "miles"))
        return refuse_field(form, "miles", error, "the length is in both km and miles. Keep one");
    route->length = form_distance(form, "km", UNITS_METRIC, route->length);
    route->length = form_distance(form, "miles", UNITS_IMPERIAL, route->length);
    route->surface = form_int(form, "surface", route->surface);
    route->ford = form_int(form, "ford", route->ford);
    if (!is_known(route->length) && !measure(theatre, form, route, error))
        return false;
    store_save_route(theatre->request->store, theatre->regions, route);
    return true;
}

/* A force on a route whose length has changed stays the same share of the way along it. */
static bool finish_changes(Theatre *theatre, GError **error)
{
    g_autoptr(Routes) routes = store_routes(theatre->request->store, theatre->regions);
    for (guint i = 0; i < theatre->forces->len; i++) {
        Force *force = theatre_force(theatre, i);
        Location *at = &force->location;
        const Route *route = routes_between(routes, at->region, at->toward);
        if (!route || route->length == at->length || !force_stands(force))
            continue;
        at->along = MAX(1, (int)((gint64)at->along * route->length / at->length));
        at->length = route->length;
        theatre_save(theatre, force);
    }
    return routes->count <= MAX_ROUTES ||
           refuse(error, "that would be over the limit of %d routes", MAX_ROUTES);
}

/* Reads the ends of a route that must exist already, or must not. */
static bool find_route(const Theatre *theatre, bool exists, Route *route, GError **error)
{
    if (!read_ends(theatre, theatre->request->form, route, error))
        return false;
    return (routes_between(theatre->routes, route->from, route->to) != NULL) == exists ||
           refuse(error,
                  exists ? "no route joins %s and %s. `route list` shows those that there are"
                         : "a route already joins %s and %s. Change it with `route set`",
                  legend_region(&theatre->legend, route->from),
                  legend_region(&theatre->legend, route->to));
}

static bool edit(Request *request, bool exists, GError **error)
{
    g_autoptr(Theatre) theatre = theatre_load(request);
    Route route;
    if (!find_route(theatre, exists, &route, error) ||
        !apply_form(theatre, request->form, &route, error))
        return false;
    document_paragraph(
        request->reply, "%s to %s is %s %s, with %s ford.",
        legend_region(&theatre->legend, route.from), legend_region(&theatre->legend, route.to),
        distance_phrase(request->campaign.units, route.length).text,
        route.surface == SURFACE_ROAD ? "by road" : "off-road", route.ford ? "a" : "no");
    return finish_changes(theatre, error);
}

static bool add(Request *request, GError **error)
{
    return edit(request, false, error);
}

static bool set(Request *request, GError **error)
{
    return form_check_has_change(request->form, "--km", error) && edit(request, true, error);
}

static bool remove_route(Request *request, GError **error)
{
    g_autoptr(Theatre) theatre = theatre_load(request);
    Route ends;
    if (!find_route(theatre, true, &ends, error))
        return false;
    const Route *route = routes_between(theatre->routes, ends.from, ends.to);
    for (guint i = 0; i < theatre->forces->len; i++) {
        const Force *force = theatre_force(theatre, i);
        if (force_stands(force) && routes_between(theatre->routes, force->location.region,
                                                  force->location.toward) == route)
            return refuse(error, "%s is on that route. Take it off first, with `force move`",
                          force->name);
    }
    store_remove_route(request->store, theatre->regions, route);
    document_paragraph(
        request->reply, "Removed the route between %s and %s. Marches will go round, if they can.",
        legend_region(&theatre->legend, ends.from), legend_region(&theatre->legend, ends.to));
    return true;
}

static void add_row(Grid *grid, const Request *request, int from, Exit exit)
{
    grid_cell(grid, "%s", request->regions->items[from].name);
    grid_cell(grid, "%s", request->regions->items[exit.to].name);
    grid_cell(grid, "%s", distance_phrase(request->campaign.units, exit.route->length).text);
    grid_cell(grid, "%s%s", SURFACES.words[exit.route->surface], exit.route->ford ? ", ford" : "");
}

static bool list(Request *request, GError **error)
{
    const Regions *regions = request_regions(request);
    int only = NOWHERE;
    if (form_has(request->form, "region") &&
        (only = form_find(request->form, "region", regions->names, error)) < 0)
        return false;
    g_autoptr(Routes) routes = store_routes(request->store, regions);
    if (routes->count == 0) {
        document_command(request->reply, "There are no routes yet. Add one",
                         "mudmarch route add FROM TO");
        return true;
    }
    Grid *grid = document_grid(request->reply);
    grid_column(grid, ALIGN_LEFT, "From");
    grid_column(grid, ALIGN_LEFT, "To");
    grid_column(grid, ALIGN_RIGHT, "Length");
    grid_column(grid, ALIGN_LEFT, "Going");
    for (int from = 0; from < regions->count; from++)
        for (int i = routes->first_exit[from]; i < routes->first_exit[from + 1]; i++)
            if (only == NOWHERE ? from < routes->exits[i].to : from == only)
                add_row(grid, request, from, routes->exits[i]);
    return true;
}

static void apply_sheet(Request *request, const Sheet *sheet, Problems *problems)
{
    g_autoptr(Theatre) theatre = theatre_load(request);
    g_autoptr(GHashTable) seen = rows_seen_new();
    g_autoptr(GError) error = NULL;
    int added = 0;
    for (int i = 0; i < sheet_count(sheet); i++) {
        Form *row = sheet_row(sheet, i);
        Route route;
        if (!read_ends(theatre, row, &route, &error) ||
            !check_row_is_first(seen, MIN(route.from, route.to), MAX(route.from, route.to), row,
                                "this route", &error) ||
            !apply_form(theatre, row, &route, &error))
            form_note_error(row, &error, problems);
        else
            added += !routes_between(theatre->routes, route.from, route.to);
    }
    if (!finish_changes(theatre, &error))
        problems_add(problems, (Origin){0}, "%s", error->message);
    tell_loaded(request, sheet, added, "route");
}

static const SheetSpec ROUTE_SHEET = {"routes", NULL, FIELDS(ROUTE_FIELDS)};
const Loader ROUTE_LOADER = {&ROUTE_SHEET, apply_sheet};

static bool load(Request *request, GError **error)
{
    return load_file(request, &ROUTE_LOADER, error);
}

static const Command ADD = {
    .name = "route add",
    .summary = "Join two regions, both ways",
    .example = "route add Minsk Vitebsk --km 240 --surface off-road --ford",
    .access = ACCESS_WRITE,
    .fields = FIELDS(ROUTE_FIELDS),
    .run = add,
};

static const Command SET = {
    .name = "route set",
    .summary = "Change a route's length, surface or ford",
    .example = "route set Borisov Orsha --ford",
    .access = ACCESS_WRITE,
    .fields = FIELDS(ROUTE_FIELDS),
    .run = set,
};

static const Command LIST = {
    .name = "route list",
    .summary = "List the routes",
    .example = "route list --region Vilna",
    .access = ACCESS_READ,
    .fields = FIELDS({"region", FIELD_NAME, "only those from this region", .value_name = "REGION"}),
    .run = list,
};

static const Command REMOVE = {
    .name = "route remove",
    .summary = "Remove a route",
    .example = "route remove Maloyaroslavets Moscow",
    .access = ACCESS_WRITE,
    .fields = FIELDS(ROUTE_ENDS),
    .run = remove_route,
};

static const Command LOAD = {
    .name = "load routes",
    .summary = "Add or update routes from a spreadsheet",
    .details = "Its columns are from and to, and any of km (or miles), surface and ford. An empty "
               "cell changes nothing. `report routes` writes such a file.",
    .example = "load routes routes.csv",
    .access = ACCESS_WRITE,
    .fields = FIELDS(SHEET_ARGUMENT),
    .run = load,
};

const Topic ROUTE_TOPIC = {"Routes", COMMANDS(&ADD, &SET, &LIST, &REMOVE, &LOAD, &ROUTES_REPORT)};
