/* What a game's rules can ask about a battle, and the tests in which they ask it:
 *
 *     sky showers or rain and mean up to 3
 *     result fog and round from 5
 *     cloud from 6
 *     not terrain desert
 */
#pragma once

#include "mudmarch/base/limits.h"
#include "mudmarch/core/map/region.h"
#include "mudmarch/core/weather/classify.h"

typedef enum {
    FACET_SKY,
    FACET_GROUND,
    FACET_FOG,
    FACET_WIND,
    FACET_TERRAIN,
    FACET_SEASON,
    FACET_MEAN, /* in twentieths of a degree: the high plus the low */
    FACET_CLOUD,
    FACET_ROUND,
    FACET_RESULT,
} Facet;

extern const Vocabulary FACETS, CALENDAR_SEASONS;

/* A game has one result at a time in each of its topics. The first is always the weather. */
enum { WEATHER_TOPIC_INDEX = 0, NO_RESULT = -1, SEASON_COUNT = 4 };

typedef struct {
    int facets[FACET_RESULT];
    int results[MAX_TOPICS];
} GameCondition;

/* Before round 1, with no results yet. */
GameCondition game_condition_of(const Weather *weather, WindClass wind, Terrain terrain,
                                int season);

/* An index into CALENDAR_SEASONS. March to May is the northern spring. */
int calendar_season(int month, bool southern);

typedef struct {
    Facet facet;
    bool negated;
    GArray *spans; /* Span: it holds if the facet is in any of them */
} Clause;

/* All of its clauses must hold, so one with none always does. */
typedef struct {
    GArray *clauses;
} Test;

/* `text` may be NULL, and `results` are the game's. Clear `test` even if this fails. */
bool test_parse(Test *test, const char *text, const NameIndex *results, GError **error);
void test_clear(Test *test);

/* A round that is UNKNOWN stands for any round. */
bool test_holds(const Test *test, const GameCondition *situation);

/* A bit for each Facet that it asks for and finds, leaving out those that follow "not". */
unsigned test_facets_met(const Test *test, const GameCondition *situation);

/* The first clause that asks for `facet`, or NULL. */
const Clause *test_clause(const Test *test, Facet facet);
bool clause_takes(const Clause *clause, int value);

/* The items of "a, b or c", trimmed. `text` may be NULL. */
GStrv list_split(const char *text);
