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

static const Layer LASTING[] = {{LAYER_FADING, 0.6, 1500, 90}, {LAYER_FADING, 0.4, 1200, 15}, {0}};

static const Layer SPELLS[] = {{LAYER_FADING, 0.15, 1200, 60}, {LAYER_FADING, 0.85, 1200, 9}, {0}};

/* The shares and sizes were chosen to match German stations' correlations: see docs/weather.md. */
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
    if (with_fields)
        roll_fields(shared->fields, world, day);
}

/* Always all of them and in this order, so that pinning one measure never shifts another. */
DayDice day_dice(const World *world, const Place *place, const SharedDay *shared)
{
    DayDice rolls = {place, shared, world->seed};
    Dice dice = dice_for(world->seed, DICE_WEATHER, shared->day, place->key);
    for (DayRoll roll = 0; !place->shares_dice && roll < OWN_ROLLS; roll++)
        rolls.own[roll] = dice_share(&dice);
    if (place->months[shared->today.month]->spell_lean > 0)
        rolls.spell = day_normal(&rolls, ROLL_SPELL);
    return rolls;
}

double day_share(const DayDice *dice, DayRoll roll)
{
    return dice->place->shares_dice || roll >= OWN_ROLLS
               ? normal_share_below(day_normal(dice, roll))
               : dice->own[roll];
}

double day_normal(const DayDice *dice, DayRoll roll)
{
    if (dice->place->shares_dice)
        return random_field_at(&dice->shared->fields[roll], &dice->place->point);
    if (roll < OWN_ROLLS)
        return normal_at_share(dice->own[roll]);
    return fading_roll(roll == ROLL_SPELL ? SPELLS : LASTING, dice->seed, dice->place->key,
                       dice->shared->day);
}

double day_share_in_spells(const DayDice *dice, DayRoll roll, double lean)
{
    if (lean == 0)
        return day_share(dice, roll);
    return normal_share_below(sqrt(1 - lean * lean) * day_normal(dice, roll) + lean * dice->spell);
}

double lasting_variance_left(double days)
{
    return fading_variance_left(LASTING, days);
}
