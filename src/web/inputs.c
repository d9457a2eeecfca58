#include "inputs.h"

#include "mudmarch/app/lookups.h"
#include "mudmarch/core/limits.h"
#include "wording.h"

/* With more names than this, typing one is quicker, and a slip is answered with the nearest. */
enum { MOST_NAMES_OFFERED = 500, FEWEST_REPEATS = 2 };

static const Vocabulary ANSWERS = VOCABULARY("answer", "yes", "no");

typedef struct {
    const Inputs *inputs;
    Markup *out;
    const Field *field;
    const char *name;
    Phrase id;
    const char *label;
    bool blamed;
    int nth; /* of a field that repeats */
} Input;

void input_hidden(Markup *out, const char *name, const char *value)
{
    markup_put(out, "<input type=\"hidden\" name=\"%s\" value=\"%s\">\n", name, value);
}

/* What was typed may be any bytes. For the caller to g_free. */
static char *value_of(const Input *input)
{
    const char *value = submission_nth(input->inputs->values, input->name, input->nth);
    return text_clean(value ? value : "");
}

static void put_attributes(const Input *input)
{
    Markup *out = input->out;
    const Field *field = input->field;
    markup_put(out, " name=\"%s\" aria-describedby=\"%s-about\"", input->name, input->id.text);
    if (input->nth > 0) {
        markup_put(out, " aria-label=\"%s, number %d\"", input->label, input->nth + 1);
        return;
    }
    markup_put(out, " id=\"%s\"", input->id.text);
    if (field->required && !field->unless)
        markup_put(out, " required");
    if (input->blamed)
        markup_put(out, " aria-invalid=\"true\" autofocus");
}

static void put_option(const Input *input, const char *name, const char *chosen)
{
    markup_put(input->out, "<option value=\"%s\"%s>%s</option>", name,
               names_match(name, chosen) ? " selected" : "", name);
}

static void put_select(const Input *input, const NameIndex *names)
{
    g_autofree char *chosen = value_of(input);
    markup_put(input->out, "<select");
    put_attributes(input);
    markup_put(input->out, "><option value=\"\">%s</option>",
               input->field->required ? "Choose…" : "–");
    for (int i = 0; i < name_index_count(names); i++)
        put_option(input, name_index_name(names, i), chosen);
    markup_put(input->out, "</select>\n");
}

static void put_box(const Input *input, const NameIndex *suggestions)
{
    Markup *out = input->out;
    const Request *request = input->inputs->visit->page->request;
    g_autofree char *value = value_of(input);
    markup_put(out, "<input type=\"text\" value=\"%s\" autocomplete=\"off\"", value);
    put_attributes(input);
    if (input->field->kind == FIELD_DATE && request)
        markup_put(out, " placeholder=\"like %s\"",
                   date_text(request->campaign.calendar, request->campaign.today).text);
    if (suggestions)
        markup_put(out, " list=\"%s-names\"", input->id.text);
    markup_put(out, ">\n");
    if (!suggestions || input->nth > 0)
        return;
    markup_put(out, "<datalist id=\"%s-names\">", input->id.text);
    for (int i = 0; i < name_index_count(suggestions); i++)
        put_option(input, name_index_name(suggestions, i), "");
    markup_put(out, "</datalist>\n");
}

static void put_upload(const Input *input)
{
    /* A field that can take a folder takes several files as one. */
    bool several = input->field->repeats || g_strcmp0(input->field->value_name, "PATH") == 0;
    markup_put(input->out, "<input type=\"file\" data-most-megabytes=\"%d\"%s",
               MAX_UPLOAD_MEGABYTES, several ? " multiple" : "");
    put_attributes(input);
    markup_put(input->out, ">\n");
}

static void put_checkbox(const Input *input)
{
    g_autofree char *value = value_of(input);
    markup_put(input->out, "<input type=\"checkbox\" value=\"yes\"%s", *value ? " checked" : "");
    put_attributes(input);
    markup_put(input->out, ">");
}

/* NULL if it is not picked from a list. */
static NameIndex *choices_for(const Input *input)
{
    const Field *field = input->field;
    const Vocabulary *fixed = field->kind == FIELD_FLAG ? &ANSWERS : field->choices;
    if (fixed) {
        NameIndex *names = name_index_new(fixed->kind, word_fold);
        for (const char *const *word = fixed->words; *word; word++)
            name_index_add(names, *word);
        return names;
    }
    Request *request = input->inputs->visit->page->request;
    g_autoptr(NameIndex) names =
        field->value_name ? lookup_names(request, field->value_name) : NULL;
    return names && name_index_count(names) <= MOST_NAMES_OFFERED ? g_steal_pointer(&names) : NULL;
}

static int times_offered(const Input *input)
{
    if (!input->field->repeats || input->name != input->field->name)
        return 1;
    int filled = 0;
    for (const char *text; (text = submission_nth(input->inputs->values, input->name, filled));)
        filled++;
    return MAX(filled, FEWEST_REPEATS);
}

static void put_controls(Input input)
{
    if (input.field->kind == FIELD_FILE) {
        put_upload(&input);
        return;
    }
    g_autoptr(NameIndex) names = choices_for(&input);
    bool may_be_new = is_listed(input.inputs->task->unlisted, input.field->name);
    for (int times = times_offered(&input); input.nth < times; input.nth++)
        if (names && !may_be_new)
            put_select(&input, names);
        else
            put_box(&input, names);
}

static void put_input(const Input *input, const char *hint)
{
    Markup *out = input->out;
    const Field *field = input->field;
    bool ticked = field->kind == FIELD_FLAG && !field->negatable;
    markup_put(out, "<div class=\"field%s%s%s\">", ticked ? " tick" : "",
               field->kind == FIELD_FILE ? " upload" : "", input->blamed ? " wrong" : "");
    if (ticked)
        put_checkbox(input);
    markup_put(out, "<label for=\"%s\">%s</label>\n", input->id.text, input->label);
    if (!ticked) {
        markup_put(out, "<div class=\"controls%s\">", times_offered(input) > 1 ? " repeating" : "");
        put_controls(*input);
        markup_put(out, "</div>");
    }
    markup_put(out, "<p id=\"%s-about\" class=\"%s\">%s</p></div>\n", input->id.text,
               input->blamed ? "complaint" : "hint",
               input->blamed ? input->inputs->complaint : hint);
}

static Phrase id_of(const Inputs *inputs, const char *name)
{
    Phrase id = phrase("%s-%s", inputs->task->name, name);
    g_strdelimit(id.text, " ", '-');
    return id;
}

void input_for_field(const Inputs *inputs, const Field *field)
{
    const Command *command = task_command(inputs->task);
    const Request *request = inputs->visit->page->request;
    Phrase label = label_of(command, field->name, request ? &request->campaign : NULL);
    g_autofree char *hint = hint_of(command, field);
    put_input(&(Input){inputs, inputs->visit->out, field, field->name, id_of(inputs, field->name),
                       label.text, g_strcmp0(inputs->blamed, field->name) == 0},
              hint);
}

void input_for_part(const Inputs *inputs, const Field *field, const char *name, int index,
                    const char *label)
{
    Phrase id = id_of(inputs, phrase("%s-%d", field->name, index).text);
    put_input(&(Input){inputs, inputs->visit->out, field, name, id, label}, "");
}
