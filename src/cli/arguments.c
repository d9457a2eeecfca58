#include "arguments.h"

#include <string.h>

#include "mudmarch/web/serve.h"

const Topic *const *cli_topics(void)
{
    static const Topic *topics[32];
    int count = 0;
    for (; TOPICS[count]; count++)
        topics[count] = TOPICS[count];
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

/* What GOption finds for one field. Values are taken as file names, which it leaves as they are;
 * as strings, it would refuse any that are not ASCII in the C locale. */
typedef struct {
    GStrv values;
    gboolean on, off;
    Phrase off_name;
} Slot;

static void add_entries(GArray *entries, const Field *field, Slot *slot)
{
    GOptionEntry entry = {field->name, field->letter, 0, G_OPTION_ARG_FILENAME_ARRAY,
                          &slot->values};
    if (field->kind == FIELD_FLAG) {
        entry.arg = G_OPTION_ARG_NONE;
        entry.arg_data = &slot->on;
    }
    g_array_append_val(entries, entry);
    if (field->negatable) {
        slot->off_name = phrase("no-%s", field->name);
        g_array_append_vals(
            entries, &(GOptionEntry){slot->off_name.text, 0, 0, G_OPTION_ARG_NONE, &slot->off}, 1);
    }
}

/* Takes the options that it knows out of `words`. Unknown ones are left, since to GOption a
 * negative number looks like one. With no fields, it stops at the command's name. */
static bool take_options(Arguments *arguments, GStrv *words, const Field *fields, Slot *slots,
                         GError **error)
{
    gboolean help = FALSE, version = FALSE;
    const GOptionEntry general[] = {
        {"campaign", 'c', 0, G_OPTION_ARG_FILENAME, &arguments->campaign},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version},
    };
    g_autoptr(GArray) entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    g_array_append_vals(entries, general, G_N_ELEMENTS(general));
    for (int i = 0; fields && fields[i].name; i++)
        if (!fields[i].positional)
            add_entries(entries, &fields[i], &slots[i]);

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_set_strict_posix(context, fields == NULL);
    g_option_context_add_main_entries(context, (GOptionEntry *)entries->data, NULL);

    g_autofree char *earlier_campaign = g_steal_pointer(&arguments->campaign);
    g_autoptr(GError) fault = NULL;
    bool parsed = g_option_context_parse_strv(context, words, &fault);
    if (!arguments->campaign)
        arguments->campaign = g_steal_pointer(&earlier_campaign);
    arguments->help |= help;
    arguments->version |= version;
    return parsed || refuse_usage(error, "%s", fault->message);
}

static bool put_options(Form *form, const Field *field, const Slot *slot, GError **error)
{
    bool repeated = slot->values && slot->values[1] && !field->repeats;
    if (repeated || (slot->on && slot->off))
        return refuse_usage(error, "--%s is given twice. Keep one", field->name);
    if (slot->on || slot->off)
        return form_put(form, field, slot->on ? "yes" : "no", error);
    for (char **value = slot->values; value && *value; value++) {
        if (**value == '\0')
            return refuse_usage(error, "--%s is empty. Give it a value, or leave it out",
                                field->name);
        if (!form_put(form, field, *value, error))
            return false;
    }
    return true;
}

static bool refuse_option(const Field *fields, const char *word, GError **error)
{
    g_autoptr(NameIndex) names = name_index_new("option", name_fold);
    for (const Field *field = fields; field->name; field++)
        if (!field->positional)
            name_index_add(names, g_intern_string(field_as_typed(field).text));
    name_index_add(names, "--help");
    g_autoptr(GError) unknown = NULL;
    if (name_index_find(names, word, &unknown) >= 0)
        return refuse_usage(error, "write the option %s in small letters", word);
    return refuse_usage(error, "%s", unknown->message);
}

static bool looks_like_option(const char *word)
{
    return word[0] == '-' && word[1] && !g_ascii_isdigit(word[1]) && !strchr(word, ' ');
}

