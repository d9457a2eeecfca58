#include "mover.h"
#include "mudmarch/core/dice.h"

/* How far short of an open battle a latecomer halts, in metres. */
enum { WAITING_DISTANCE = 1000 };

March *march_new(const MovementRules *rules, const Routes *routes)
{
    March *march = g_new(March, 1);
    *march = (March){.rules = rules,
                     .routes = routes,
                     .wayfinder = wayfinder_new(rules, routes),
                     .sites = g_new0(Site, routes->region_count + routes->count + 1),
                     .movers = g_array_new(FALSE, FALSE, sizeof(Mover)),
                     .contacts = g_array_new(FALSE, FALSE, sizeof(Location))};
    return march;
}

void march_free(March *march)
{
    wayfinder_free(march->wayfinder);
    heap_clear(&march->steps);
    g_array_unref(march->movers);
    g_array_unref(march->contacts);
    g_free(march->sites);
    g_free(march);
}

Wayfinder *march_wayfinder(const March *march)
{
    return march->wayfinder;
}

/* One roll a day for each purpose, however often it is asked for. */
static bool befalls(const March *march, const Force *force, DicePurpose purpose, int faces)
{
    Dice dice = dice_for(march->seed, purpose, march->day, force->key);
    return faces > 0 && dice_roll(&dice, MARCH_DIE) <= faces;
}

static int first_stop(const Order *order)
{
    return g_array_index(order->stops, int, 0);
}

/* Ticks off the region that it is in, and with the last stop, the order. */
static void tick_off_stops(Mover *mover)
{
    Force *force = mover->force;
    while (mover->order && !mover->route && first_stop(mover->order) == force->location.region) {
        g_array_remove_index(mover->order->stops, 0);
        g_array_set_size(mover->order->way, 0);
        force->orders_changed = true;
        if (mover->order->stops->len == 0) {
            force->log.events |= EVENT_ARRIVED;
            force_drop_first_order(force);
            mover->order = NULL;
        }
    }
}

/* It keeps to the way that was read back for as long as that can be followed. */
static int next_region(March *march, const Mover *mover)
{
    Force *force = mover->force;
    Order *order = mover->order;
    int next = way_next(order->way, march->routes, force->location);
    if (next != NOWHERE)
        return next;
    if (wayfinder_find(march->wayfinder, force->kind, force->location, first_stop(order),
                       order->way))
        force->orders_changed = true;
    else
        force->log.events |= EVENT_NO_WAY;
    return way_next(order->way, march->routes, force->location);
}

/* A stop that is near enough comes just after dusk, so any enemy in those last metres is met. */
static void foresee(March *march, Mover *mover, double now)
{
    double left = mover->limit - mover_along(mover, now);
    if (mover->speed > 0 && left <= mover->speed * (1 - now) + NEAR_ENOUGH)
        mover_schedule(march, mover, STEP_STOP, now + left / mover->speed);
    contact_foresee(march, mover, now);
}

/* A force at the very midpoint has not crossed the ford, and so can turn back from it. */
static void find_limit(const March *march, Mover *mover, const Route *route, Location start)
{
    int ford = route->length / 2;
    bool turning = start.region != mover->force->location.region;
    bool crosses = turning ? mover->force->location.along > ford : start.along <= ford;
    mover->limit = route->length;
    mover->limit_event = 0;
    if (route->ford && mover->going.fords_closed && crosses) {
        mover->limit = ford;
        mover->limit_event = EVENT_FORD_CLOSED;
    }
    double outside = start.along + contact_old_battle_ahead(march, route, start) - WAITING_DISTANCE;
    if (outside < mover->limit) {
        mover->limit = (int)outside;
        mover->limit_event = EVENT_WAITED;
    }
}

static void set_off(March *march, Mover *mover, double now)
{
    Force *force = mover->force;
    int next = tick_of(now) < tick_of(1) ? next_region(march, mover) : NOWHERE;
    if (next == NOWHERE)
        return;
    Location start = force->location;
    if (mover->route && next == start.region)
        start = location_turned(start);
    const Route *route = routes_between(march->routes, start.region, next);
    start = (Location){start.region, next, start.along, route->length};

    double speed = (double)force->pace * mover->going.percent[route->surface] / FULL_PACE;
    find_limit(march, mover, route, start);
    if (speed > 0 && mover->limit <= start.along) {
        force->log.events |= mover->limit_event;
        return;
    }
    if (speed > 0 &&
        befalls(march, force, DICE_BREAKDOWN, mover->going.breakdown_faces[route->surface])) {
        force->log.events |= EVENT_BROKE_DOWN;
        return;
    }
    force->log.events |= going_slowed_by(march->rules, force->kind, force->log.condition,
                                         force->log.ground, route->surface);
    if (speed * (1 - now) <= 1)
        return;
    force->location = start;
    mover_enter(march, mover);
    mover->came_from = start.region;
    mover->since = now;
    mover->speed = mover->last_speed = speed;
}

