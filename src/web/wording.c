#include "wording.h"

#include <string.h>

#include "scratch.h"
#include "tasks.h"

typedef struct {
    const char *field, *label;
    const char *hint;    /* in place of the field's help, or NULL */
    const char *command; /* a pattern, or NULL for all that have the field */
    bool measured;
    Quantity quantity;
} Label;

#define IN(unit) .measured = true, .quantity = QUANTITY_##unit

/* The first that fits is used. A field that is not here goes by its own name. */
static const Label LABELS[] = {
    {"all", "Every region", ""},
    {"area", "Area", "Whose weather chart it rolls on"},
    {"as", "Name for the climate", ""},
    {"board", "Board", "Columns by rows, such as 10x8"},
    {"climate", "Climate", "Leave it for the area's own", "region add"},
    {"climate", "Climate", ""},
    {"condition", "Sky", ""},
    {"count", "How many", "A minus number takes them off"},
    {"date", "From", "Leave it empty for today", "weather *"},
    {"date", "Date", "Leave it empty for today", "battle add"},
    {"date", "Date", ""},
    {"days", "Days in each turn", "Leave it empty for the usual", "turn"},
    {"days", "For how many days", ""},
    {"die", "Change die", "For the weather from day to day"},
    {"draw", "It was a draw", ""},
    {"dry-run", "Only try it", "Show what it would import, and change nothing"},
    {"example", "Example", ""},
    {"extremes", "Extreme weather", "Deluges and blizzards"},
    {"file", "File", ""},
    {"fog", "Morning fog", ""},
    {"force", "Go ahead anyway", NULL, "undo"},
    {"force", "Go ahead anyway", "", "* remove"},
    {"force", "Force", ""},
    {"from", "From", "", "route *"},
    {"from", "Starting on", "Leave it empty for tomorrow", "order"},
    {"ground", "Ground", "", "weather set"},
    {"interval", "Rounds between rolls", ""},
    {"km", "Length (km)"},
    {"lat", "Latitude (° N)", "South is negative"},
    {"leave-open", "Play on anyway", "The battle stays open, and its forces wait"},
    {"lon", "Longitude (° E)", "West is negative"},
    {"map", "Columns", "Only if it asks, such as tmax=High"},
    {"miles", "Length (miles)", "Leave it empty to measure from the map"},
    {"name", "Force", "", "force remove"},
    {"name", "Name", ""},
    {"new-name", "Name of the part", "", "force split"},
    {"new-name", "New name", ""},
    {"no-alliance", "Leave its alliance", ""},
    {"no-position", "Forget its position", ""},
    {"only", "Only these stations", "By name or code, for a file that holds several"},
    {"order", "Order", ""},
    {"pace", "Pace a day", "", IN(DISTANCE)},
    {"path", "Files", ""},
    {"precip", "Precipitation", IN(PRECIPITATION)},
    {"public", "For players", "Leaves out how each day came about"},
    {"refused", "It was not fought", ""},
    {"region", "Region", ""},
    {"replay", "Station to replay", ""},
    {"replay-year", "Year of the record"},
    {"restart", "Take back every round", ""},
    {"result", "Game's weather", "Use this result in place of the world's"},
    {"roll", "Players' own dice", "Leave these empty for the campaign's dice"},
    {"rules", "Game", ""},
    {"side", "One side's copy", "", "battle brief"},
    {"side", "Sides", "Choose, or type a new name", "battle *"},
    {"side", "Side", ""},
    {"start", "First day", "Such as 1815-06-15, or 0216-08-02 BC"},
    {"station", "Name for the station", "If the file has none that you like", "history import"},
    {"station", "Station", ""},
    {"table", "Table", ""},
    {"tmax", "High", "", IN(TEMPERATURE)},
    {"tmin", "Low", "", IN(TEMPERATURE)},
    {"to", "To", "Leave it for the force's own orders", "odds"},
    {"to", "To", ""},
    {"turn-days", "Days in a turn", ""},
    {"turns", "Turns to play", ""},
    {"umpire", "The umpire's copy", "It shows the rounds to come"},
    {"unit", "Unit", ""},
    {"units", "Units", NULL, "history import"},
    {"units", "Units", ""},
    {"via", "By way of", ""},
    {"wind", "Wind", "", IN(SPEED)},
    {"world-weather", "Use the world's weather"},
};

static const Label *find_label(const Command *command, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LABELS); i++)
        if (g_str_equal(LABELS[i].field, name) &&
            (!LABELS[i].command || g_pattern_match_simple(LABELS[i].command, command->name)))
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
    g_autoptr(GString) hint = g_string_new(label && label->hint ? label->hint : field->help);
    g_string_replace(hint, "default: ", "if empty: ", 0);
    return capitalised(reword(command, hint->str));
}

static void put_unchanged(GString *out, const GMatchInfo *match)
{
    g_autofree char *whole = g_match_info_fetch(match, 0);
    g_string_append(out, whole);
}

static void put_option(GString *out, const GMatchInfo *match, const Command *command)
{
    g_autofree char *name = g_match_info_fetch_named(match, "option");
    g_autofree char *verb = g_match_info_fetch_named(match, "verb");
    const Field *field = field_find(command->fields, name);
    if (!field && !find_label(command, name)) {
        put_unchanged(out, match);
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
        put_unchanged(out, match);
    else
        put_option(out, match, command);
    return FALSE;
}

char *reword(const Command *command, const char *message)
{
    static GRegex *mentions;
    if (!mentions)
        mentions = g_regex_new("(?<verb>mudmarch [a-z]+ |\\b(?i:add|give|use) )?(?<![\\w\"-])"
                               "--(?<option>[a-z][a-z-]*)"
"|`(?:mudmarch )?(?<command>[a-z]+(?: [a-z]+)?)(?: [^`]*)?`",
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
