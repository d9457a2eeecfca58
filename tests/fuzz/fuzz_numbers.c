/* A number on each line. Any that is accepted is in range, and reads back from our own spelling. */
#include <math.h>

#include "fuzz.h"
#include "mudmarch/base/number.h"
#include "mudmarch/core/dice/dice.h"

static void try_number(const char *text, double min, double max)
{
    GError *error = NULL;
    double number = 0, again = 0;
    if (accounted_for(number_parse(text, min, max, &number, &error), &error)) {
        g_assert_true(number >= min && number <= max);
        g_assert_true(number_parse(number_text(number).text, min, max, &again, NULL));
        g_assert_cmpfloat_with_epsilon(again, number, 1e-6 * (1 + fabs(number)));
    }
    int whole = 0;
    if (accounted_for(whole_parse(text, min, max, &whole, &error), &error))
        g_assert_true(whole >= min && whole <= max);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autofree char *text = g_strndup((const char *)bytes, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        try_number(*line, -90, 90);
        try_number(*line, 0, 1e9);
        GError *error = NULL;
        accounted_for(seed_parse(*line, &(guint64){0}, &error), &error);
    }
    return 0;
}
