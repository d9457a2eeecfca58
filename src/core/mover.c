#include "mover.h"

static void leave_site(Mover *mover)
{
    Site *site = mover->site;
    if (!site)
        return;
    *(mover->before ? &mover->before->after : &site->first) = mover->after;
    if (mover->after)
        mover->after->before = mover->before;
    site->contested &= site->first != NULL;
}

static Site *find_site(March *march, Mover *mover)
{
    const Routes *routes = march->routes;
    Location at = mover->force->location;
    mover->route = location_on_route(at) ? routes_between(routes, at.region, at.toward) : NULL;
    mover->along = at.along;
    mover->site = mover->route ? route_site(march, mover->route) : &march->sites[at.region];
    return mover->site;
}

void mover_enter(March *march, Mover *mover)
{
    leave_site(mover);
    Site *site = find_site(march, mover);
    if (site->first) {
        site->contested |= site->first->force->camp != mover->force->camp;
        site->first->before = mover;
    }
    mover->before = NULL;
    mover->after = site->first;
    site->first = mover;
}

void mover_mark_old_battle(March *march, Mover *mover)
{
    Mover **link = &find_site(march, mover)->old_battle;
    while (*link && (*link)->force->battle_id != mover->force->battle_id)
        link = &(*link)->after;
    if (!*link)
        *link = mover;
}

void mover_halt(Mover *mover, double along, double now)
{
    if (mover->speed > 0) {
        mover->marched += along - mover->along;
        mover->since = now;
        mover->speed = 0;
    }
    mover->along = along;
}

void mover_schedule(March *march, Mover *mover, Step step, double time)
{
    gint64 key = tick_of(time) * STEP_COUNT + step;
    if (mover->due >= 0 && mover->due <= key)
        return;
    mover->due = key;
    mover->due_time = time;
    heap_push(&march->steps, key, (int)(mover - (Mover *)march->movers->data));
}
