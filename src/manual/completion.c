/* The tables that completion.bash works from. */
#include "manual.h"
#include "src/cli/arguments.h"

/* What may be typed for a field: its choices, "/" for a file's name, or "." for anything. */
static char *offers(const Field *field)
{
    if (field->choices)
        return g_strjoinv(" ", (char **)field->choices->words);
    return g_strdup(field->kind == FIELD_FILE || field->kind == FIELD_PATH ? "/" : ".");
}

static void print_values(const Command *command)
{
    int position = 0;
    for (const Field *field = command->fields; field->name; field++) {
        if (field->kind == FIELD_FLAG)
            continue;
        g_autofree char *words = offers(field);
        Phrase key = !field->positional ? field_as_typed(field)
                     : field->repeats   ? phrase("more")
                                        : phrase("%d", position++);
        printf("    ['%s:%s']='%s'\n", command->name, key.text, words);
        if (field->letter)
            printf("    ['%s:-%c']='%s'\n", command->name, field->letter, words);
    }
}

static void print_options(const Command *command)
{
    printf("    ['%s']='--help --campaign", command->name);
    for (const Field *field = command->fields; field->name; field++) {
        if (!field->positional)
            printf(" --%s", field->name);
        if (field->negatable || field->clearable)
            printf(" --no-%s", field->name);
    }
    puts("'");
}

static void print_table(const char *name, void (*print)(const Command *command))
{
    printf("declare -gA %s=(\n", name);
    FOR_EACH_COMMAND (cli_topics(), command)
        print(*command);
    puts(")");
}

void print_bash_completion(void)
{
    print_table("_mudmarch_options", print_options);
    print_table("_mudmarch_values", print_values);
}