static void stop(March *march, Mover *mover, double now)
{
    Force *force = mover->force;
    mover_halt(mover, mover->limit, now);
    force->log.events |= mover->limit_event;
    if (mover->limit < mover->route->length)
        return;
    force->location = location_in(force->location.toward);
    mover_enter(march, mover);
    tick_off_stops(mover);
    mover->eager = mover->order != NULL;
    mover_schedule(march, mover, STEP_LOOK, now);
}

static void take_step(March *march, Mover *mover)
{
    Step step = mover->due % STEP_COUNT;
    double now = mover->due_time;
    mover->due = -1;
    if (step == STEP_STOP) {
        stop(march, mover, now);
    } else if (step == STEP_SET_OFF) {
        mover->eager = false;
        set_off(march, mover, now);
    } else {
        if (!mover->route)
            truce_review(mover, now);
        contact_look(march, mover, now);
    }
    if (step == STEP_LOOK && mover->eager)
        mover_schedule(march, mover, STEP_SET_OFF, now);
    else
        foresee(march, mover, now);
}

static void wake(March *march, Mover *mover, Force *force, const Weather *by_region)
{
    const Weather *weather = &by_region[location_nearest(force->location)];
    Order *order = force_order_on(force, march->day);
    int goal = order ? order_goal(order) : NOWHERE;
    *mover =
        (Mover){.force = force,
                .order = goal == NOWHERE ? NULL : order,
                .going = going_in(march->rules, force->kind, weather->condition, weather->ground),
                .due = -1};
    force->day = march->day;
    force->log = (DayLog){.condition = weather->condition, .ground = weather->ground, .goal = goal};
    if (force->engaged) {
        force->log.events = EVENT_IN_BATTLE;
        mover_mark_old_battle(march, mover);
    } else {
        force->log.events = order && goal == NOWHERE ? EVENT_HELD : 0;
        mover_enter(march, mover);
    }
}

/* A march to where it already stands, or on through the enemy, is an attack if it was ordered
 * after they fought. */
static bool comes_up_against_old_foe(March *march, Mover *mover)
{
    const Force *force = mover->force;
    const GArray *stops = mover->order->stops;
    if (!force->battle_id)
        return false;
    if (!mover->route && stops->len == 1 && first_stop(mover->order) == force->location.region)
        return mover->order->attacks;
    tick_off_stops(mover);
    int next = mover->order ? next_region(march, mover) : NOWHERE;
    return next != NOWHERE && truce_bars(mover, next);
}

/* Decided for all before any moves, so that it cannot matter who goes first. */
static void decide(March *march, Mover *mover)
{
    Force *force = mover->force;
    if (!mover->order || force->engaged)
        return;
    bool opposed = comes_up_against_old_foe(march, mover);
    if (!opposed)
        tick_off_stops(mover);
    if (!mover->order)
        return;
    if (force->fatigue >= march->rules->rest_at_fatigue)
        force->log.events |= EVENT_RESTED;
    else if (!mover->route && mover->site->old_battle)
        force->log.events |= EVENT_WAITED;
    else if (!opposed)
        mover->eager = true;
    else if (!mover->order->attacks)
        force->log.events |= EVENT_BARRED;
    else if (mover->going.percent[SURFACE_ROAD] > 0)
        mover->attacking = true;
    else
        force->log.events |= going_slowed_by(march->rules, force->kind, force->log.condition,
                                             force->log.ground, SURFACE_ROAD);
    if (mover->attacking)
        tick_off_stops(mover);
}

static void make_camp(const March *march, Mover *mover)
{
    Force *force = mover->force;
    mover_halt(mover, whole_metres(mover_along(mover, 1)), 1);
    force->location.along = (int)mover->along;
    force->log.marched = CLAMP(whole_metres(mover->marched), 0, force->pace);
    if (force->log.marched == 0) {
        force->fatigue = MAX(force->fatigue - 1, 0);
    } else if (befalls(march, force, DICE_FATIGUE, mover->going.tiring_faces)) {
        force->fatigue++;
        force->log.events |= EVENT_TIRED;
    }
}

const GArray *march_day(March *march, Force *forces, int count, Day day, guint64 seed,
                        const Weather *weather)
{
    march->day = day;
    march->seed = seed;
    g_array_set_size(march->contacts, 0);
    Mover *movers = (Mover *)g_array_set_size(march->movers, count + 1)->data, *end = movers;
    for (int i = 0; i < count; i++)
        if (force_stands(&forces[i]))
            wake(march, end++, &forces[i], weather);
    for (Mover *mover = movers; mover < end; mover++)
        truce_review(mover, 0);
    for (Mover *mover = movers; mover < end; mover++) {
        decide(march, mover);
        if (mover->site->contested && !mover->force->engaged)
            mover_schedule(march, mover, STEP_LOOK, 0);
        else if (mover->eager)
            mover_schedule(march, mover, STEP_SET_OFF, 0);
    }

    for (HeapEntry next; heap_pop(&march->steps, &next);)
        if (movers[next.item].due == next.key)
            take_step(march, &movers[next.item]);

    for (Mover *mover = movers; mover < end; mover++)
        make_camp(march, mover);
    for (Mover *mover = movers; mover < end; mover++)
        truce_review(mover, 1);
    for (Mover *mover = movers; mover < end; mover++)
        *mover->site = (Site){0};
    return march->contacts;
}
