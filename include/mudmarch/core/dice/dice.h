/* Dice without memory. Each roll is a pure function of the seed, the purpose, a moment and a
 * subject, so nothing that happens elsewhere can shift it. */
#pragma once

#include "mudmarch/base/names.h"

/* The numbers are part of what a seed means: add to the end only. */
typedef enum {
    DICE_WEATHER,
    DICE_FIELD,
    DICE_FUTURE,
    DICE_BATTLE,
    DICE_ROUND,
    DICE_BOARD,
    DICE_BREAKDOWN,
    DICE_FATIGUE,
    DICE_LASTING,
} DicePurpose;

typedef struct {
    guint64 seed, purpose, moment, subject;
    guint64 drawn;
    guint64 block[4];
} Dice;

/* `moment` is a day or a round; `subject` is the key of a place, force or battle. */
Dice dice_for(guint64 seed, DicePurpose purpose, gint64 moment, guint64 subject);

bool seed_parse(const char *text, guint64 *seed, GError **error);

/* The key for something called `name`, in any letter case. */
guint64 dice_key(const char *name);

guint64 dice_bits(Dice *dice);

/* From 1 to `sides`, without bias. */
int dice_roll(Dice *dice, int sides);

/* Uniform, strictly between 0 and 1. */
double dice_share(Dice *dice);

/* Nearly standard normal, and quick: the sum of four dice. */
double dice_normal(Dice *dice);

/* The standard normal distribution: the share of it below `z`, and the inverse of that. */
double normal_share_below(double z);
double normal_at_share(double share);

/* The die on which the weather changes from day to day. */
typedef enum { DIE_D10, DIE_D6 } ChangeDie;
extern const Vocabulary CHANGE_DICE;
