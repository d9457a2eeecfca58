/* The desk's tables must keep up with the commands that they name. */
#include "src/web/tasks.h"
#include "src/web/wording.h"
#include "testing.h"

static void assert_fields_exist(const Task *task, const char *list)
{
    g_auto(GStrv) names = g_strsplit(list ? list : "", " ", -1);
    for (char **name = names; *name; name++)
        if (!g_str_equal(*name, EVERY_OTHER) && !field_find(task_command(task)->fields, *name))
            fail_msg("%s has no field %s", task->name, *name);
}

TEST(every_task_names_a_command_and_its_fields)
{
    for (const Task *task = TASKS; task->name; task++) {
        if (!task_command(task))
            fail_msg("%s has no command", task->name);
        assert_ptr_equal(task_find(task->name), task);
        assert_fields_exist(task, task->main);
        assert_fields_exist(task, task->omitted);
        assert_fields_exist(task, task->unlisted);
        assert_fields_exist(task, task->needed);
    }
}

TEST(every_command_that_changes_the_campaign_has_a_task)
{
    for (const Topic *const *topic = TOPICS; *topic; topic++)
        for (const Command *const *command = (*topic)->commands; *command; command++)
            if ((*command)->access >= ACCESS_WRITE && !task_find((*command)->name))
                fail_msg("the desk has no form for %s", (*command)->name);
}

TEST(no_hint_speaks_of_the_command_line)
{
    for (const Task *task = TASKS; task->name; task++)
        for (const Field *field = task_command(task)->fields; field->name; field++) {
            g_autofree char *hint = hint_of(task_command(task), field);
            if (strstr(hint, "--") || strchr(hint, '`'))
                fail_msg("%s, %s: %s", task->name, field->name, hint);
        }
}

TEST(options_and_commands_become_labels_and_titles)
{
    const char *cases[][3] = {
        {"region remove", "To go ahead, add --force", "To go ahead, tick “Go ahead anyway”"},
        {"history import", "Add --date-order dmy", "Set “Date order” dmy"},
        {"battle result", "one of --winner SIDE, --draw", "one of “Winner”, “It was a draw”"},
        {"order", "use `force set --strength 0`.", "use “Change a force”."},
        {"undo", "since:\n  weather set Vilna rain --days 3\nGo: mudmarch undo --force",
         "since:\nPin the weather: Vilna rain, days 3\nGo: tick “Go ahead anyway”"},
        {"region add", "called \"--lat\", or Aix--lat --x", "called \"--lat\", or Aix--lat --x"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *words = reword(command_find(TOPICS, cases[i][0]), cases[i][1]);
        assert_string_equal(words, cases[i][2]);
    }
}

RUN_TESTS(cmocka_unit_test(every_task_names_a_command_and_its_fields),
          cmocka_unit_test(every_command_that_changes_the_campaign_has_a_task),
          cmocka_unit_test(no_hint_speaks_of_the_command_line),
          cmocka_unit_test(options_and_commands_become_labels_and_titles))
