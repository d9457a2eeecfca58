#include "labels.h"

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
    {"days", "Days of maps", "Leave it empty for up to a year", "publish"},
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
    {"format", "Format", "Html to print, or markdown for a chat"},
    {"ford", "Ford", "Rain closes it"},
    {"from", "From", "", "route *"},
    {"from", "Starting on", "Leave it empty for tomorrow", "order"},
    {"game", "Game", ""},
    {"ground", "Ground", "", "weather set"},
    {"interval", "Rounds between rolls", ""},
    {"km", "Length (km)", "At first, as the crow flies"},
    {"lat", "Latitude (° N)", "South is negative"},
    {"leave-open", "Play on anyway", "The battle stays open, and its forces wait"},
    {"lon", "Longitude (° E)", "West is negative"},
    {"map", "Columns",
     "Only if it asks. One to a box, such as date=Day, tmax=High, tmin=Low and precip=Rain"},
    {"miles", "Length (miles)", "At first, as the crow flies"},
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
    {"replay-year", "Year of the record",
     "The one to play in the campaign's first year, if not the same"},
    {"restart", "Take back every round", ""},
    {"result", "Game's weather", "Use this result in place of the world's"},
    {"roll", "Players' own dice", "Leave these empty for the campaign's dice"},
    {"rounds", "Rounds to roll too", "Leave it empty for the set-up alone"},
    {"rules", "Game", ""},
    {"side", "One side's copy", "", "battle brief"},
    {"side", "For one side only", "Adds its secrets. Leave it for a site that all may see",
     "publish"},
    {"side", "Sides", "Choose, or type a new name", "battle *"},
    {"side", "Side", ""},
    {"start", "First day", "Such as 1815-06-15, or 0216-08-02 BC"},
    {"station", "Name for the station", "Leave it empty to use the file's", "history import"},
    {"station", "Station", ""},
    {"surface", "Surface", ""},
    {"table", "Table", ""},
    {"tmax", "High", "", IN(TEMPERATURE)},
    {"tmin", "Low", "", IN(TEMPERATURE)},
    {"to", "To", "Leave it for the force's own orders", "odds"},
    {"to", "To", ""},
    {"turn", "Turn", "Leave it empty for the last", "dispatch"},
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

Phrase label_of(const Command *command, const char *name, const Campaign *campaign)
{
    const Label *label = find_label(command, name);
    if (label && label->measured && campaign)
        return phrase("%s (%s)", label->label, units_symbol(campaign->units, label->quantity));
    Phrase words = phrase("%s", label ? label->label : name);
    if (!label)
        *words.text = g_ascii_toupper(*g_strdelimit(words.text, "-", ' '));
    return words;
}

bool has_label(const Command *command, const char *name)
{
    return field_find(command->fields, name) || find_label(command, name);
}

const char *help_of(const Command *command, const Field *field)
{
    const Label *label = find_label(command, field->name);
    return label && label->hint ? label->hint : field->help;
}
