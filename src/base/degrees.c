#include "mudmarch/base/degrees.h"

#include <math.h>
#include <string.h>

#include "mudmarch/base/number.h"

/* Only the last figure of a position may have a fraction. */
#define FIGURE "(\\d++(?:[.,]\\d++(?!.*\\d))?+) ?"
#define POINT "north|south|east|west|[nsew]"

/* The comma is left over from copying half of a pair. */
static const char PATTERN[] =
    "^([-+−–]|" POINT ")? ?" FIGURE "(?:[°º˚] ?(?:" FIGURE "(?:['′’] ?(?:" FIGURE
    "(?:[\"″”]|['′’]{2})? ?)?)?)?)?(" POINT ")?,?$";
enum { BEFORE = 1, DEGREES, MINUTES, SECONDS, AFTER };

static GMatchInfo *match_position(const char *text)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(&pattern, g_regex_new(PATTERN, G_REGEX_CASELESS, 0, NULL));
    GMatchInfo *match = NULL;
    g_regex_match(pattern, text, 0, &match);
    return match;
}

static double figure(const GMatchInfo *match, int group)
{
    g_autofree char *text = g_match_info_fetch(match, group);
    return text ? g_ascii_strtod(g_strdelimit(text, ",", '.'), NULL) : 0;
}

/* The first byte of a sign or a compass point, as a capital, or 0 if there is none. */
static char initial(const GMatchInfo *match, int group)
{
    g_autofree char *text = g_match_info_fetch(match, group);
    return g_ascii_toupper(*(text ? text : ""));
}

bool degrees_parse(const char *text, const char *compass, double most, double *degrees,
                   GError **error)
{
    if (number_parse(text, -most, most, degrees, NULL))
        return true;
    g_autoptr(GMatchInfo) match = match_position(text);
    if (!g_match_info_matches(match) || (initial(match, BEFORE) && initial(match, AFTER)) ||
        figure(match, MINUTES) >= 60 || figure(match, SECONDS) >= 60)
        return refuse(error,
                      "\"%s\" is not a number of degrees. Write it as in 54.78, -54.78, 54.78%c or "
                      "54°47'%c",
                      text, compass[0], compass[1]);

    char side = initial(match, initial(match, BEFORE) ? BEFORE : AFTER);
    if (g_ascii_isalpha(side) && !strchr(compass, side))
        return refuse(error, "\"%s\" should be %c or %c. Are the latitude and longitude swapped?",
                      text, compass[0], compass[1]);
    double size =
        figure(match, DEGREES) + figure(match, MINUTES) / 60 + figure(match, SECONDS) / 3600;
    if (size > most)
        return refuse(error, "%s is out of range. Give from %g to %g degrees", text, -most, most);
    size = round(size * 1e5) / 1e5; /* about a metre */
    *degrees = !side || side == '+' || side == compass[0] ? size : 0 - size;
    return true;
}
