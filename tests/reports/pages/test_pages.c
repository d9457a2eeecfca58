#include "mudmarch/reports/pages/page.h"
#include "testing.h"

TEST(every_argument_is_escaped_whatever_the_format)
{
    g_autoptr(Markup) quick = markup_new(), general = markup_new();
    markup_put(quick, "<b id=\"%s\">%d %s</b>", "a\"b'", G_MININT, "é<i>&\001%s");
    markup_put(general, "<b id=\"%.9s\">%i %s</b>", "a\"b'", G_MININT, "é<i>&\001%s");
    const char *expected = "<b id=\"a&quot;b&apos;\">-2147483648 é&lt;i&gt;&amp;&#x1;%s</b>";
    assert_string_equal(markup_text(quick), expected);
    assert_string_equal(markup_text(general), expected);
}

TEST(a_file_name_keeps_only_what_is_safe_of_a_name)
{
    static const char *const CASES[][2] = {
        {"St. Vith", "region-7-st-vith.html"},
        {"Liège", "region-7-liege.html"},
        {"../../etc/passwd", "region-7-etc-passwd.html"},
        {"Москва", "region-7.html"},
        {"a b c d e f g h i j k l m n o p q r s", "region-7-a-b-c-d-e-f-g-h-i-j-k-l-m-n-o-p.html"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Phrase file = region_file(&(Region){7, CASES[i][0]});
        assert_string_equal(file.text, CASES[i][1]);
        Address address;
        assert_true(address_parse(file.text, &address));
        assert_int_equal(address.kind, PAGE_REGION);
        assert_int_equal(address.number, 7);
    }
}

TEST(a_side_named_by_a_number_does_not_confuse_its_dispatch)
{
    Address address;
    assert_true(address_parse(dispatch_file(&(Side){2, "1 - 3"}, 40).text, &address));
    assert_int_equal(address.number, 2);
    assert_int_equal(address.second, 40);
}

TEST(other_names_are_no_page)
{
    static const char *const NAMES[] = {"",
                                        ".html",
                                        "index",
                                        "index-2.html",
                                        "region.html",
                                        "region--1.html",
                                        "dispatch-1.html",
                                        "../index.html",
                                        "day-99999999999.html"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        assert_false(address_parse(NAMES[i], &(Address){0}));
}

RUN_TESTS()
