#include "battles.h"
#include "dispatches.h"
#include "fog.h"
#include "mudmarch/reports/force_csv.h"
#include "theatre.h"

static bool touches(const Legend *legend, Location location, const Region *region)
{
    int index = (int)(region - legend->regions->items);
    return location.region == index || location.toward == index;
}

/* On the day that it was added, a force played no march. */
static bool has_day_to_tell(const Force *force)
{
    return !force->glimpsed && (is_known(force->log.condition) || force->log.note);
}

static bool report_moves(Request *request, GError **error)
{
    Audience audience;
    Scope scope;
    if (!request_side_or_umpire(request, &audience, error) ||
        !scope_read(request, request->campaign.calendar, &scope, error))
        return false;
    g_autoptr(CsvOut) out = request_csv(request);
    g_autoptr(Sides) sides = sides_new(store_sides(request->store));
    Legend legend = {&request->campaign, request_regions(request), sides};
    moves_csv_header(out, request->campaign.units);
    scope = scope_played(request, scope);
    Day first = store_first_force_day(request->store);
    for (Day day = MAX(first, scope.first); is_known(first) && day <= scope.last; day++) {
        g_autoptr(GArray) forces = known_forces(request, &audience, day);
        for (guint i = 0; i < forces->len; i++) {
            const Force *force = &g_array_index(forces, Force, i);
            if (has_day_to_tell(force) &&
                (!scope.region || touches(&legend, force->location, scope.region)))
                moves_csv_row(out, &legend, force);
        }
    }
    return true;
}

static bool report_roster(Request *request, GError **error)
{
    Audience audience;
    Scope scope;
    if (!request_side_or_umpire(request, &audience, error) ||
        !scope_read(request, request->campaign.calendar, &scope, error))
        return false;
    g_autoptr(CsvOut) out = request_csv(request);
    g_autoptr(Sides) sides = sides_new(store_sides(request->store));
    g_autoptr(GArray) forces = known_roster(request, &audience);
    Legend legend = {&request->campaign, request_regions(request), sides};
    for (guint i = forces->len; scope.region && i-- > 0;)
        if (!touches(&legend, g_array_index(forces, Force, i).location, scope.region))
            g_array_remove_index(forces, i);
    (request->command == &ORDERS_REPORT ? orders_csv : forces_csv)(out, &legend, forces);
    return true;
}

static bool report_routes(Request *request, GError **error G_GNUC_UNUSED)
{
    g_autoptr(CsvOut) out = request_csv(request);
    g_autoptr(Routes) routes = store_routes(request->store, request_regions(request));
    routes_csv(out, &(Legend){&request->campaign, request_regions(request)}, routes);
    return true;
}

static bool report_standings(Request *request, GError **error)
{
    Scope scope;
    if (!scope_read(request, request->campaign.calendar, &scope, error))
        return false;
    g_autoptr(CsvOut) out = request_csv(request);
    MovementRules rules = request_movement_rules(request);
    g_autoptr(GArray) standings =
        store_standings(request->store, &rules, scope.first, scope.last, scope.region);
    standings_csv(out, standings);
    return true;
}

const Command MOVES_REPORT = {
    .name = "report moves",
    .summary = "Each force's march on each day, as CSV",
    .example = "report moves --side France -o moves.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(ONLY_SIDE_FIELD, SCOPE_FIELDS, OUTPUT_FIELD),
    .run = report_moves,
};

const Command FORCES_REPORT = {
    .name = "report forces",
    .summary = "Today's forces as CSV, to edit and load again",
    .example = "report forces -o forces.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(ONLY_SIDE_FIELD, ONLY_REGION_FIELD, OUTPUT_FIELD),
    .run = report_roster,
};

const Command ORDERS_REPORT = {
    .name = "report orders",
    .summary = "The standing orders as CSV, to edit and load again",
    .example = "report orders -o orders.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(ONLY_SIDE_FIELD, ONLY_REGION_FIELD, OUTPUT_FIELD),
    .run = report_roster,
};

const Command ROUTES_REPORT = {
    .name = "report routes",
    .summary = "The routes as CSV, to edit and load again",
    .example = "report routes -o routes.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(OUTPUT_FIELD),
    .run = report_routes,
};

const Command STANDINGS_REPORT = {
    .name = "report standings",
    .summary = "The league table, as CSV",
    .example = "report standings -o standings.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(SCOPE_FIELDS, OUTPUT_FIELD),
    .run = report_standings,
};
