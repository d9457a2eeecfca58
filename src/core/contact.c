/* When enemies meet, who is drawn in, and the truce between forces that have fought. */
#include "mover.h"

/* Turns a distance from the end that it left into one from the route's `from` end, or back. */
static double from_same_end(const Mover *mover, double distance)
{
    return mover->force->location.region == mover->route->from ? distance
                                                               : mover->route->length - distance;
}

static double mark_of(const Mover *mover, double now)
{
    return mover->route ? from_same_end(mover, mover_along(mover, now)) : 0;
}

/* The slack that arrivals get is for dusk. Before then, it would let a chance look a moment early
 * shift a meeting. */
static double reach_at(double now)
{
    return now < 1 ? 1 : NEAR_ENOUGH;
}

static bool is_at(const Mover *mover, double mark, double now)
{
    return fabs(mark_of(mover, now) - mark) <= reach_at(now);
}

static bool have_fought(const Force *one, const Force *other)
{
    return one->camp != other->camp && one->battle_id && one->battle_id == other->battle_id;
}

/* A battle opened today draws in whoever reaches it, since it holds an enemy of every camp. */
static bool would_clash(const Mover *one, const Mover *other)
{
    const Force *a = one->force, *b = other->force;
    if (a->engaged || b->engaged)
        return a->engaged != b->engaged;
    return a->camp != b->camp && (!have_fought(a, b) || one->attacking || other->attacking);
}

/* A force that halted at this very moment still counts as moving. */
static double speed_into_contact(const Mover *mover, double now)
{
    return mover->speed > 0 || tick_of(mover->since) == tick_of(now) ? mover->last_speed : 0;
}

/* Caught up from behind, a force was there first, even though it was moving. */
static bool is_overtaken(const Mover *mover, double now)
{
    double mark = mark_of(mover, now);
    for (const Mover *other = mover->site->first; other; other = other->after)
        if (other->force->camp != mover->force->camp && other->came_from == mover->came_from &&
            speed_into_contact(other, now) > mover->last_speed && is_at(other, mark, now))
            return true;
    return false;
}

static void engage(Mover *mover, int battle_id, int mark, double now)
{
    Force *force = mover->force;
    if (speed_into_contact(mover, now) > 0)
        force->approach = is_overtaken(mover, now) ? NOWHERE : mover->came_from;
    mover_halt(mover, mover->route ? from_same_end(mover, mark) : 0, now);
    mover->due = -1;
    mover->eager = false;
    force->engaged = true;
    force->battle_id = battle_id;
    force->log.events |= EVENT_CONTACT;
    for (Order *order = force->orders; order; order = order->next) {
        force->orders_changed |= order->attacks;
        order->attacks = false;
    }
}

static int open_battle(March *march, Mover *anchor, int mark)
{
    const Route *route = anchor->route;
    Location at =
        route ? (Location){route->from, route->to, mark, route->length} : anchor->force->location;
    g_array_append_val(march->contacts, at);
    anchor->anchor = true;
    return -(int)march->contacts->len;
}

/* A force that stands still is not dragged to meet the other. */
static int meeting_mark(const Mover *one, const Mover *other, double now)
{
    if (!one->route)
        return 0;
    double a = mark_of(one, now), b = mark_of(other, now);
    double mark = other->speed == 0 ? b : one->speed == 0 ? a : (a + b) / 2;
    return CLAMP(whole_metres(mark), 1, one->route->length - 1);
}

/* Any that it would clash with where it is, and for choice one that is already in a battle. */
static Mover *find_foe(const Mover *mover, double now)
{
    Mover *foe = NULL;
    double mark = mark_of(mover, now);
    for (Mover *other = mover->site->first; other; other = other->after)
        if (would_clash(mover, other) && is_at(other, mark, now)) {
            if (other->force->engaged || mover->force->engaged)
                return other;
            foe = other;
        }
    return foe;
}

void contact_look(March *march, Mover *mover, double now)
{
    const Site *site = mover->site;
    bool may_meet = site->contested && (mover->route || !site->old_battle);
    Mover *foe = may_meet ? find_foe(mover, now) : NULL;
    if (!foe)
        return;
    const Mover *fighting = mover->force->engaged ? mover : foe->force->engaged ? foe : NULL;
    int mark = fighting ? (int)mark_of(fighting, now) : meeting_mark(mover, foe, now);
    int battle_id = fighting ? fighting->force->battle_id : open_battle(march, mover, mark);
    for (Mover *other = site->first; other; other = other->after)
        if (!other->force->engaged && (other == mover || other == foe || is_at(other, mark, now)))
            engage(other, battle_id, mark, now);
}

void contact_foresee(March *march, Mover *mover, double now)
{
    if (!mover->route || !mover->site->contested || (mover->force->engaged && !mover->anchor))
        return;
    double mark = mark_of(mover, now), velocity = mover_velocity(mover), soonest = INFINITY;
    for (const Mover *other = mover->site->first; other; other = other->after) {
        if (!would_clash(mover, other))
            continue;
        double ahead = mark_of(other, now) - mark, gap = fabs(ahead);
        double closing = (velocity - mover_velocity(other)) * (ahead < 0 ? -1 : 1);
        if (gap <= reach_at(now))
            soonest = now;
        else if (gap <= closing * (1 - now) + NEAR_ENOUGH && now < 1)
            soonest = MIN(soonest, closing > 0 ? MIN(now + gap / closing, 1) : 1);
    }
    if (soonest <= 1)
        mover_schedule(march, mover, STEP_LOOK, soonest);
}

double contact_old_battle_ahead(const March *march, const Route *route, Location from)
{
    double nearest = INFINITY;
    if (march->sites[from.toward].old_battle)
        nearest = from.length - from.along;
    for (const Mover *other = route_site(march, route)->old_battle; other; other = other->after) {
        Location at = other->force->location;
        int ahead = (at.region == from.region ? at : location_turned(at)).along - from.along;
        if (ahead >= 0)
            nearest = MIN(nearest, ahead);
    }
    return nearest;
}

/* The first, from `other` on through the site, that it has fought and is still with. */
static const Mover *next_old_foe(const Mover *mover, const Mover *other, double now)
{
    double mark = mark_of(mover, now);
    while (other && !(have_fought(mover->force, other->force) && is_at(other, mark, now)))
        other = other->after;
    return other;
}

void truce_review(Mover *mover, double now)
{
    Force *force = mover->force;
    if (!force->battle_id || force->engaged)
        return;
    if (!mover->site->contested || !next_old_foe(mover, mover->site->first, now))
        force->battle_id = 0;
    if (!force->battle_id || mover->marched > 0)
        force->approach = NOWHERE;
}

/* A force that came into the battle may leave only as it came. One that was there first may leave
 * by any way that its enemies did not come. */
bool truce_bars(const Mover *mover, int region)
{
    const Force *force = mover->force;
    if (!force->battle_id)
        return false;
    if (force->approach != NOWHERE)
        return region != force->approach;
    const Mover *foe = next_old_foe(mover, mover->site->first, 0);
    while (foe && foe->force->approach != region)
        foe = next_old_foe(mover, foe->after, 0);
    return foe != NULL;
}
