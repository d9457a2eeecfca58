#include "mudmarch/core/weather/random_field.h"

#include <math.h>

/* A wave with a uniform phase and this amplitude is normal at every point (it is the Box-Muller
 * transform), so their sum is too. One short wave gives local showers; the rest, whole systems. */
RandomField random_field_roll(const Figures *figures, Dice *dice)
{
    RandomField field;
    for (int i = 0; i < RANDOM_FIELD_WAVES; i++) {
        double km = i == 0 ? figures->near_km : figures->far_km;
        field.waves[i].direction.x = normal_at_share(dice_share(dice)) / km;
        field.waves[i].direction.y = normal_at_share(dice_share(dice)) / km;
        field.waves[i].direction.z = normal_at_share(dice_share(dice)) / km;
        field.waves[i].phase = 2 * G_PI * dice_share(dice);
        field.waves[i].amplitude = sqrt(-2 * log(dice_share(dice)) / RANDOM_FIELD_WAVES);
    }
    return field;
}

double random_field_share(const RandomField *field, Point point)
{
    double height = 0;
    for (int i = 0; i < RANDOM_FIELD_WAVES; i++) {
        Point along = field->waves[i].direction;
        double angle = along.x * point.x + along.y * point.y + along.z * point.z;
        height += field->waves[i].amplitude * cos(angle + field->waves[i].phase);
    }
    return normal_share_below(height);
}
