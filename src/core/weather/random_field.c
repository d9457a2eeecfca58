#include "mudmarch/core/weather/random_field.h"

#include <math.h>

enum {
    DRIFT_DAYS = 2 * WAVES_A_SET, /* see drift() */
    AXIS_EAST = 3,
    AXIS_NORTH = 4,
};

/* The trade winds give way to the westerlies between these latitudes. */
#define TRADES_TO 18.0
#define WESTERLIES_FROM 28.0

#define KM_A_TURN_AT_50 25700.0 /* round the Earth */

FieldPoint field_point_at(double latitude, double longitude)
{
    Point point = point_at(latitude, longitude);
    double westerly = CLAMP((fabs(latitude) - TRADES_TO) / (WESTERLIES_FROM - TRADES_TO), 0, 1);
    return (FieldPoint){{(float)point.x, (float)point.y, (float)point.z, (float)(longitude / 360),
                         (float)latitude_km(point)},
                        {1, (float)sqrt(westerly), (float)sqrt(1 - westerly)}};
}

/* For each km of a wave that changes over `km`. */
static float roll_turns(Dice *dice, double km)
{
    return (float)(dice_normal(dice) / (2 * G_PI * km));
}

/* A wave with a uniform phase and this amplitude is normal at every point (it is the Box-Muller
 * transform), so their sum is too. */
static WaveSet *add_waves(RandomField *field, Dice *dice, double share)
{
    WaveSet *set = &field->sets[field->count++];
    *set = (WaveSet){0};
    for (int i = 0; i < WAVES_A_SET; i++) {
        set->phase[i] = (float)dice_share(dice);
        set->amplitude[i] = (float)sqrt(-2 * log(dice_share(dice)) * share / WAVES_A_SET);
    }
    return set;
}

static void stand(RandomField *field, Dice dice, double share, double km)
{
    WaveSet *set = add_waves(field, &dice, share);
    for (int axis = 0; axis < AXIS_EAST; axis++)
        for (int i = 0; i < WAVES_A_SET; i++)
            set->turns[axis][i] = roll_turns(&dice, km);
}

/* The waves turn by 1, 3, 5 and 7 sixteenths a day. Their cosines sum to nothing after any of one
 * to seven days, so for the eight days that they last, one point's rolls are independent and the
 * charts keep their odds. A whole number of each goes round the Earth, so there is no seam. */
static void drift(RandomField *field, Dice dice, const Layer *layer, int age, Belt belt)
{
    WaveSet *set = add_waves(field, &dice, layer->share);
    set->belt = belt;
    for (int i = 0; i < WAVES_A_SET; i++) {
        double turns_a_day = (i + 0.5) / DRIFT_DAYS;
        double round_the_earth = turns_a_day * layer->days * KM_A_TURN_AT_50 / 10000;
        int eastward = (int)(round_the_earth * (0.75 + dice_share(&dice) / 2) + dice_share(&dice));
        set->turns[AXIS_EAST][i] = (float)(belt == BELT_TRADES ? -eastward : eastward);
        set->turns[AXIS_NORTH][i] = roll_turns(&dice, layer->km);
        set->phase[i] -= (float)(turns_a_day * age);
    }
}

/* The squares of the weights add up to 1. */
Fade fade_on(Day day, int days)
{
    double angle = G_PI / 2 * (day % days) / days;
    return (Fade){day / days, {cos(angle), sin(angle)}};
}

void random_field_roll(RandomField *field, const Layer *layers, guint64 seed, int number, Day day)
{
    field->count = 0;
    for (const Layer *layer = layers; layer->share > 0; layer++) {
        int index = (int)(layer - layers);
        guint64 subject = (guint64)(number * MOST_WAVE_SETS + index) * BELT_COUNT;
        if (layer->kind == LAYER_DAILY) {
            stand(field, dice_for(seed, DICE_FIELD, day, subject), layer->share, layer->km);
        } else if (layer->kind == LAYER_DRIFTING) {
            Day staggered = day + index * DRIFT_DAYS / 2; /* so that not all is new at once */
            for (Belt belt = BELT_WESTERLIES; belt < BELT_COUNT; belt++)
                drift(field, dice_for(seed, DICE_FIELD, staggered / DRIFT_DAYS, subject + belt),
                      layer, staggered % DRIFT_DAYS, belt);
        } else {
            Fade fade = fade_on(day, layer->days);
            for (int ahead = 0; ahead <= 1; ahead++)
                stand(field, dice_for(seed, DICE_FIELD, fade.generation + ahead, subject),
                      layer->share * fade.weights[ahead] * fade.weights[ahead], layer->km);
        }
    }
}

/* Good to 0.0001. Unlike cosf, the compiler works out a whole set's at once. */
static float cosine_of_turns(float turns)
{
    float fraction = fabsf(turns - (float)(int)turns);
    float from_quarter = fabsf(fraction - 0.5F) - 0.25F, square = from_quarter * from_quarter;
    return from_quarter * (6.28128F + square * (-41.09527F + square * 73.58551F));
}

double random_field_at(const RandomField *field, const FieldPoint *point)
{
    const float *along = point->along;
    float heights[WAVES_A_SET] = {0};
    for (const WaveSet *set = field->sets; set < field->sets + field->count; set++) {
        float felt = point->in_belt[set->belt];
        if (felt == 0)
            continue;
        for (int i = 0; i < WAVES_A_SET; i++) {
            float turns = set->phase[i] + set->turns[0][i] * along[0] +
                          set->turns[1][i] * along[1] + set->turns[2][i] * along[2] +
                          set->turns[AXIS_EAST][i] * along[AXIS_EAST] +
                          set->turns[AXIS_NORTH][i] * along[AXIS_NORTH];
            heights[i] += felt * set->amplitude[i] * cosine_of_turns(turns);
        }
    }
    return heights[0] + heights[1] + heights[2] + heights[3];
}

double fading_variance_left(const Layer *layers, double days)
{
    double left = 0;
    for (const Layer *layer = layers; layer->share > 0; layer++)
        left += layer->share / hypot(1, days / (16 / (G_PI * G_PI) * layer->days));
    return left;
}
