#include "mudmarch/core/dice/dice.h"

#include <Random123/philox.h>
#include <math.h>
#include <string.h>

#include "mudmarch/base/text.h"

const Vocabulary CHANGE_DICE = VOCABULARY("die", "d10", "d6");

Dice dice_for(guint64 seed, DicePurpose purpose, gint64 moment, guint64 subject)
{
    return (Dice){.seed = seed, .purpose = purpose, .moment = (guint64)moment, .subject = subject};
}

bool seed_parse(const char *text, guint64 *seed, GError **error)
{
    gint64 negative;
    if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL))
        return true;
    if (!g_ascii_string_to_signed(text, 10, G_MININT64, 0, &negative, NULL))
        return refuse(error, "\"%s\" is not a seed. Give a whole number of up to 19 digits", text);
    *seed = (guint64)negative;
    return true;
}

/* FNV-1a. GLib's own hashes are shorter, and free to change between releases. */
guint64 dice_key(const char *name)
{
    g_autofree char *folded = name_fold(name);
    guint64 key = 0xcbf29ce484222325;
    for (const char *at = folded; *at; at++)
        key = (key ^ (guchar)*at) * 0x100000001b3;
    return key;
}

guint64 dice_bits(Dice *dice)
{
    guint64 slot = dice->drawn++ % G_N_ELEMENTS(dice->block);
    if (slot == 0) {
        philox4x64_ctr_t counter = {{dice->moment, dice->subject, dice->drawn, 0}};
        philox4x64_key_t key = {{dice->seed, dice->purpose}};
        philox4x64_ctr_t block = philox4x64(counter, key);
        memcpy(dice->block, block.v, sizeof dice->block);
    }
    return dice->block[slot];
}

int dice_roll(Dice *dice, int sides)
{
    guint64 fair_limit = G_MAXUINT64 - G_MAXUINT64 % (guint64)sides;
    guint64 bits = dice_bits(dice);
    while (bits >= fair_limit)
        bits = dice_bits(dice);
    return (int)(bits % (guint64)sides) + 1;
}

double dice_share(Dice *dice)
{
    return ((double)(gint64)(dice_bits(dice) >> 12) + 0.5) * 0x1p-52;
}

double dice_normal(Dice *dice)
{
    guint64 bits = dice_bits(dice);
    guint64 sum = (bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48);
    return ((double)sum / 0xffff - 2) * sqrt(3);
}

double normal_share_below(double z)
{
    return 0.5 * erfc(-z / G_SQRT2);
}

/* Abramowitz and Stegun's formula 26.2.23, which is good to 0.00045. */
double normal_at_share(double share)
{
    double tail = CLAMP(MIN(share, 1 - share), 1e-12, 0.5);
    double t = sqrt(-2 * log(tail));
    double z = t - (2.515517 + t * (0.802853 + t * 0.010328)) /
                       (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
    return share < 0.5 ? -z : z;
}
