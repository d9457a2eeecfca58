#include "mudmarch/core/weather/day_dice.h"

#include <math.h>

#define LAYERS(...)                                                                                \
    (const Layer[])                                                                                \
    {                                                                                              \
        __VA_ARGS__,                                                                               \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }

enum { SEASON_FADE_DAYS = 90, WEEKS_FADE_DAYS = 11 };

static const Layer LASTING[] = {
    {LAYER_FADING, 0.6, 1500, SEASON_FADE_DAYS}, {LAYER_FADING, 0.4, 1200, WEEKS_FADE_DAYS}, {0}};
static const Layer SPELLS[] = {
    {LAYER_FADING, 0.12, 1200, SEASON_FADE_DAYS}, {LAYER_FADING, 0.88, 1200, WEEKS_FADE_DAYS}, {0}};

/* The shares and sizes were chosen to match German stations' correlations: see docs/world.md. */
static void roll_fields(RandomField *fields, const World *world, Day day)
{
    double near = world->rules->figures.near_km, far = world->rules->figures.far_km;
    const Layer *const layers[ROLL_COUNT] = {
        [ROLL_FRONT] = LAYERS({LAYER_DAILY, 1, 3 * far}),
        [ROLL_WETNESS] = LAYERS({LAYER_DRIFTING, 0.3, far, 14}, {LAYER_DRIFTING, 0.26, far, 20},
                                {LAYER_DAILY, 0.2, 3 * far}, {LAYER_DAILY, 0.24, 1.2 * near}),
        [ROLL_WARMTH] = LAYERS({LAYER_DRIFTING, 0.9, 1.2 * far, 7}, {LAYER_DAILY, 0.1, 1.5 * near}),
        [ROLL_RANGE] = LAYERS({LAYER_DAILY, 1, far / 3}),
        [ROLL_AMOUNT] = LAYERS({LAYER_DAILY, 1, near}),
        [ROLL_WIND] = LAYERS({LAYER_DRIFTING, 0.85, far, 8}, {LAYER_DAILY, 0.15, near}),
        [ROLL_VEER] = LAYERS({LAYER_FADING, 1, far, 2}),
        [ROLL_FOG] = LAYERS({LAYER_DAILY, 1, near}),
        [ROLL_CLOUD] = LAYERS({LAYER_DAILY, 1, far / 2}),
        [ROLL_LASTING] = LASTING,
        [ROLL_SPELL] = SPELLS,
        [ROLL_PHASE] = LAYERS({LAYER_DAILY, 1, 8 * far}),
        [ROLL_FROM_WEST] = LAYERS({LAYER_FADING, 1, far, 3}),
    };
    for (DayRoll roll = 0; roll < ROLL_COUNT; roll++)
        random_field_roll(&fields[roll], layers[roll], world->seed, roll, day);
}

void shared_day_prepare(SharedDay *shared, const World *world, Day day, bool with_fields)
{
    shared->day = day;
    shared->today = year_point(world->calendar, day);
    shared->yesterday = year_point(world->calendar, day - 1);
    for (int i = 0; i < SLOW_LAYERS; i++)
        shared->fades[i] = fade_on(day, LASTING[i].days);
    if (with_fields)
        roll_fields(shared->fields, world, day);
}

/* What the slow fields would give, from the place's own dice. */
static void roll_slow_alone(DayDice *rolls, guint64 seed)
{
    for (int i = 0; i < SLOW_LAYERS; i++)
        for (int ahead = 0; ahead <= 1; ahead++) {
            const Fade *fade = &rolls->shared->fades[i];
            Dice dice =
                dice_for(seed, DICE_LASTING, fade->generation + ahead, rolls->place->key + i);
            rolls->lasting += sqrt(LASTING[i].share) * fade->weights[ahead] * dice_normal(&dice);
            rolls->spell += sqrt(SPELLS[i].share) * fade->weights[ahead] * dice_normal(&dice);
        }
}

/* Always all of them and in this order, so that pinning one measure never shifts another. */
DayDice day_dice(const World *world, const Place *place, const SharedDay *shared)
{
    DayDice rolls = {place, shared};
    if (place->shares_dice) {
        rolls.lasting = day_normal(&rolls, ROLL_LASTING);
        rolls.spell = day_normal(&rolls, ROLL_SPELL);
        return rolls;
    }
    Dice dice = dice_for(world->seed, DICE_WEATHER, shared->day, place->key);
    for (DayRoll roll = 0; roll < OWN_ROLLS; roll++)
        rolls.own[roll] = dice_share(&dice);
    if (place->has_hard_years)
        roll_slow_alone(&rolls, world->seed);
    return rolls;
}

double day_share(const DayDice *dice, DayRoll roll)
{
    return dice->place->shares_dice ? normal_share_below(day_normal(dice, roll)) : dice->own[roll];
}

double day_normal(const DayDice *dice, DayRoll roll)
{
    if (dice->place->shares_dice)
        return random_field_at(&dice->shared->fields[roll], &dice->place->point);
    return normal_at_share(dice->own[roll]);
}

double day_wetness(const DayDice *dice, double lean)
{
    if (lean == 0)
        return day_share(dice, ROLL_WETNESS);
    return normal_share_below(sqrt(1 - lean * lean) * day_normal(dice, ROLL_WETNESS) +
                              lean * dice->spell);
}

double lasting_variance_left(double days)
{
    return fading_variance_left(LASTING, days);
}
