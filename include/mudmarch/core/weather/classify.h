/* Which condition a day's measures make, and whether given values can all be true at once. */
#pragma once

#include "mudmarch/core/weather/figures.h"
#include "mudmarch/core/weather/weather.h"

Condition classify(const Figures *figures, int tmax, int tmin, int precip);
WindClass classify_wind(const Figures *figures, int wind);

/* Both ends are included. */
typedef struct {
    int low, high;
} Span;

/* What `condition` allows of the precipitation, of the high, and of the high plus the low. */
Span precip_span(const Figures *figures, Condition condition);
Span tmax_span(const Figures *figures, Condition condition);
Span temperature_sum_span(const Figures *figures, Condition condition);

/* Why no day can be as `given` says, or NULL if one can. */
const char *given_contradiction(const Figures *figures, const Given *given);

/* All of `over`, and as much of `under` as agrees with it. */
Given given_overlay(const Figures *figures, const Given *over, const Given *under);

/* A pin for a day that is already `played`, filled out with the measures that it does not touch.
 * Rolling those again could change them, if the rules have changed since. `record` may be NULL. */
Given given_over_played_day(const Figures *figures, const Given *pin, const Weather *played,
                            const Given *record);
