#include "mudmarch/reports/text/weather_words.h"

#include "mudmarch/core/weather/flying.h"

const char *sky_words(const Weather *weather)
{
    if (condition_is_wet(weather->condition) || !cloud_is_overcast(weather->cloud))
        return CONDITIONS.words[weather->condition];
    return weather->condition == CONDITION_HOT ? "hot and overcast" : "overcast";
}

const char *sky_word(const Weather *weather)
{
    if (weather->condition != CONDITION_CLEAR)
        return CONDITIONS.words[weather->condition];
    return weather->fog ? "fog" : sky_words(weather);
}

Phrase flying_phrase(const Weather *weather)
{
    static const char *const WORDS[] = {[FLYING_GOOD] = "good",
                                        [FLYING_FAIR] = "fair",
                                        [FLYING_POOR] = "poor",
                                        [FLYING_GROUNDED] = "grounded"};
    if (!is_known(weather->cloud))
        return (Phrase){""};
    Flying flying = flying_weather(weather);
    return phrase("%s%s (cloud %d/%d)", WORDS[flying],
                  weather->fog && flying != FLYING_GROUNDED ? " once the fog lifts" : "",
                  weather->cloud, OKTAS);
}

Phrase rolled_phrase(const Weather *weather)
{
    static const char *const NAMES[ROLLED_COUNT] = {"high", "low",  "precipitation", "cloud",
                                                    "fog",  "wind", "wind direction"};
    unsigned rolled = weather->rolled;
    if (rolled >> ROLLED_WIND & 1) /* which says it all */
        rolled &= ~(1U << ROLLED_WIND_FROM);
    g_autoptr(GString) list = g_string_new(NULL);
    for (Rolled each = 0; each < ROLLED_COUNT; each++)
        if (rolled >> each & 1)
            list_append(list, rolled >> each > 1 ? ", " : " and ", NAMES[each]);
    return phrase("%s", list->str);
}

Phrase temperature_phrase(Units units, int tmin, int tmax)
{
    return phrase("%s to %s", units_figure(units, QUANTITY_TEMPERATURE, tmin).text,
                  units_text(units, QUANTITY_TEMPERATURE, tmax).text);
}

Phrase wind_phrase(Units units, const Weather *weather)
{
    return phrase("%s %s", COMPASS.words[weather->wind_from],
                  units_text(units, QUANTITY_SPEED, weather->wind).text);
}

Phrase ground_phrase(Units units, const Weather *weather)
{
    if (!ground_is_snowy(weather->ground))
        return phrase("%s", GROUNDS.words[weather->ground]);
    return phrase("%s (%s)", GROUNDS.words[weather->ground],
                  units_text(units, QUANTITY_DEPTH, weather_snow_depth(weather)).text);
}

char *weather_sentence(Units units, const Weather *weather)
{
    Phrase amount = phrase(", %s", units_text(units, QUANTITY_PRECIPITATION, weather->precip).text);
    return g_strdup_printf("%s%s, %s%s, wind %s; ground %s", sky_words(weather),
                           weather->fog ? " with morning fog" : "",
                           temperature_phrase(units, weather->tmin, weather->tmax).text,
                           weather->precip > 0 ? amount.text : "", wind_phrase(units, weather).text,
                           ground_phrase(units, weather).text);
}

static void add_measure(GString *words, const char *label, Units units, Quantity quantity,
                        int tenths)
{
    if (is_known(tenths))
        g_string_append_printf(words, ", %s %s", label, units_text(units, quantity, tenths).text);
}

char *given_sentence(Units units, const Given *given)
{
    GString *words = g_string_new(NULL);
    if (is_known(given->condition))
        g_string_append_printf(words, ", %s", CONDITIONS.words[given->condition]);
    if (is_known(given->ground))
        g_string_append_printf(words, ", ground %s", GROUNDS.words[given->ground]);
    add_measure(words, "high", units, QUANTITY_TEMPERATURE, given->tmax);
    add_measure(words, "low", units, QUANTITY_TEMPERATURE, given->tmin);
    add_measure(words, "precipitation", units, QUANTITY_PRECIPITATION, given->precip);
    add_measure(words, "wind", units, QUANTITY_SPEED, given->wind);
    if (is_known(given->cloud))
        g_string_append_printf(words, ", cloud %d/%d", given->cloud, OKTAS);
    if (is_known(given->fog))
        g_string_append(words, given->fog ? ", fog" : ", no fog");
    return g_string_free(g_string_erase(words, 0, MIN(2, (gssize)words->len)), FALSE);
}

Phrase percent_phrase(int count, int total)
{
    int percent = (int)(100.0 * count / MAX(total, 1) + 0.5);
    if (count == 0)
        return phrase("-");
    return percent == 0 ? phrase("<1%%") : phrase("%d%%", percent);
}
