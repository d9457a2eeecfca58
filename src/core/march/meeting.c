/* When enemies on one route will next meet. A look that finds nobody costs only time, so these take
 * no notice of a force that will have stopped by then. */
#include "mover.h"

/* In metres: a pair that could meet sooner by less than this is not worth a look. */
#define HAIR 1e-6

static bool battle_lies_between(const MarchSite *site, double one, double other)
{
    for (const MarchSite *battle = site->next_battle; battle; battle = battle->next_battle)
        if (battle->mark > MIN(one, other) && battle->mark < MAX(one, other))
            return true;
    return false;
}

/* INFINITY if they do not meet today. */
static double meeting_time(const Mover *one, const Mover *other, double now)
{
    if (!movers_would_clash(one, other))
        return INFINITY;
    double mark = mover_mark(one, now), ahead = mover_mark(other, now) - mark, gap = fabs(ahead);
    double closing = (mover_velocity(one) - mover_velocity(other)) * (ahead < 0 ? -1 : 1);
    if (gap <= reach_at(now))
        return now;
    if (now >= 1 || gap > closing * (1 - now) + NEAR_ENOUGH ||
        battle_lies_between(one->site, mark, mark + ahead))
        return INFINITY;
    return closing > 0 ? MIN(now + gap / closing, 1) : 1;
}

static void schedule_look(March *march, MarchSite *site, double time)
{
    if (time <= 1)
        site_schedule(march, site, STEP_LOOK_ALONG, time);
}

/* Tries only the strangers beyond its spot that are near enough to be met before `soonest`, given
 * the least velocity among them. */
static double sooner_meeting(const Mover *mover, Mover **end, double least_velocity, double now,
                             double soonest)
{
    double closing = mover_velocity(mover) - least_velocity;
    for (Mover **next = mover->occupancy.end; next < end;) {
        const Mover *other = *next;
        double range =
            soonest <= 1 ? closing * (soonest - now) - HAIR : closing * (1 - now) + NEAR_ENOUGH;
        if (other->mark - mover->mark > range ||
            battle_lies_between(mover->site, mover->mark, other->mark))
            break;
        soonest = MIN(soonest, meeting_time(mover, other, now));
        next = other->force->camp == mover->force->camp ? other->next_stranger : next + 1;
    }
    return soonest;
}

/* Working back down the line takes each front rank first, and its meeting rules out the rest. */
void meeting_foresee(March *march, MarchSite *site, double now)
{
    if (!site->contested || now >= 1)
        return;
    Mover **first = (Mover **)march->line->pdata, **end = first + march->line->len;
    double soonest = INFINITY, least_velocity = INFINITY;
    for (Mover **next = end; next > first; next--) {
        Mover *mover = next[-1];
        bool with_ally = next < end && (*next)->force->camp == mover->force->camp;
        mover->next_stranger = with_ally ? (*next)->next_stranger : next;
        soonest = sooner_meeting(mover, end, least_velocity, now, soonest);
        least_velocity = MIN(least_velocity, mover_velocity(mover));
    }
    schedule_look(march, site, soonest);
}

/* When several change at one moment, as all do at dawn, one look serves for them all. */
void meeting_foresee_for(March *march, const Mover *mover, double now)
{
    MarchSite *site = mover->site;
    if (!site->contested)
        return;
    double soonest = tick_of(site->changed_at) == tick_of(now) ? now : INFINITY;
    for (const Mover *other = site->first; other && soonest > now; other = other->after)
        soonest = MIN(soonest, meeting_time(mover, other, now));
    site->changed_at = now;
    schedule_look(march, site, soonest);
}