static bool put_positionals(Form *form, char **words, char **literals, GError **error)
{
    for (char **word = words; *word; word++)
        if (looks_like_option(*word))
            return refuse_option(form->fields, *word, error);

    const Field *field = form->fields;
    char **lists[] = {words, literals};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++)
        for (char **word = lists[list]; *word; word++) {
            while (field->name && (!field->positional || form_stands_in(form, field)))
                field++;
            if (!field->name)
                return refuse_usage(error,
                                    "\"%s\" is one word too many. Put quotes round a name or "
                                    "date that has spaces",
                                    *word);
            if (!form_put(form, field, *word, error))
                return false;
            field += !field->repeats;
        }
    return true;
}

/* `words` start with the last word of the command's name, which GOption takes for the program's. */
static bool fill_form(Arguments *arguments, char **words, char **literals, GError **error)
{
    const Field *fields = arguments->command->fields;
    int count = field_count(fields);
    g_autofree Slot *slots = g_new0(Slot, count + 1);
    g_auto(GStrv) rest = g_strdupv(words);
    arguments->form = form_new(fields);

    bool filled = take_options(arguments, &rest, fields, slots, error);
    for (int i = 0; i < count; i++) {
        filled = filled &&
                 (arguments->help || put_options(arguments->form, &fields[i], &slots[i], error));
        g_strfreev(slots[i].values);
    }
    return filled &&
           (arguments->help || put_positionals(arguments->form, rest + 1, literals, error));
}

static bool refuse_command(const char *family, const char *typed, GError **error)
{
    g_autoptr(NameIndex) names = name_index_new("command", name_fold);
    for (const Topic *const *topic = cli_topics(); *topic; topic++)
        for (const Command *const *command = (*topic)->commands; *command; command++)
            if (!family || command_in_family(*command, family))
                name_index_add(names, (*command)->name);
    g_autoptr(GError) unknown = NULL;
    name_index_find(names, typed, &unknown);
    return refuse_usage(error, "%s", unknown ? unknown->message : "that is not a command");
}

static bool is_family(const char *word)
{
    for (const Topic *const *topic = cli_topics(); *topic; topic++)
        for (const Command *const *command = (*topic)->commands; *command; command++)
            if (command_in_family(*command, word))
                return true;
    return false;
}

/* Moves past the first word, and the general options that follow it. */
static bool next_word(Arguments *arguments, GStrv *words, GError **error)
{
    if (!take_options(arguments, words, NULL, NULL, error))
        return false;
    GStrv rest = g_strdupv(*words + 1);
    g_strfreev(*words);
    *words = rest;
    return true;
}

static bool find_command(Arguments *arguments, GStrv *words, GError **error)
{
    if (!next_word(arguments, words, error))
        return false;
    if (**words && g_str_equal(**words, "help")) {
        arguments->help = true;
        if (!next_word(arguments, words, error))
            return false;
    }
    if (!**words)
        return true;

    g_autofree char *pair = g_strjoin(" ", (*words)[0], (*words)[1], NULL);
    const Command *alone = command_find(cli_topics(), **words);
    if (alone && !(is_family(**words) && command_find(cli_topics(), pair))) {
        arguments->command = alone;
        return true;
    }
    if (!is_family(**words))
        return looks_like_option(**words) ? refuse_option(NO_FIELDS, **words, error)
                                          : refuse_command(NULL, **words, error);
    arguments->family = g_strdup(**words);
    if (!next_word(arguments, words, error))
        return false;
    g_autofree char *name = g_strjoin(" ", arguments->family, **words, NULL);
    arguments->command = command_find(cli_topics(), name);
    return arguments->command || !**words || refuse_command(arguments->family, name, error);
}

bool arguments_parse(Arguments *arguments, char **words, GError **error)
{
    /* After "--" nothing is an option, so that a name may start with a dash. */
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *words && !g_str_equal(*words, "--"); words++)
        g_strv_builder_add(builder, *words);
    char **literals = *words ? words + 1 : words;
    g_auto(GStrv) rest = g_strv_builder_end(builder);

    if (!find_command(arguments, &rest, error))
        return false;
    return !arguments->command || fill_form(arguments, rest, literals, error);
}

void arguments_clear(Arguments *arguments)
{
    g_free(arguments->campaign);
    g_free(arguments->family);
    g_clear_pointer(&arguments->form, form_free);
}
