#include "mudmarch/base/limits.h"
#include "mudmarch/desk/submission.h"
#include "testing.h"

static const Field ALL_KINDS[] = {
    {"name", FIELD_NAME},
    {"days", FIELD_WHOLE, .min = 1, .max = 9},
    {"losses", FIELD_TEXT, .repeats = true},
    {"draw", FIELD_FLAG},
    {"file", FIELD_FILE},
    {"files", FIELD_FILE, .repeats = true},
    {"output", FIELD_PATH},
    {0},
};

static void upload(Submission *sent, const char *name, const char *file_name, const char *text)
{
    submission_start(sent, name, file_name);
    submission_append(sent, text, strlen(text));
}

static Form *filled(Submission *sent)
{
    Form *form = form_new(ALL_KINDS);
    assert_true(submission_fill(sent, form, NULL));
    return form;
}

static void assert_refused(Submission *sent, const char *blamed, const char *words)
{
    g_autoptr(Form) form = form_new(ALL_KINDS);
    g_autoptr(GError) error = NULL;
    assert_false(submission_fill(sent, form, &error));
    assert_contains(error->message, words);
    assert_int_equal(g_strcmp0(form->blamed, blamed), 0);
}

TEST(pieces_join_wherever_they_were_cut)
{
    const char *name = "Liège, \"Nord\"";
    for (size_t cut = 0; cut <= strlen(name); cut++) {
        g_autoptr(Submission) sent = submission_new();
        submission_start(sent, "name", NULL);
        submission_append(sent, name, cut);
        submission_append(sent, name + cut, strlen(name) - cut);
        g_autoptr(Form) form = filled(sent);
        assert_string_equal(form_text(form, "name"), name);
    }
}

TEST(blanks_and_strangers_are_passed_over)
{
    g_autoptr(Submission) sent = submission_new();
    submission_put(sent, "name", "  ");
    submission_put(sent, "", "x");
    submission_put(sent, "_token", "x");
    submission_put(sent, "losses.Guard", "");
    submission_put(sent, PICK_INPUT, "");
    upload(sent, "file", "", "");
    upload(sent, "name", "a.csv", "an upload is no name");
    g_autoptr(Form) form = filled(sent);
    assert_true(form_is_empty(form));
}

TEST(shorthands_keep_dots_and_equals_signs_in_names)
{
    g_autoptr(Submission) sent = submission_new();
    submission_put(sent, "losses.St. Cyr", "500");
    submission_put(sent, "losses.Ney", "20");
    submission_put(sent, PICK_INPUT, "name==1+1");
    g_autoptr(Form) form = filled(sent);
    assert_string_equal(form_nth(form, "losses", 0), "St. Cyr=500");
    assert_string_equal(form_nth(form, "losses", 1), "Ney=20");
    assert_string_equal(form_text(form, "name"), "=1+1");
}

TEST(no_spelling_names_a_path)
{
    const char *attempts[][3] = {{"file", "a.csv", "file"},
                                 {"output", "a.csv", "output"},
                                 {"output.a", "b", "output"},
                                 {PICK_INPUT, "files=a.csv", "files"}};
    for (size_t i = 0; i < G_N_ELEMENTS(attempts); i++) {
        g_autoptr(Submission) sent = submission_new();
        submission_put(sent, attempts[i][0], attempts[i][1]);
        assert_refused(sent, attempts[i][2], "cannot name a file");
    }
}

TEST(an_upload_keeps_its_name_and_goes_with_the_submission)
{
    Submission *sent = submission_new();
    upload(sent, "files", "Liège 1944.csv", "first");
    upload(sent, "files", "../up\r\n.csv", "second");
    g_autoptr(Form) form = filled(sent);
    g_autofree char *folder = g_path_get_dirname(form_text(form, "files"));
    g_autofree char *second = g_build_filename(folder, "_up .csv", NULL);
    assert_true(g_str_has_suffix(form_text(form, "files"), "/Liège 1944.csv"));
    assert_string_equal(form_nth(form, "files", 1), second);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(second, &text, NULL, NULL));
    assert_string_equal(text, "second");
    submission_free(sent);
    assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
}

TEST(a_field_for_one_file_passes_over_no_second)
{
    g_autoptr(Submission) sent = submission_new();
    upload(sent, "file", "a.csv", "a");
    upload(sent, "file", "b.csv", "b");
    assert_refused(sent, "file", "one file at a time");
}

TEST(one_upload_never_replaces_another)
{
    g_autoptr(Submission) sent = submission_new();
    upload(sent, "files", "a.csv", "1944");
    upload(sent, "files", "a.csv", "1945");
    assert_refused(sent, NULL, "same name");
}

TEST(limits_are_named)
{
    g_autoptr(Submission) long_value = submission_new();
    g_autofree char *text = g_strnfill(MAX_FIELD_BYTES, 'a');
    submission_put(long_value, "losses", text);
    submission_append(long_value, text, MAX_FIELD_BYTES);
    assert_refused(long_value, "losses", "65536 bytes");

    g_autoptr(Submission) many = submission_new();
    for (int i = 0; i <= MAX_COLUMNS; i++)
        submission_put(many, "losses", "a");
    assert_refused(many, NULL, "2000 values");
}

TEST(text_is_not_cut_short_at_a_zero_byte)
{
    g_autoptr(Submission) sent = submission_new();
    submission_start(sent, "days", NULL);
    submission_append(sent, "1\0 or 2", 7);
    assert_refused(sent, NULL, "not text");
}

TEST(a_value_given_twice_is_refused)
{
    g_autoptr(Submission) sent = submission_new();
    submission_put(sent, "days", "1");
    submission_put(sent, "days", "2");
    assert_refused(sent, "days", "twice");
}

TEST(the_digest_covers_an_uploads_bytes)
{
    g_autoptr(Submission) first = submission_new();
    g_autoptr(Submission) same = submission_new();
    g_autoptr(Submission) mended = submission_new();
    upload(first, "file", "a.csv", "Riga");
    upload(same, "file", "a.csv", "Riga");
    upload(mended, "file", "a.csv", "Rīga");
    assert_string_equal(submission_digest(first), submission_digest(same));
    assert_string_not_equal(submission_digest(first), submission_digest(mended));
}

RUN_TESTS()
