#include "mudmarch/core/calendar/date_parse.h"
#include "mudmarch/import/table/sheet_reader.h"
#include "testing.h"

static const SheetSpec PLACES = {
    "places", NULL,
    FIELDS({"name", FIELD_NAME, .required = true},
           {"lat", FIELD_NUMBER, .min = -90, .max = 90, .aliases = "latitude"},
           {"height", FIELD_NUMBER, .max = 9000}, {"first-seen", FIELD_DATE})};

/* The rows as "name@lat@day;", or else the problems. */
static char *read_back(const char *text)
{
    g_autoptr(Input) input = input_from_text("places.csv", text);
    g_autoptr(Sheet) sheet = sheet_new(&PLACES);
    g_auto(Problems) problems = {0};
    sheet_read(sheet, input, &problems, NULL);

    g_autoptr(GString) rows = g_string_new(NULL);
    for (int i = 0; i < sheet_count(sheet); i++) {
        Form *row = sheet_row(sheet, i);
        GError *error = NULL;
        Day day = 0;
        if (!form_day(row, "first-seen", CALENDAR_GREGORIAN, &day, &error))
            form_note_error(row, &error, &problems);
        g_string_append_printf(rows, "%s@%s@%d;", form_text(row, "name"),
                               form_text_or(row, "lat", ""), day);
    }
    g_autoptr(GError) error = NULL;
    problems_list(&problems, &error);
    return error ? error_worded(error, NULL) : g_strdup(rows->str);
}

static void assert_reads(const char *text, const char *expected)
{
    g_autofree char *result = read_back(text);
    assert_contains(result, expected);
}

TEST(files_as_people_save_them_read_alike)
{
    const char *files[] = {
        "name,lat,first_seen\nVilna,54.5,2000-01-13\nMinsk,,2000-01-02\n",
        "Name;Latitude;First seen\r\nVilna;54,5;13/01/2000\r\nMinsk;;02/01/2000",
        ("My \"places\n\n,,\nFIRST-SEEN\tnotes\tNAME\tLAT\r1/13/2000\t6\" gun\t Vilna "
         "\t54.50\r\t\t\t\r1/2/2000\t\tMinsk\r"),
        ("sep=|\nname|lat|first_seen|\nVilna|\"54,5\"|13 Jan 2000|\nname|lat|first_seen|\n# to "
         "do\nMinsk||20000102|\n"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *result = read_back(files[i]);
        assert_string_equal(result, "Vilna@54.5@2451557;Minsk@@2451546;");
    }
}

TEST(awkward_names_are_kept)
{
    assert_reads("name\n\"Liège, \"\"Nord\"\"\"\n'=1+1\n'Tis\n#5 Hill\n",
                 "Liège, \"Nord\"@@0;=1+1@@0;'Tis@@0;#5 Hill@@0;");
}

TEST(every_bad_row_is_named_by_its_line)
{
    assert_reads("title\r\nname,lat\r\n\"two\nlines\",1\r\n\r\nPole,91\r\n,5\r\nMinsk,53,9\r\n",
                 "places.csv line 6: lat: 91 is out of range. Give a number from -90 to 90\n"
                 "places.csv line 7: name is empty. Fill it in, or delete the row\n"
                 "places.csv line 8: this row has more cells than the header");
}

TEST(what_cannot_be_read_safely_names_its_cause)
{
    assert_reads("name,lat\n\"Vilna,1\nMinsk,2\n", "line 2: a quote (\") is never closed");
    assert_reads("name,lat\n\"Vilna,1\n\"Minsk\",2\n", "line 2: a quote (\") runs on");
    assert_reads("name,first_sen\nVilna,2000-01-01\n", "Did you mean \"first-seen\"?");
    assert_reads("name,lat,latitude\nVilna,1,2\n", "two columns give the lat");
    assert_reads("name;lat;height\nSierre;1.230;1.230\n",
                 "line 2: height: \"1.230\" could be 1230");
    assert_reads("lat\n1\n", "no \"name\" column");
    assert_reads("Vilna,54\n", "no header was found");
    assert_reads("name,first_seen\nVilna,01/02/2000\n", "day or the month first");
    assert_reads("name\nLi\xe8ge\n", "CSV UTF-8");
}

RUN_TESTS()
