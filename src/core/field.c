#include "mudmarch/core/field.h"

#include <math.h>

#define EARTH_RADIUS_KM 6371.0

Point point_at(double latitude, double longitude)
{
    double north = latitude * G_PI / 180, east = longitude * G_PI / 180;
    return (Point){EARTH_RADIUS_KM * cos(north) * cos(east),
                   EARTH_RADIUS_KM * cos(north) * sin(east), EARTH_RADIUS_KM * sin(north)};
}

double point_distance_km(Point a, Point b)
{
    double chord = hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z);
    return 2 * EARTH_RADIUS_KM * asin(MIN(1, chord / (2 * EARTH_RADIUS_KM)));
}

/* A wave with a uniform phase and this amplitude is normal at every point (it is the Box-Muller
 * transform), so their sum is too. One short wave gives local showers; the rest, whole systems. */
RandomField field_roll(const Figures *figures, Dice *dice)
{
    RandomField field;
    for (int i = 0; i < FIELD_WAVES; i++) {
        double km = i == 0 ? figures->near_km : figures->far_km;
        field.waves[i].direction.x = normal_at_share(dice_share(dice)) / km;
        field.waves[i].direction.y = normal_at_share(dice_share(dice)) / km;
        field.waves[i].direction.z = normal_at_share(dice_share(dice)) / km;
        field.waves[i].phase = 2 * G_PI * dice_share(dice);
        field.waves[i].amplitude = sqrt(-2 * log(dice_share(dice)) / FIELD_WAVES);
    }
    return field;
}

double field_share(const RandomField *field, Point point)
{
    double height = 0;
    for (int i = 0; i < FIELD_WAVES; i++) {
        Point along = field->waves[i].direction;
        double angle = along.x * point.x + along.y * point.y + along.z * point.z;
        height += field->waves[i].amplitude * cos(angle + field->waves[i].phase);
    }
    return normal_share_below(height);
}
