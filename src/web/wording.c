#include "wording.h"

#include <string.h>

#include "scratch.h"
#include "tasks.h"

typedef struct {
    const char *field, *label;
    const char *hint;    /* in place of the field's help, or NULL */
    const char *command; /* NULL for all that have the field */
    bool measured;
    Quantity quantity;
} Label;

#define IN(unit) .measured = true, .quantity = QUANTITY_##unit

/* The first that fits is used. A field that is not here goes by its own name. */
static const Label LABELS[] = {
    {"all", "Every region", ""},
    {"condition", "Sky", ""},
    {"date", "From", "Leave it empty for today", "weather set"},
    {"date", "From", "Leave it empty for today", "weather unset"},
    {"days", "Days in each turn", "Leave it empty for the usual", "turn"},
    {"days", "For how many days", ""},
    {"die", "Change die"},
    {"example", "Example", ""},
    {"extremes", "Extreme weather"},
    {"file", "File", ""},
    {"fog", "Morning fog", ""},
    {"force", "Go ahead anyway", NULL, "undo"},
    {"force", "Go ahead anyway", NULL, "region remove"},
    {"format", "Format", ""},
    {"ground", "Ground", "", "weather set"},
    {"lat", "Latitude (° north)", "South is negative"},
    {"lon", "Longitude (° east)", "West is negative"},
    {"name", "Name", ""},
    {"new-name", "New name", ""},
    {"no-position", "Forget its position", ""},
    {"precip", "Precipitation", IN(PRECIPITATION)},
    {"region", "Region", ""},
    {"rules", "Game", ""},
    {"side", "Sides", "Choose one, or type a new name", "battle add"},
    {"side", "For", "Leave it empty for the copy that all players may see", "battle brief"},
    {"start", "First day", "Such as 1815-06-15, or 0216-08-02 BC"},
    {"tmax", "High", "", IN(TEMPERATURE)},
    {"tmin", "Low", "", IN(TEMPERATURE)},
    {"turn-days", "Days in a turn", ""},
    {"turns", "Turns to play", ""},
    {"wind", "Wind", "", IN(SPEED)},
};

static const Label *find_label(const Command *command, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LABELS); i++)
        if (g_str_equal(LABELS[i].field, name) &&
            (!LABELS[i].command || g_str_equal(LABELS[i].command, command->name)))
            return &LABELS[i];
    return NULL;
}

char *capitalised(char *text)
{
    char after = text[strspn(text, "abcdefghijklmnopqrstuvwxyz'")];
    if (strchr(" ,;", after))
        *text = g_ascii_toupper(*text);
    return text;
}

Phrase label_of(const Command *command, const char *name, const Campaign *campaign)
{
    const Label *label = find_label(command, name);
    if (label && label->measured && campaign)
        return phrase("%s (%s)", label->label, units_symbol(campaign->units, label->quantity));
    Phrase words = phrase("%s", label ? label->label : name);
    if (!label)
        capitalised(g_strdelimit(words.text, "-", ' '));
    return words;
}

char *hint_of(const Command *command, const Field *field)
{
    const Label *label = find_label(command, field->name);
    return capitalised(reword(command, label && label->hint ? label->hint : field->help));
}

static void put_option(GString *out, const GMatchInfo *match, const Command *command)
{
    g_autofree char *name = g_match_info_fetch_named(match, "option");
    g_autofree char *verb = g_match_info_fetch_named(match, "verb");
    const Field *field = field_find(command->fields, name);
    if (!field && !find_label(command, name)) {
        g_autofree char *whole = g_match_info_fetch(match, 0);
        g_string_append(out, whole);
        return;
    }
    if (*verb) {
        const char *instead = field && field->kind == FIELD_FLAG ? "tick " : "set ";
        g_string_append_c(out, g_ascii_isupper(*verb) ? g_ascii_toupper(*instead) : *instead);
        g_string_append(out, instead + 1);
    }
    g_string_append_printf(out, "“%s”", label_of(command, name, NULL).text);
}

static gboolean put_reworded(const GMatchInfo *match, GString *out, gpointer command)
{
    g_autofree char *named = g_match_info_fetch_named(match, "command");
    const Task *task = task_find(named);
    if (task)
        g_string_append_printf(out, "“%s”", task->title);
    else if (named && *named)
        g_string_append_printf(out, "“mudmarch %s”", named);
    else
        put_option(out, match, command);
    return FALSE;
}

char *reword(const Command *command, const char *message)
{
    static GRegex *mentions;
    if (!mentions)
        mentions = g_regex_new("(?<verb>mudmarch [a-z]+ |\\b(?i:add|give|use) )?(?<![\\w\"-])"
                               "--(?<option>[a-z][a-z-]*)|`(?:mudmarch )?(?<command>[a-z ]+)`",
                               0, 0, NULL);
    g_autofree char *hidden = scratch_hide(message);
    g_autoptr(GString) inert = g_string_new(NULL);
    text_append_inert(inert, hidden);
    return g_regex_replace_eval(mentions, inert->str, -1, 0, 0, put_reworded, (gpointer)command,
                                NULL);
}

void reword_document(const Command *command, Document *document)
{
    for (guint i = 0; i < document->parts->len; i++) {
        Part *part = document->parts->pdata[i];
        g_autofree char *typed = part->text;
        part->text = typed ? reword(command, typed) : NULL;
    }
}
