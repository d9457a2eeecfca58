/* The weather's tables and figures, checked and ready to roll on. */
#pragma once

#include "mudmarch/core/dice/curve.h"
#include "mudmarch/core/dice/dice.h"
#include "mudmarch/core/dice/dice_table.h"
#include "mudmarch/core/weather/figures.h"
#include "mudmarch/core/weather/weather.h"

typedef struct {
    const char *name;
    DiceTable table;
} Chart;

/* The ground that a matrix row is for. */
typedef enum { GATE_ANY, GATE_MUD, GATE_SNOW, GATE_WINTRY, GATE_COUNT } Gate;
extern const Vocabulary GATES;

typedef struct {
    const char *name;
    DiceTable rows[CONDITION_COUNT][GATE_COUNT]; /* bands run from dry to wet; some are empty */
    Origin origin;
} Matrix;

typedef struct {
    const char *name;
    const Chart *chart;
    int front_faces;      /* of a d10 */
    double fog_chance;    /* on a calm clear day */
    const Matrix *matrix; /* NULL for the campaign's die. With its own, a season needs no area */
    Origin origin;
} Season;

/* Local and fitted climates have these, by the day's roll for warmth or for its amount. */
typedef enum {
    CURVE_DRY_MEAN, /* spreads above the normal */
    CURVE_WET_MEAN,
    CURVE_DRY_RANGE, /* C */
    CURVE_WET_RANGE,
    CURVE_RANGE_SCATTER, /* the range varies by up to this share */
    CURVE_AMOUNT,        /* the logarithm of a wet day's mm */
    CURVE_COUNT
} CurveKind;

extern const char *const CURVE_COLUMNS[CURVE_COUNT];

typedef struct {
    const Season *season;
    double mean, range, spread; /* C */
    double shift;               /* C by which the dice aim off, so that the mean comes out right */
    double amount;     /* how far up its band a wet day's precipitation averages; NAN for a third */
    double lasting;    /* the share of its variance that stays for weeks and seasons */
    double spell_lean; /* of its own tables' dice, to wet and dry spells */
    Curve curves[CURVE_COUNT];
    double cloud;    /* oktas on average; NAN if it is not known */
    Figures figures; /* the campaign's, but for those that the climate has of its own */
    Origin origin;
} ClimateMonth;

/* Then its dice say only how wet a day is, and the thermometer says the rest. */
static inline bool month_has_curves(const ClimateMonth *month)
{
    return month->curves[CURVE_DRY_MEAN].count > 0;
}

typedef struct {
    const char *name;
    ClimateMonth months[MONTHS];
    bool own_hemisphere; /* its months are never shifted for the south */
    Origin origin;
} Climate;

bool climate_is_printed(const Climate *climate);

typedef struct {
    const char *name;
    const Chart *chart;
    const Climate *climate;
    bool southern;
    Origin origin;
} Area;

/* Things of one kind, by name and in the order of their table. */
typedef struct {
    NameIndex *names;
    GPtrArray *items;
} NamedList;

/* NULL, with an error that lists the names, if it is not there. */
void *named_list_find(const NamedList *list, const char *name, GError **error);

typedef struct {
    NamedList charts, matrices, seasons, climates, areas;
    const Matrix *by_die[2];
    Soil pinned_soil[GROUND_COUNT];
    Figures figures;
    GHashTable *local_climates; /* those that have been made so far */
} WeatherRules;

extern const SheetSpec CHART_TABLE, MATRIX_TABLE, SEASON_TABLE, CLIMATE_TABLE, AREA_TABLE,
    GROUND_TABLE;
extern const RuleFamily WEATHER_FAMILY;

/* NULL if anything was added to `problems`. Names are interned, so `book` may go first. */
WeatherRules *weather_rules_build(Rulebook *book, Problems *problems);
void weather_rules_free(WeatherRules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WeatherRules, weather_rules_free)
