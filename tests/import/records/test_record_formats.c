/* The format tables are compiled in and trusted, so a slip in them has to be caught here. */
#include "testing.h"

#include "import/records/record_formats.h"
#include "import/records/record_units.h"
#include "mudmarch/import/table/sheet_reader.h"

static Sheet *shipped(const SheetSpec *spec)
{
    g_auto(Problems) problems = {0};
    Sheet *sheet = sheet_new(spec);
    assert_true(sheet_read_shipped(sheet, "formats", &problems));
    assert_int_equal(problems.count, 0);
    assert_true(sheet_count(sheet) > 10);
    return sheet;
}

static void assert_compiles(const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    if (!regex)
        fail_msg("%s does not compile", pattern);
}

TEST(every_signature_compiles)
{
    const SheetSpec spec = {"formats", NULL, FIELDS({"format"}, {"headings"}, {"signature"})};
    g_autoptr(Sheet) formats = shipped(&spec);
    for (int i = 0; i < sheet_count(formats); i++) {
        assert_compiles(form_text_or(sheet_row(formats, i), "headings", ""));
        assert_compiles(form_text_or(sheet_row(formats, i), "signature", ""));
    }
}

static void assert_units_fit(const Form *rule)
{
    static const char *const CELLS[] = {"unit", "metric", "imperial"};
    for (size_t i = 0; i < G_N_ELEMENTS(CELLS); i++) {
        const char *unit = form_text(rule, CELLS[i]);
        if (unit && (rule_role(rule) >= ROLE_DATE ||
                     !record_unit_find(unit, (Observed)rule_role(rule), &(RecordUnit){0})))
            fail_msg("line %d: %s is no unit of that", rule->origin.line, unit);
    }
}

TEST(every_column_has_sound_units_and_patterns)
{
    const SheetSpec spec = {"columns", NULL,
                            FIELDS({"role", FIELD_CHOICE, .choices = &ROLES}, {"unit"}, {"metric"},
                                   {"imperial"}, {"flag"}, {"failed"}, {"note"})};
    g_autoptr(Sheet) columns = shipped(&spec);
    for (int i = 0; i < sheet_count(columns); i++) {
        const Form *rule = sheet_row(columns, i);
        assert_units_fit(rule);
        assert_int_equal(form_has(rule, "flag"), form_has(rule, "failed"));
        assert_compiles(form_text_or(rule, "failed", ""));
        assert_compiles(form_text_or(rule, "note", ""));
    }
}

static double tenths_of(double value, const char *spelling, Observed measure)
{
    RecordUnit unit;
    assert_true(record_unit_find(spelling, measure, &unit));
    return (value - unit.zero) * unit.scale;
}

TEST(units_convert_by_their_definitions)
{
    assert_near(tenths_of(-40, "deg F", OBSERVED_TMIN), -400, 1e-6);
    assert_near(tenths_of(1, "in", OBSERVED_PRECIP), 254, 1e-6);
    assert_near(tenths_of(1, "cm", OBSERVED_PRECIP), 100, 1e-6);
    assert_near(tenths_of(1, "in", OBSERVED_SNOW), 25.4, 1e-6);
    assert_near(tenths_of(1, "m", OBSERVED_SNOW), 1000, 1e-6);
    assert_near(tenths_of(1, "ft", OBSERVED_SNOW), 304.8, 1e-6);
    assert_near(tenths_of(1, "kn", OBSERVED_WIND), 18.52, 1e-6);
    assert_near(tenths_of(1, "mp/h", OBSERVED_WIND), 16.09344, 1e-6);
    assert_false(record_unit_find("mm", OBSERVED_TMAX, &(RecordUnit){0}));
}

RUN_TESTS()
