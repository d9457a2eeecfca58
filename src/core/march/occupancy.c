/* Who stands with whom, and the truce between those that have fought. A spot is summed up as a few
 * parties, so that its forces are never compared with each other. */
#include "mover.h"

/* A tenth of a second or so, as a share of a day. */
#define MOMENT 1e-6

/* At the very moment that a force halts, it is still coming. At the moment that it sets off, it is
 * coming only if it has left a region to do so. */
static bool is_coming(const Mover *mover, double now)
{
    if (tick_of(mover->since) != tick_of(now))
        return mover->speed > 0;
    return mover->speed > 0 ? mover->along == 0 : mover->last_speed > 0;
}

/* Of two that come the same way, this is less for the one behind, even as it draws level. */
static double along_a_moment_ago(const Mover *mover, double now)
{
    return mover_along(mover, now) - mover->last_speed * MOMENT;
}

static Party party_of(const Mover *mover)
{
    const Force *force = mover->force;
    return (Party){force->camp,      force->battle_id, force->approach,
                   mover->came_from, mover->attacking, .rear = INFINITY};
}

static bool are_alike(const Party *a, const Party *b)
{
    return a->camp == b->camp && a->battle_id == b->battle_id && a->approach == b->approach &&
           a->came_from == b->came_from && a->attacking == b->attacking;
}

static Party *party_at(const March *march, guint index)
{
    return &g_array_index(march->parties, Party, index);
}

static void join_party(March *march, const Occupancy *occupancy, const Mover *mover, double now)
{
    Party own = party_of(mover);
    guint i = occupancy->first_party;
    while (i < march->parties->len && !are_alike(party_at(march, i), &own))
        i++;
    if (i == march->parties->len)
        g_array_append_val(march->parties, own);
    Party *party = party_at(march, i);
    if (is_coming(mover, now))
        party->rear = MIN(party->rear, along_a_moment_ago(mover, now));
}

/* Takes all from `first` on that are each within reach of the last, and returns where they end. */
static Mover **gather_occupants(March *march, Mover **first, Mover **end, double now)
{
    Occupancy occupancy = {first, first, march->parties->len};
    do
        join_party(march, &occupancy, *occupancy.end++, now);
    while (occupancy.end < end &&
           occupancy.end[0]->mark - occupancy.end[-1]->mark <= reach_at(now));
    occupancy.end_party = march->parties->len;
    for (Mover **mover = first; mover < occupancy.end; mover++)
        (*mover)->occupancy = occupancy;
    return occupancy.end;
}

/* Those at one mark go in the order in which they will soon be. */
static int compare_marks(const void *one, const void *other)
{
    const Mover *a = *(Mover *const *)one, *b = *(Mover *const *)other;
    double lead = a->mark != b->mark ? a->mark - b->mark : mover_velocity(a) - mover_velocity(b);
    if (lead != 0)
        return lead > 0 ? 1 : -1;
    return (a->force->key > b->force->key) - (a->force->key < b->force->key);
}

void site_line_up(March *march, MarchSite *site, double now)
{
    g_ptr_array_set_size(march->line, 0);
    site->contested = false;
    if (!site->first)
        return;
    for (Mover *mover = site->first; mover; mover = mover->after) {
        mover->mark = mover_mark(mover, now);
        site->contested |= mover->force->camp != site->first->force->camp;
        g_ptr_array_add(march->line, mover);
    }
    if (site->first->route)
        g_ptr_array_sort(march->line, compare_marks);
    Mover **next = (Mover **)march->line->pdata, **end = next + march->line->len;
    while (next < end)
        next = gather_occupants(march, next, end, now);
}

static bool have_fought(const Party *one, const Party *other)
{
    return one->camp != other->camp && one->battle_id && one->battle_id == other->battle_id;
}

static bool would_clash(const Party *one, const Party *other)
{
    return one->camp != other->camp &&
           (!have_fought(one, other) || one->attacking || other->attacking);
}

bool movers_would_clash(const Mover *one, const Mover *other)
{
    Party a = party_of(one), b = party_of(other);
    return would_clash(&a, &b);
}

bool occupancy_clashes(const March *march, const Occupancy *occupancy)
{
    for (guint i = occupancy->first_party; i < occupancy->end_party; i++)
        for (guint j = i + 1; j < occupancy->end_party; j++)
            if (would_clash(party_at(march, i), party_at(march, j)))
                return true;
    return false;
}

/* Caught up from behind, a force was there first, even though it was moving. */
int mover_approach(const March *march, const Mover *mover, double now)
{
    if (!is_coming(mover, now))
        return mover->force->approach;
    for (guint i = mover->occupancy.first_party; i < mover->occupancy.end_party; i++) {
        const Party *party = party_at(march, i);
        if (party->camp != mover->force->camp && party->came_from == mover->came_from &&
            party->rear < along_a_moment_ago(mover, now))
            return NOWHERE;
    }
    return mover->came_from;
}

/* Whether its spot holds an enemy that it has fought: any, or one that came from `*approach`. */
static bool faces_old_foe(const March *march, const Mover *mover, const int *approach)
{
    Party own = party_of(mover);
    for (guint i = mover->occupancy.first_party; i < mover->occupancy.end_party; i++) {
        const Party *party = party_at(march, i);
        if (have_fought(&own, party) && (!approach || party->approach == *approach))
            return true;
    }
    return false;
}

static void truce_end(Force *force)
{
    force->battle_id = 0;
    force->approach = NOWHERE;
}

void truces_review(March *march, MarchSite *site, double now)
{
    if (site->contested)
        site_line_up(march, site, now);
    for (Mover *mover = site->first; mover; mover = mover->after)
        if (!site->contested || !faces_old_foe(march, mover, NULL))
            truce_end(mover->force);
        else if (mover->marched > 0)
            mover->force->approach = NOWHERE;
}

/* A force that came into the battle may leave only as it came. One that was there first may leave
 * by any way that its enemies did not come. */
bool truce_bars(const March *march, const Mover *mover, int region)
{
    const Force *force = mover->force;
    if (!force->battle_id)
        return false;
    return force->approach != NOWHERE ? region != force->approach
                                      : faces_old_foe(march, mover, &region);
}
