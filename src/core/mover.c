#include "mover.h"

void mover_enter(March *march, Mover *mover)
{
    const Routes *routes = march->routes;
    Location at = mover->force->location;
    mover_leave(mover);
    mover->route = location_on_route(at) ? routes_between(routes, at.region, at.toward) : NULL;
    mover->along = at.along;

    Site *site = &march->sites[mover->route ? routes->region_count + (mover->route - routes->items)
                                            : at.region];
    if (site->first) {
        site->contested |= site->first->force->camp != mover->force->camp;
        site->first->before = mover;
    }
    site->old_battle |= mover->pinned;
    mover->site = site;
    mover->before = NULL;
    mover->after = site->first;
    site->first = mover;
}

void mover_leave(Mover *mover)
{
    Site *site = g_steal_pointer(&mover->site);
    if (!site)
        return;
    *(mover->before ? &mover->before->after : &site->first) = mover->after;
    if (mover->after)
        mover->after->before = mover->before;
    if (!site->first)
        *site = (Site){0};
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
