/* The inside of a day's march, shared by march.c, stride.c and contact.c.
 *
 * A day runs from time 0 to time 1. Each force has one next step, kept in a heap, and is only ever
 * compared with those in its own region or on its own route. */
#pragma once

#include <math.h>

#include "mudmarch/core/dice.h"
#include "mudmarch/core/heap.h"
#include "mudmarch/core/march.h"

/* In metres: near enough to have arrived, or met. It absorbs the rounding of miles. */
enum { NEAR_ENOUGH = 10 };

/* At any one moment all stop, then all look, and only then does any set off. So none slips past an
 * enemy that arrives at that same moment. */
typedef enum { STEP_STOP, STEP_LOOK, STEP_SET_OFF, STEP_COUNT } Step;

typedef struct Mover Mover;

/* A region or a route. */
typedef struct {
    Mover *first;
    Mover *old_battle; /* one force from each that is still open here from an earlier day */
    bool contested;    /* more than one camp has been here since it was last empty */
} Site;

struct Mover {
    Force *force;
    Order *order; /* the march that it is on, or NULL */
    Going going;
    bool eager; /* it will set off, once it has looked round */
    bool attacking;
    bool anchor; /* it stands for its whole battle, for others to run into */

    Site *site;
    Mover *before, *after; /* in its site */
    const Route *route;    /* NULL in a region */

    /* It was `along` its route at the time `since`, and goes on at `speed` until `limit`. */
    double along, since, speed;
    int limit;
    int limit_event; /* what stops it there, if that is short of the end */
    double marched;

    /* Its latest stretch, which tells which way it came into a contact. */
    int came_from;
    double last_speed;

    gint64 due; /* its next step's key in the heap, or -1 */
    double due_time;
};

struct March {
    const MovementRules *rules;
    const Routes *routes;
    Wayfinder *wayfinder;
    Site *sites; /* each region, and then each route */
    GArray *movers;
    GArray *contacts;
    Heap steps;
    Day day;
    guint64 seed;
};

static inline Site *route_site(const March *march, const Route *route)
{
    return &march->sites[march->routes->region_count + (route - march->routes->items)];
}

/* Moments closer than this are the same moment. */
static inline gint64 tick_of(double time)
{
    return (gint64)(time * 1e7 + 0.5);
}

/* Rounds down, but not for the want of a millimetre lost in arithmetic. */
static inline int whole_metres(double distance)
{
    return (int)floor(distance + 1e-3);
}

/* Along a route, velocities and marks are measured from its `from` end. */
static inline double mover_velocity(const Mover *mover)
{
    bool forward = mover->route && mover->force->location.region == mover->route->from;
    return forward ? mover->speed : -mover->speed;
}

static inline double mover_along(const Mover *mover, double now)
{
    return mover->along + mover->speed * (now - mover->since);
}

/* Moves it to the site of its force's location. */
void mover_enter(March *march, Mover *mover);

/* Marks the site of a force that is in an open battle at dawn. It takes no other part in the day.
 */
void mover_mark_old_battle(March *march, Mover *mover);

/* Ends its stretch at `along`. */
void mover_halt(Mover *mover, double along, double now);

/* Gives it its next step, unless it already has an earlier one. */
void mover_schedule(March *march, Mover *mover, Step step, double time);

/* Takes the step that is due, and schedules the next. */
void mover_take_step(March *march, Mover *mover);

/* Rolls for one of `faces`: once a day for each purpose, however often it is asked. */
bool mover_befalls(const March *march, const Mover *mover, DicePurpose purpose, int faces);

/* Ticks off the region that it is in, and with the last stop, the order. */
void mover_tick_off_stops(Mover *mover);

/* Where it heads next, or NOWHERE. It keeps to the way that was read back while it can. */
int mover_next_region(March *march, const Mover *mover);

/* Opens or joins a battle if there is an enemy where it is. */
void contact_look(March *march, Mover *mover, double now);

/* Schedules a look for when it would next meet an enemy on its route. */
void contact_foresee(March *march, Mover *mover, double now);

/* How far ahead of `from` a battle of an earlier day lies, on `route` or at its far end; or
 * INFINITY. */
double contact_old_battle_ahead(const March *march, const Route *route, Location from);

/* Ends its truce if no enemy that it has fought is still with it. */
void truce_review(Mover *mover, double now);

/* Whether heading for `region` would take it through an enemy that it has fought. */
bool truce_bars(const Mover *mover, int region);
