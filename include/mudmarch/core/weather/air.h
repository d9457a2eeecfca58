/* A day's wind, fog and cloud, rolled to fit its sky. */
#pragma once

#include "mudmarch/core/weather/weather_rules.h"

typedef struct {
    double wind;       /* standard normal */
    double fog, cloud; /* uniform from 0 to 1 */
} AirDice;

/* Sets them in `day`, whose condition, source, temperatures and precipitation are set. A fair sky
 * that is given takes away any fall that was not. */
void air_roll(Weather *day, const ClimateMonth *month, bool desert, const Given *given,
              AirDice dice);
