#include "arguments.h"

#include <getopt.h>
#include <string.h>

#include "mudmarch/server/serve.h"
#include "mudmarch/site/publish/publish.h"

const Topic *const *cli_topics(void)
{
    static const Topic *topics[32];
    int count = 0;
    for (; TOPICS[count]; count++)
        topics[count] = TOPICS[count];
    topics[count++] = &PUBLISH_TOPIC;
    topics[count] = &SERVE_TOPIC;
    return topics;
}

bool command_in_family(const Command *command, const char *family)
{
    size_t length = strlen(family);
    return g_ascii_strncasecmp(command->name, family, length) == 0 && command->name[length] == ' ';
}

Phrase field_as_typed(const Field *field)
{
    if (!field->positional)
        return phrase("--%s", field->name);
    g_autofree char *capitals = g_ascii_strup(field->name, -1);
    return phrase("%s", capitals);
}

enum { OPTION_VERSION = 256, OPTION_ON, OPTION_OFF };

static const struct option GENERAL_OPTIONS[] = {
    {"campaign", required_argument, NULL, 'c'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},
};

/* What getopt_long is told. The command's own options are added once it is known. */
typedef struct {
    GArray *names; /* struct option */
    GString *letters;
} Options;

static void add_options(Options *options, const Field *fields)
{
    for (const Field *field = fields; field->name; field++) {
        if (field->positional)
            continue;
        bool is_flag = field->kind == FIELD_FLAG;
        struct option option = {field->name, is_flag ? no_argument : required_argument, NULL,
                                field->letter ? field->letter : OPTION_ON};
        g_array_append_val(options->names, option);
        if (field->letter)
            g_string_append_printf(options->letters, "%c%s", field->letter, is_flag ? "" : ":");
        if (field->negatable || field->clearable) {
            option.has_arg = no_argument;
            option.name = g_intern_string(phrase("no-%s", field->name).text);
            option.val = OPTION_OFF;
            g_array_append_val(options->names, option);
        }
    }
}

/* An option of a command's kin, such as another report's, is no slip of the pen. */
static bool check_not_borrowed(const Command *command, const char *typed, GError **error)
{
    g_autofree char *family = g_strndup(command->name, strcspn(command->name, " "));
    g_autoptr(GString) takers = g_string_new(NULL);
    FOR_EACH_COMMAND (cli_topics(), kin) {
        const Field *field = field_find((*kin)->fields, typed + strlen("--"));
        if (command_in_family(*kin, family) && field && !field->positional)
            list_append(takers, ", ", (*kin)->name);
    }
    return takers->len == 0 ||
           refuse_usage(error, "%s does not apply to `%s` (%s). Leave it out, or use one of: %s",
                        typed, command->name, command->summary, takers->str);
}

/* Names must be whole, since a later release could give an abbreviation another meaning. */
static const struct option *find_option(const Command *command, const Options *options,
                                        const char *word, GError **error)
{
    g_autofree char *typed = g_strndup(word, word[1] == '-' ? strcspn(word, "=") : 2);
    g_autoptr(NameIndex) names = name_index_new("option", name_fold);
    const struct option *option = (const struct option *)options->names->data;
    for (; option->name; option++) {
        const char *name = g_intern_string(phrase("--%s", option->name).text);
        if (g_str_equal(typed, name) || typed[1] == option->val)
            return option;
        name_index_add(names, name);
    }
    if (command && !check_not_borrowed(command, typed, error))
        return NULL;
    g_autoptr(GError) unknown = NULL;
    if (name_index_find(names, typed, &unknown) >= 0)
        (void)refuse_usage(error, "write the option %s in small letters", typed);
    else
        (void)refuse_usage(error, "%s", unknown->message);
    return NULL;
}

static bool put_option(Form *form, const struct option *option, const char *value, GError **error)
{
    bool off = option->val == OPTION_OFF;
    const Field *field = field_find(form->fields, option->name + (off ? strlen("no-") : 0));
    if (field->clearable && (off ? form_has(form, field->name) : form_clears(form, field->name)))
        return refuse_usage(error, "--%s is both given and cleared. Keep one", field->name);
    if (field->clearable && off)
        return form_clear(form, field, error);
    if (option->has_arg == no_argument)
        value = off ? "no" : "yes";
    const char *earlier = field->repeats ? NULL : form_text(form, field->name);
    if (earlier && (option->has_arg || form_flag(form, field->name) == off))
        return refuse_usage(error, "--%s is given twice. Keep one", field->name);
    return earlier || form_put(form, field, value, error);
}

