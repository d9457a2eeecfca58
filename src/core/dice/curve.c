#include "mudmarch/core/dice/curve.h"

#include <math.h>

#include "mudmarch/base/number.h"
#include "mudmarch/base/text.h"
#include "mudmarch/core/dice/dice.h"

#define LAST_ROLL 3.0
#define FARTHEST_ROLL 4.0
#define LARGEST_VALUE 2000

double curve_roll_of(int index, int count)
{
    return LAST_ROLL * (2.0 * index / (count - 1) - 1);
}

double curve_at(const Curve *curve, double roll)
{
    double along =
        (CLAMP(roll, -FARTHEST_ROLL, FARTHEST_ROLL) / LAST_ROLL + 1) / 2 * (curve->count - 1);
    int at = CLAMP((int)along, 0, curve->count - 2);
    return curve->values[at] + (along - at) * (curve->values[at + 1] - curve->values[at]);
}

double curve_roll_for(const Curve *curve, double value)
{
    int at = 0;
    while (at < curve->count - 2 && curve->values[at + 1] < value)
        at++;
    double rise = MAX(curve->values[at + 1] - curve->values[at], 1e-9);
    double along = at + (value - curve->values[at]) / rise;
    double roll = LAST_ROLL * (2 * along / (curve->count - 1) - 1);
    return CLAMP(roll, -FARTHEST_ROLL, FARTHEST_ROLL);
}

double curve_share_above(const Curve *curve, double value)
{
    return normal_share_below(-curve_roll_for(curve, value));
}

bool curve_rises(const Curve *curve)
{
    for (int i = 1; i < curve->count; i++)
        if (curve->values[i] < curve->values[i - 1])
            return false;
    return true;
}

bool curve_parse(const char *text, Curve *curve)
{
    for (curve->count = 0; *text && curve->count < MOST_CURVE_VALUES; curve->count++) {
        char *end;
        double value = g_ascii_strtod(text, &end);
        if (end == text || !(fabs(value) <= LARGEST_VALUE))
            return false;
        curve->values[curve->count] = (float)value;
        text = end;
    }
    return !*text && curve->count >= 2;
}

char *curve_text(const Curve *curve)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < curve->count; i++)
        list_append(text, " ", number_text((double)lround(100.0 * curve->values[i]) / 100).text);
    return g_string_free(text, FALSE);
}
