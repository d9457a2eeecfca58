/* What every cmocka test includes. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <math.h>
#include <string.h>

/* Each test lists itself before main starts, so that none can be left out. */
static inline GArray *all_tests(void)
{
    static GArray *tests;
    return tests ? tests : (tests = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest)));
}

#define TEST(name)                                                                                 \
    static void name(void **fixture);                                                              \
    __attribute__((constructor)) static void list_##name(void)                                     \
    {                                                                                              \
        g_array_append_vals(all_tests(), &(struct CMUnitTest)cmocka_unit_test(name), 1);           \
    }                                                                                              \
    static void name(void **fixture G_GNUC_UNUSED)

#define RUN_TESTS()                                                                                \
    int main(void)                                                                                 \
    {                                                                                              \
        return _cmocka_run_group_tests("tests", (struct CMUnitTest *)all_tests()->data,            \
                                       all_tests()->len, NULL, NULL);                              \
    }

#define assert_near(value, expected, tolerance)                                                    \
    assert_near_at(value, expected, tolerance, #value, __FILE__, __LINE__)

#define assert_contains(text, part) assert_contains_at(text, part, __FILE__, __LINE__)

static inline void assert_near_at(double value, double expected, double tolerance, const char *what,
                                  const char *file, int line)
{
    if (!(fabs(value - expected) <= tolerance)) {
        print_error("%s is %g, not %g within %g\n", what, value, expected, tolerance);
        _fail(file, line);
    }
}

static inline void assert_contains_at(const char *text, const char *part, const char *file,
                                      int line)
{
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in:\n%s\n", part, text ? text : "(nothing)");
        _fail(file, line);
    }
}
