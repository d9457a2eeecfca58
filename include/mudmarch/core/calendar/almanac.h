/* The sun and the moon, for any day and place. */
#pragma once

#include "mudmarch/base/number.h"
#include "mudmarch/core/calendar/date.h"

/* Times are minutes after midnight in local mean time, and UNKNOWN on a day without that event. */
typedef struct {
    int sunrise, sunset;
    int first_light, last_light; /* civil twilight: the sun is 6 degrees down */
    int daylight;    /* minutes: 0 in the polar night, and a whole day in the polar day */
    double moon_lit; /* from 0 to 1, at noon */
    bool moon_waxing;
} Almanac;

enum { MINUTES_A_DAY = 24 * 60 };

Almanac almanac_for(Day day, double latitude, double longitude);

/* "03:46". */
Phrase clock_text(int minutes);

int moon_percent(const Almanac *almanac);

/* "waxing gibbous", "full". */
Phrase moon_phase(const Almanac *almanac);
