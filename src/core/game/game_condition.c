#include "mudmarch/core/game/game_condition.h"

#include <math.h>
#include <string.h>

const Vocabulary FACETS = VOCABULARY("thing to test", "sky", "ground", "fog", "wind", "terrain",
                                     "season", "mean", "cloud", "round", "result");
const Vocabulary CALENDAR_SEASONS = VOCABULARY("season", "spring", "summer", "autumn", "winter");

/* A day that was played without cloud is taken at its word. */
static int cloud_of(const Weather *weather)
{
    if (is_known(weather->cloud))
        return weather->cloud;
    return condition_is_wet(weather->condition) ? OKTAS : 0;
}

GameCondition game_condition_of(const Weather *weather, WindClass wind, Terrain terrain, int season)
{
    GameCondition situation = {{[FACET_SKY] = weather->condition,
                                [FACET_GROUND] = weather->ground,
                                [FACET_FOG] = weather->fog,
                                [FACET_WIND] = wind,
                                [FACET_TERRAIN] = terrain,
                                [FACET_SEASON] = season,
                                [FACET_MEAN] = weather->tmax + weather->tmin,
                                [FACET_CLOUD] = cloud_of(weather)}};
    for (int topic = 0; topic < MAX_TOPICS; topic++)
        situation.results[topic] = NO_RESULT;
    return situation;
}

int calendar_season(int month, bool southern)
{
    return (month + (southern ? 3 : 9)) % MONTHS / 3;
}

GStrv list_split(const char *text)
{
    g_autoptr(GString) list = g_string_new(text);
    g_string_replace(list, " or ", ",", 0);
    g_auto(GStrv) items = g_strsplit_set(list->str, ",;", -1);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (char **item = items; *item; item++)
        if (*g_strstrip(*item))
            g_strv_builder_add(kept, *item);
    return g_strv_builder_end(kept);
}

/* Steps past `words` if the text starts with them. */
static bool take_words(const char **text, const char *words)
{
    size_t length = strlen(words);
    if (strncmp(*text, words, length) != 0 || (*text)[length] != ' ')
        return false;
    *text += length + 1;
    return true;
}

static bool parse_value(Facet facet, const char *text, const NameIndex *results, int *value,
                        GError **error)
{
    static const Vocabulary *const WORDS[FACET_RESULT] = {[FACET_SKY] = &CONDITIONS,
                                                          [FACET_GROUND] = &GROUNDS,
                                                          [FACET_WIND] = &WIND_CLASSES,
                                                          [FACET_TERRAIN] = &TERRAINS,
                                                          [FACET_SEASON] = &CALENDAR_SEASONS};
    if (facet == FACET_ROUND)
        return whole_parse(text, 1, MAX_ROUNDS, value, error);
    if (facet == FACET_CLOUD)
        return whole_parse(text, 0, OKTAS, value, error);
    if (facet == FACET_MEAN) {
        double degrees = 0;
        bool read = number_parse(text, COLDEST / 10.0, HOTTEST / 10.0, &degrees, error);
        *value = (int)lround(20 * degrees);
        return read;
    }
    *value = facet == FACET_RESULT ? name_index_find(results, text, error)
                                   : vocabulary_find(WORDS[facet], text, error);
    return *value >= 0;
}

static bool add_span(Clause *clause, const char *text, const NameIndex *results, GError **error)
{
    bool ordered = clause->facet == FACET_WIND || clause->facet == FACET_MEAN ||
                   clause->facet == FACET_CLOUD || clause->facet == FACET_ROUND;
    bool over = ordered && take_words(&text, "over"), under = ordered && take_words(&text, "under");
    bool upwards = over || (ordered && take_words(&text, "from"));
    bool downwards = under || (ordered && take_words(&text, "up to"));
    int value;
    if (!parse_value(clause->facet, text, results, &value, error))
        return false;
    Span span = {downwards ? G_MININT : value + over, upwards ? G_MAXINT : value - under};
    g_array_append_val(clause->spans, span);
    return true;
}

static bool parse_clause(Clause *clause, const char *text, const NameIndex *results, GError **error)
{
    clause->negated = take_words(&text, "not");
    g_auto(GStrv) halves = g_strsplit(text, " ", 2);
    int facet = vocabulary_find(&FACETS, halves[0] ? halves[0] : "", error);
    if (facet < 0)
        return false;
    clause->facet = facet;

    g_auto(GStrv) values = list_split(halves[1]);
    if (facet == FACET_FOG) {
        g_array_append_val(clause->spans, ((Span){true, true}));
        return !*values || refuse(error, "nothing follows fog. Write \"fog\" or \"not fog\"");
    }
    for (char **value = values; *value; value++)
        if (!add_span(clause, *value, results, error))
            return false;
    return *values || refuse(error, "say which %s, as in \"sky rain or snow\"", halves[0]);
}

static void clause_clear(Clause *clause)
{
    g_array_unref(clause->spans);
}

bool test_parse(Test *test, const char *text, const NameIndex *results, GError **error)
{
    test->clauses = array_new(Clause);
    g_array_set_clear_func(test->clauses, (GDestroyNotify)clause_clear);
    g_autofree char *folded = name_fold(text ? text : "");
    g_auto(GStrv) parts = g_strsplit(folded, " and ", -1);
    for (char **part = parts; *part; part++) {
        Clause clause = {.spans = array_new(Span)};
        bool parsed = parse_clause(&clause, *part, results, error);
        g_array_append_val(test->clauses, clause);
        if (!parsed)
            return false;
    }
    return true;
}

void test_clear(Test *test)
{
    g_clear_pointer(&test->clauses, g_array_unref);
}

bool clause_takes(const Clause *clause, int value)
{
    for (guint i = 0; i < clause->spans->len; i++) {
        Span span = g_array_index(clause->spans, Span, i);
        if (span.low <= value && value <= span.high)
            return true;
    }
    return false;
}

static bool clause_holds(const Clause *clause, const GameCondition *situation)
{
    if (clause->facet != FACET_RESULT) {
        int value = situation->facets[clause->facet];
        return !is_known(value) || clause_takes(clause, value) != clause->negated;
    }
    for (int topic = 0; topic < MAX_TOPICS; topic++)
        if (situation->results[topic] != NO_RESULT &&
            clause_takes(clause, situation->results[topic]))
            return !clause->negated;
    return clause->negated;
}

bool test_holds(const Test *test, const GameCondition *situation)
{
    FOR_EACH (const Clause, clause, test->clauses)
        if (!clause_holds(clause, situation))
            return false;
    return true;
}

const Clause *test_clause(const Test *test, Facet facet)
{
    FOR_EACH (const Clause, clause, test->clauses)
        if (clause->facet == facet && !clause->negated)
            return clause;
    return NULL;
}

unsigned test_facets_met(const Test *test, const GameCondition *situation)
{
    unsigned facets = 0;
    for (Facet facet = 0; facet <= FACET_RESULT; facet++) {
        const Clause *clause = test_clause(test, facet);
        facets |= (unsigned)(clause && clause_holds(clause, situation)) << facet;
    }
    return facets;
}
