/* Dijkstra's search, outward from the goal. It goes only as far as it must, and carries on from
 * there if the next march has the same goal. */
#include "mudmarch/core/wayfinder.h"

#include "mudmarch/core/heap.h"

/* Costs are finer than a metre, so that of two equal ways the one with fewer hazards wins. */
enum { COST_SCALE = 16 };

typedef struct {
    gint64 cost;
    int next; /* toward the goal */
    int search;
    bool settled;
} Signpost;

struct Wayfinder {
    const MovementRules *rules;
    const Routes *routes;
    Signpost *signposts; /* by region; only those of the latest search count */
    Heap frontier;
    int search, goal;
    ForceKind kind;
    Going going;
};

Wayfinder *wayfinder_new(const MovementRules *rules, const Routes *routes)
{
    Wayfinder *finder = g_new(Wayfinder, 1);
    *finder =
        (Wayfinder){rules, routes, g_new0(Signpost, routes->region_count + 1), .goal = NOWHERE};
    return finder;
}

void wayfinder_free(Wayfinder *finder)
{
    heap_clear(&finder->frontier);
    g_free(finder->signposts);
    g_free(finder);
}

static gint64 cost_of(const Wayfinder *finder, const Route *route, int metres)
{
    gint64 cost = (gint64)metres * COST_SCALE;
    int percent = finder->going.percent[route->surface];
    if (percent < FULL_PACE)
        cost = cost * FULL_PACE / MAX(percent, 1);
    return cost + (route->surface != SURFACE_ROAD) + route->ford;
}

static void offer(Wayfinder *finder, int region, gint64 cost, int next)
{
    Signpost *signpost = &finder->signposts[region];
    if (signpost->search == finder->search && signpost->cost <= cost)
        return;
    *signpost = (Signpost){cost, next, finder->search};
    heap_push(&finder->frontier, cost, region);
}

static void aim(Wayfinder *finder, ForceKind kind, int goal)
{
    if (goal == finder->goal && kind == finder->kind)
        return;
    finder->goal = goal;
    finder->kind = kind;
    finder->going = going_in(finder->rules, kind, CONDITION_CLEAR, GROUND_DRY);
    finder->search++;
    finder->frontier.count = 0;
    offer(finder, goal, 0, NOWHERE);
}

static bool reach(Wayfinder *finder, int region)
{
    const Routes *routes = finder->routes;
    const Signpost *wanted = &finder->signposts[region];
    while (wanted->search != finder->search || !wanted->settled) {
        HeapEntry nearest;
        if (!heap_pop(&finder->frontier, &nearest))
            return false;
        if (finder->signposts[nearest.item].settled)
            continue;
        finder->signposts[nearest.item].settled = true;
        for (int i = routes->first_exit[nearest.item]; i < routes->first_exit[nearest.item + 1];
             i++) {
            const Exit *exit = &routes->exits[i];
            offer(finder, exit->to, nearest.key + cost_of(finder, exit->route, exit->route->length),
                  nearest.item);
        }
    }
    return true;
}

static gint64 cost_ahead(Wayfinder *finder, Location from)
{
    const Route *route = routes_between(finder->routes, from.region, from.toward);
    reach(finder, from.toward);
    return cost_of(finder, route, from.length - from.along) + finder->signposts[from.toward].cost;
}

bool wayfinder_find(Wayfinder *finder, ForceKind kind, Location from, int to, GArray *way)
{
    g_array_set_size(way, 0);
    aim(finder, kind, to);
    if (!reach(finder, from.region))
        return false;
    int region = from.region;
    if (location_on_route(from)) {
        if (cost_ahead(finder, location_turned(from)) < cost_ahead(finder, from))
            from = location_turned(from);
        g_array_append_val(way, from.region);
        region = from.toward;
    }
    for (; region != NOWHERE; region = finder->signposts[region].next)
        g_array_append_val(way, region);
    return true;
}

int way_next(const GArray *way, const Routes *routes, Location from)
{
    for (guint i = 1; i < way->len; i++) {
        int here = g_array_index(way, int, i - 1), next = g_array_index(way, int, i);
        bool onward = here == from.region && (next == from.toward || !location_on_route(from));
        if (onward || (here == from.toward && next == from.region))
            return routes_between(routes, here, next) ? next : NOWHERE;
    }
    return NOWHERE;
}
