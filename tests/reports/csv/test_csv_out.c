#include "testing.h"

#include "mudmarch/reports/csv/csv_out.h"

/* What `write` puts in a file, for the caller to g_free. */
static char *written(Calendar calendar, void (*write)(CsvOut *out))
{
    FILE *file = tmpfile();
    CsvOut *out = csv_out_new(file, UNITS_METRIC, calendar);
    write(out);
    csv_out_free(out);
    size_t size = ftell(file);
    char *text = g_malloc0(size + 1);
    rewind(file);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

/* From 105 BC, through the turn of the era and a century's end that only one calendar leaps. */
enum { FIRST_DAY = 1683000, DAYS = 80 * 1000 };

static void write_days(CsvOut *out)
{
    for (Day day = FIRST_DAY; day < FIRST_DAY + DAYS; day++)
        csv_out_date(out, day);
}

TEST(a_run_of_days_is_spelled_as_each_would_be_alone)
{
    for (Calendar calendar = CALENDAR_JULIAN; calendar <= CALENDAR_GREGORIAN; calendar++) {
        g_autoptr(GString) expected = g_string_new(date_text(calendar, FIRST_DAY).text);
        for (Day day = FIRST_DAY + 1; day < FIRST_DAY + DAYS; day++)
            g_string_append_printf(expected, ",%s", date_text(calendar, day).text);
        g_autofree char *text = written(calendar, write_days);
        assert_true(g_str_equal(text, expected->str));
    }
}

static void write_awkward_cells(CsvOut *out)
{
    csv_out_text(out, "=1+1");
    csv_out_text(out, "a 6\" gun; rifled");
    csv_out_measure(out, QUANTITY_TEMPERATURE, -5);
    csv_out_measure(out, QUANTITY_TEMPERATURE, UNKNOWN);
    csv_out_end_row(out);
}

TEST(text_stays_text_and_the_unknown_stays_empty)
{
    g_autofree char *text = written(CALENDAR_GREGORIAN, write_awkward_cells);
    assert_string_equal(text, "'=1+1,\"a 6\"\" gun; rifled\",-0.5,\r\n");
}

RUN_TESTS()
