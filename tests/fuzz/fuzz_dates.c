/* A date on each line. Any that is accepted must read back the same from the way that we print it.
 */
#include "fuzz.h"
#include "mudmarch/core/calendar/date_parse.h"

static void try_date(const char *text, DateOrder order, Calendar calendar)
{
    GError *error = NULL;
    Day day = 0, again = 0;
    if (!accounted_for(day_parse(text, order, calendar, &day, &error), &error))
        return;
    g_assert_true(day >= EARLIEST_DAY && day <= calendar_last_day(calendar));
    g_assert_true(day_parse(weekday_date_text(calendar, day).text, order, calendar, &again, NULL));
    g_assert_cmpint(again, ==, day);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autofree char *text = g_strndup((const char *)bytes, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        try_date(*line, date_order_shown(*line), CALENDAR_GREGORIAN);
        try_date(*line, ORDER_DMY, CALENDAR_JULIAN);
        try_date(*line, ORDER_MDY, CALENDAR_GREGORIAN);
    }
    return 0;
}
