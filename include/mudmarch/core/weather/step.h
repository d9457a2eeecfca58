/* One day in one region. Rolled, pinned, replayed and forecast weather all come through here. */
#pragma once

#include "mudmarch/core/weather/day_dice.h"

/* A recorded day with neither a temperature nor precipitation is rolled whole. */
bool record_tells_of_the_sky(const Given *record);

/* SOURCE_RECORD, or SOURCE_MIXED if a temperature or the precipitation must be rolled. */
Source source_of_record(const Given *record);

/* `yesterday`, `pin` and `record` may each be NULL. */
Weather weather_step(const World *world, const Place *place, const SharedDay *shared,
                     const Weather *yesterday, const Given *pin, const Given *record);
