/* This is stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman, 2018):
 * pairs are moved one at a time towards their proper distance, by less and less. */
#include "map_untangle.h"

#include <math.h>

enum { PASSES = 40, PAIRS_WANTED = 60 * 1000, FEWEST_SOURCES = 12 };

typedef struct {
    int a, b, steps;
} Pair;

/* Adds a pair for every other region with a route. What cannot be reached is kept just clear. */
static void add_pairs_from(const Routes *routes, int source, GArray *pairs)
{
    g_autofree int *steps = g_new0(int, routes->region_count); /* counted from 1 */
    g_autofree int *queue = g_new(int, routes->region_count);
    int queued = 1;
    queue[0] = source;
    steps[source] = 1;
    for (int i = 0; i < queued; i++) {
        for (int exit = routes->first_exit[queue[i]]; exit < routes->first_exit[queue[i] + 1];
             exit++) {
            int next = routes->exits[exit].to;
            if (!steps[next]) {
                steps[next] = steps[queue[i]] + 1;
                queue[queued++] = next;
            }
        }
    }
    int beyond = steps[queue[queued - 1]];
    for (int i = 0; i < routes->region_count; i++)
        if (i != source && has_route(routes, i))
            g_array_append_vals(pairs, &(Pair){source, i, steps[i] ? steps[i] - 1 : beyond}, 1);
}

/* All pairs of a small network. A large one has its routes, and distances from a few regions. */
static GArray *pairs_to_keep_apart(const Routes *routes)
{
    GArray *pairs = array_new(Pair);
    for (const Route *route = routes->items; route < routes->items + routes->count; route++)
        g_array_append_vals(pairs, &(Pair){route->from, route->to, 1}, 1);
    int count = routes->region_count,
        stride = 1 + count / MAX(PAIRS_WANTED / count, FEWEST_SOURCES);
    for (int i = 0, joined = 0; i < count; i++)
        if (has_route(routes, i) && joined++ % stride == 0)
            add_pairs_from(routes, i, pairs);
    return pairs;
}

static void relax(Spot *spots, const bool *loose, Pair pair, double boldness)
{
    Spot *a = &spots[pair.a], *b = &spots[pair.b];
    double x = b->x - a->x, y = b->y - a->y, distance = sqrt(x * x + y * y);
    if (distance == 0)
        return;
    double share = MIN(boldness / pair.steps / pair.steps, 1) / 2 *
                   (1 - (double)pair.steps * ROAD_LENGTH / distance);
    if (loose[pair.a])
        *a = (Spot){a->x + x * share, a->y + y * share};
    if (loose[pair.b])
        *b = (Spot){b->x - x * share, b->y - y * share};
}

void untangle(Spot *spots, const bool *loose, const Routes *routes)
{
    g_autoptr(GArray) list = pairs_to_keep_apart(routes);
    Pair *pairs = (Pair *)list->data;
    g_autoptr(GRand) shuffler = g_rand_new_with_seed(1); /* the same map every time */
    double longest = 1;
    for (int i = 0; i < (int)list->len; i++) {
        Pair pair = pairs[i];
        int other = g_rand_int_range(shuffler, 0, i + 1);
        pairs[i] = pairs[other];
        pairs[other] = pair;
        longest = MAX(longest, pair.steps);
    }
    const double boldest = longest * longest, gentlest = 0.05;
    for (int pass = 0; pass < PASSES; pass++) {
        double boldness = boldest * pow(gentlest / boldest, pass / (PASSES - 1.0));
        for (guint i = 0; i < list->len; i++)
            relax(spots, loose, pairs[i], boldness);
    }
}
