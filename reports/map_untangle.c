/* This is stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman, 2018):
 * pairs are moved one at a time towards their proper distance, by less and less. */
#include "map_untangle.h"

#include <math.h>

enum { PASSES = 40, PAIRS_WANTED = 60 * 1000, FEWEST_SOURCES = 12 };

typedef struct {
    int a, b, steps;
} Pair;

/* For each region, the first of its neighbours, which are chained through `next`. Road i has the
 * entries 2i and 2i + 1. */
typedef struct {
    const Road *roads;
    int *first, *next;
    int count;
} Network;

static int far_end(const Network *network, int entry)
{
    const Road *road = &network->roads[entry / 2];
    return entry % 2 ? road->from : road->to;
}

/* Adds a pair for every other region with a route. What cannot be reached is kept just clear. */
static void add_pairs_from(const Network *network, int source, GArray *pairs)
{
    g_autofree int *steps = g_new0(int, network->count); /* counted from 1 */
    g_autofree int *queue = g_new(int, network->count);
    int queued = 1;
    queue[0] = source;
    steps[source] = 1;
    for (int i = 0; i < queued; i++) {
        for (int entry = network->first[queue[i]]; entry >= 0; entry = network->next[entry]) {
            int next = far_end(network, entry);
            if (!steps[next]) {
                steps[next] = steps[queue[i]] + 1;
                queue[queued++] = next;
            }
        }
    }
    int beyond = steps[queue[queued - 1]];
    for (int i = 0; i < network->count; i++)
        if (i != source && network->first[i] >= 0)
            g_array_append_vals(pairs, &(Pair){source, i, steps[i] ? steps[i] - 1 : beyond}, 1);
}

/* All pairs of a small network. A large one has its routes, and distances from a few regions. */
static GArray *pairs_to_keep_apart(int count, const GArray *roads)
{
    g_autofree int *first = g_new(int, count), *next = g_new(int, 2 * roads->len);
    Network network = {(const Road *)roads->data, first, next, count};
    for (int i = 0; i < count; i++)
        first[i] = -1;
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (int entry = 0; entry < 2 * (int)roads->len; entry++) {
        int near_end = far_end(&network, entry ^ 1);
        next[entry] = first[near_end];
        first[near_end] = entry;
        g_array_append_vals(pairs, &(Pair){near_end, far_end(&network, entry), 1}, 1);
    }
    int stride = 1 + count / MAX(PAIRS_WANTED / count, FEWEST_SOURCES);
    for (int i = 0, joined = 0; i < count; i++)
        if (first[i] >= 0 && joined++ % stride == 0)
            add_pairs_from(&network, i, pairs);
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

void untangle(Spot *spots, const bool *loose, int count, const GArray *roads)
{
    g_autoptr(GArray) list = pairs_to_keep_apart(count, roads);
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
