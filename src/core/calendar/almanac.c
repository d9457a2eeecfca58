/* The low-precision series of Meeus, "Astronomical Algorithms", chapters 12, 25 and 48. Angles are
 * in degrees. */
#include "mudmarch/core/calendar/almanac.h"

#include <math.h>

#define RADIANS (G_PI / 180)
#define SUNRISE_ALTITUDE (-0.833) /* refraction, and the sun's own width */
#define TWILIGHT_ALTITUDE (-6.0)

static double sine(double angle)
{
    return sin(angle * RADIANS);
}

static double cosine(double angle)
{
    return cos(angle * RADIANS);
}

static double centuries_from_2000(double julian_date)
{
    return (julian_date - 2451545) / 36525;
}

/* The same by an even clock. The Earth's turning has slowed, by 20 hours in all since
 * 3000 BC, which would otherwise move the moon most of a day. */
static double centuries_at(double julian_date)
{
    double centuries = centuries_from_2000(julian_date), from_1820 = centuries + 1.8;
    return centuries + (32 * from_1820 * from_1820 - 20) / 86400 / 36525;
}

static double sun_anomaly(double t)
{
    return 357.52911 + t * (35999.05029 - t * 0.0001537);
}

typedef struct {
    double declination;
    double lead; /* in days, over the mean sun: the equation of time */
} Sun;

static Sun sun_at(double julian_date)
{
    double t = centuries_at(julian_date), anomaly = sun_anomaly(t);
    double mean = 280.46646 + t * (36000.76983 + t * 0.0003032) - 0.00569;
    double longitude = mean + (1.914602 - t * (0.004817 + t * 0.000014)) * sine(anomaly) +
                       (0.019993 - t * 0.000101) * sine(2 * anomaly);
    double tilt = 23.439291 - t * (0.0130042 - t * t * 0.0000005);
    double ascension = atan2(cosine(tilt) * sine(longitude), cosine(longitude)) / RADIANS;
    /* Mean time follows the Earth's turning, not the even clock. */
    double u = centuries_from_2000(julian_date);
    double mean_sun = 280.46061837 + u * (36000.770053608 + u * (0.000387933 - u / 38710000));
    return (Sun){asin(sine(tilt) * sine(longitude)) / RADIANS,
                 remainder(mean_sun - ascension, 360) / 360};
}

typedef struct {
    double noon; /* the Julian date of local mean noon */
    double latitude;
} Observer;

/* `time` is in days from mean noon. */
static bool sun_is_above(Observer observer, double time, double altitude)
{
    Sun sun = sun_at(observer.noon + time);
    return sine(observer.latitude) * sine(sun.declination) + cosine(observer.latitude) *
                                                                 cosine(sun.declination) *
                                                                 cosine(360 * (time + sun.lead)) >
           sine(altitude);
}

/* When the sun passes `altitude` between the times of its highest and its lowest, or NAN. Halving
 * the interval holds up at the edge of the polar day, where the usual formula does not. */
static double crossing(Observer observer, double high, double low, double altitude)
{
    if (!sun_is_above(observer, high, altitude) || sun_is_above(observer, low, altitude))
        return NAN;
    while (fabs(high - low) > 0.2 / MINUTES_A_DAY) {
        double middle = (high + low) / 2;
        *(sun_is_above(observer, middle, altitude) ? &high : &low) = middle;
    }
    return (high + low) / 2;
}

static int clock_minutes(double time)
{
    return isnan(time) ? UNKNOWN : (int)lround((time + 1.5) * MINUTES_A_DAY) % MINUTES_A_DAY;
}

/* How far the moon is east of the sun. */
static double moon_elongation(double julian_date)
{
    double t = centuries_at(julian_date);
    double mean = 297.8501921 + t * (445267.1114034 - t * (0.0018819 - t / 545868));
    double anomaly = 134.9633964 + t * (477198.8675055 + t * (0.0087414 + t / 69699));
    return mean + 6.289 * sine(anomaly) - 2.1 * sine(sun_anomaly(t)) +
           1.274 * sine(2 * mean - anomaly) + 0.658 * sine(2 * mean) + 0.214 * sine(2 * anomaly) +
           0.11 * sine(mean);
}

Almanac almanac_for(Day day, double latitude, double longitude)
{
    Observer observer = {day - longitude / 360, latitude};
    double high = -sun_at(observer.noon).lead, before = high - 0.5, after = high + 0.5;
    double rise = crossing(observer, high, before, SUNRISE_ALTITUDE);
    double set = crossing(observer, high, after, SUNRISE_ALTITUDE);
    double lit_share = (isnan(set) ? after : set) - (isnan(rise) ? before : rise);
    double elongation = moon_elongation(observer.noon);
    return (Almanac){
        .sunrise = clock_minutes(rise),
        .sunset = clock_minutes(set),
        .first_light = clock_minutes(crossing(observer, high, before, TWILIGHT_ALTITUDE)),
        .last_light = clock_minutes(crossing(observer, high, after, TWILIGHT_ALTITUDE)),
        .daylight = sun_is_above(observer, high, SUNRISE_ALTITUDE)
                        ? (int)lround(lit_share * MINUTES_A_DAY)
                        : 0,
        .moon_lit = (1 - cosine(elongation)) / 2,
        .moon_waxing = sine(elongation) > 0};
}

Phrase clock_text(int minutes)
{
    return phrase("%02d:%02d", minutes / 60, minutes % 60);
}

int moon_percent(const Almanac *almanac)
{
    return (int)lround(100 * almanac->moon_lit);
}

Phrase moon_phase(const Almanac *almanac)
{
    int lit = moon_percent(almanac);
    if (lit <= 1 || lit >= 99)
        return phrase(lit <= 1 ? "new" : "full");
    if (lit >= 44 && lit <= 56)
        return phrase("%s quarter", almanac->moon_waxing ? "first" : "last");
    return phrase("%s %s", almanac->moon_waxing ? "waxing" : "waning",
                  lit < 50 ? "crescent" : "gibbous");
}