/* Reads the option at `optind`, and its value. */
static bool take_option(Arguments *arguments, const Options *options, char **words, GError **error)
{
    const char *word = words[optind];
    const struct option *option = find_option(arguments->command, options, word, error);
    if (!option)
        return false;
    int found = getopt_long((int)g_strv_length(words), words, options->letters->str,
                            (const struct option *)options->names->data, NULL);
    if (found == '?' || words[optind] == word)
        return refuse_usage(error, "--%s takes no value. Write it alone", option->name);
    if (option->has_arg && (found == ':' || !*optarg ||
                            (optarg == words[optind - 1] && g_str_has_prefix(optarg, "--"))))
        return refuse_usage(error, "--%s has no value. Give it one, or leave it out", option->name);

    if (found == 'c')
        arguments->campaign = optarg;
    else if (found == 'h')
        arguments->help = true;
    else if (found == OPTION_VERSION)
        arguments->version = true;
    else
        return put_option(arguments->form, option, optarg, error);
    return true;
}

/* A negative number is not an option, and nor is a name such as "-1 Corps" or "- none -". */
static bool looks_like_option(const char *word)
{
    return word[0] == '-' && (word[1] == '-' || g_ascii_isalpha(word[1]));
}

static bool put_positionals(Form *form, const GPtrArray *words, GError **error)
{
    const Field *field = form->fields;
    for (guint i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        while (field->name && (!field->positional || form_stands_in(form, field)))
            field++;
        if (!field->name)
            return refuse_usage(error,
                                "\"%s\" is one word too many. Put quotes round a name or date "
                                "that has spaces",
                                word);
        if (!form_put(form, field, word, error))
            return false;
        field += !field->repeats;
    }
    return true;
}

static bool refuse_command(const char *family, const char *typed, GError **error)
{
    g_autoptr(NameIndex) names = name_index_new("command", name_fold);
    FOR_EACH_COMMAND (cli_topics(), command)
        if (!family || command_in_family(*command, family))
            name_index_add(names, (*command)->name);
    g_autoptr(GError) unknown = NULL;
    name_index_find(names, typed, &unknown);
    return refuse_usage(error, "%s", unknown ? unknown->message : "that is not a command");
}

static bool is_family(const char *word)
{
    FOR_EACH_COMMAND (cli_topics(), command)
        if (command_in_family(*command, word))
            return true;
    return false;
}

/* A word may be both a command and the first half of another. */
static bool starts_longer_name(const char *word, const char *next)
{
    g_autofree char *pair = g_strjoin(" ", word, next, NULL);
    return command_find(cli_topics(), word) ? next && command_find(cli_topics(), pair)
                                            : is_family(word);
}

/* Takes the next word of the command's name. */
static bool name_command(Arguments *arguments, char **words, GError **error)
{
    const char *word = words[optind++];
    const char *family = arguments->family;
    g_autofree char *name = family ? g_strjoin(" ", family, word, NULL) : g_strdup(word);
    if (!family && g_str_equal(word, "help"))
        arguments->help = true;
    else if (!family && starts_longer_name(word, words[optind]))
        arguments->family = word;
    else if ((arguments->command = command_find(cli_topics(), name)))
        arguments->form = form_new(arguments->command->fields);
    else
        return refuse_command(family, name, error);
    return true;
}

static bool take_words(Arguments *arguments, Options *options, char **words, GError **error)
{
    g_autoptr(GPtrArray) positionals = g_ptr_array_new();
    bool literal = false; /* after "--", so that a name may start with a dash */
    while (words[optind]) {
        if (!literal && g_str_equal(words[optind], "--")) {
            literal = true;
            optind++;
        } else if (!literal && looks_like_option(words[optind])) {
            if (!take_option(arguments, options, words, error))
                return false;
        } else if (arguments->command) {
            g_ptr_array_add(positionals, words[optind++]);
        } else {
            if (!name_command(arguments, words, error))
                return false;
            add_options(options, arguments->command ? arguments->command->fields : NO_FIELDS);
        }
        if (arguments->version || (arguments->help && arguments->command))
            return true;
    }
    return !arguments->command || put_positionals(arguments->form, positionals, error);
}

bool arguments_parse(Arguments *arguments, char **words, GError **error)
{
    g_autoptr(GArray) names = g_array_new(TRUE, TRUE, sizeof(struct option));
    g_array_append_vals(names, GENERAL_OPTIONS, G_N_ELEMENTS(GENERAL_OPTIONS));
    g_autoptr(GString) letters = g_string_new("+:c:h");
    g_autoptr(GError) fault = NULL;
    if (take_words(arguments, &(Options){names, letters}, words, &fault))
        return true;

    /* Someone who adds --help to a command that was refused wants the help. */
    arguments->help = arguments->command && g_strv_contains((const char **)words, "--help");
    if (!arguments->help)
        g_propagate_error(error, g_steal_pointer(&fault));
    return arguments->help;
}

void arguments_clear(Arguments *arguments)
{
    g_clear_pointer(&arguments->form, form_free);
}
