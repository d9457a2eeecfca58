/* Counting the record gives a first draft. But its parts work on each other, so a draft does not
 * quite give the figures that it was made from. It is therefore played, compared and corrected. */
#include "mudmarch/core/climate/fit.h"

#include <math.h>

#include "climate_draft.h"

enum { PROOF_YEARS = 500, LEAST_DAYS = 10, LEAST_WIND_DAYS = 30, USUAL_SPELLS_PERCENT = 8 };

/* Short trials with bold corrections come close, and long ones with timid corrections average away
 * the luck of the dice. */
static const struct {
    int trials, years;
    double boldness;
} STAGES[] = {{4, 100, 0.9}, {2, 400, 0.7}, {3, 700, 0.4}};

/* `slack` keeps figures that are both nearly nothing from making a large correction. */
static double ratio_step(double wanted, double got, double slack, double boldness)
{
    return pow((wanted + slack) / (got + slack), boldness);
}

static double within(double value, double least, double most)
{
    return CLAMP(value, least, most);
}

/* The odds on a wet day, after one that was or was not. */
static double wet_odds(const MonthSurvey *month, bool after_wet)
{
    double days[2] = {0};
    for (Fall from = 0; from < FALL_COUNT; from++)
        for (Fall to = 0; (from != FALL_NONE) == after_wet && to < FALL_COUNT; to++)
            days[to != FALL_NONE] += month->after[from][to];
    return days[0] < LEAST_DAYS || days[1] == 0 ? NAN : days[1] / days[0];
}

/* Moves the rolls beyond 1.5 at one `end` of a curve, 1 or -1, by about `spreads` where a year's
 * extremes lie, but never so that it falls. */
static void stretch_tail(Curve *curve, int end, double spreads)
{
    for (int i = curve->count / 2 + end; i >= 0 && i < curve->count; i += end) {
        float value =
            curve->values[i] +
            (float)(spreads * within(2 * (fabs(curve_roll_of(i, curve->count)) - 1.5), 0, 1.5));
        float inner = curve->values[i - end];
        curve->values[i] = end > 0 ? MAX(value, inner) : MIN(value, inner);
    }
}

/* Hot days are a small tail, which a few tenths of a degree in the highs changes by a tenth. */
static void correct_hot_days(MonthShape *shape, const MonthSurvey *wanted, const MonthSurvey *got,
                             double boldness)
{
    const int *days = wanted->tally.conditions;
    if (days[CONDITION_HOT] < LEAST_DAYS || days[CONDITION_CLEAR] < LEAST_DAYS)
        return;
    double rolls =
        normal_at_share(month_share(wanted, CONDITION_HOT) / (1 - month_wet_share(wanted))) -
        normal_at_share(month_share(got, CONDITION_HOT) / MAX(1 - month_wet_share(got), 0.01));
    double higher = rolls * shape->spread - (month_mean(wanted) - month_mean(got));
    Curve *ranges = &shape->curves[CURVE_DRY_RANGE];
    for (int i = ranges->count / 2; i < ranges->count; i++) /* the cool days keep their frosts */
        ranges->values[i] += (float)(2 * boldness * within(higher, -0.3, 0.3));
}

static void correct_shape(MonthShape *shape, int month, const Survey *wanted, const Survey *got,
                          double boldness)
{
    double forgets =
        (1 - shape->correlation) * ratio_step(month_swing(&wanted->months[month]),
                                              month_swing(&got->months[month]), 0.01, boldness);
    shape->correlation = within(1 - forgets, 0, 0.92);
    shape->shift = within(shape->shift + boldness * (month_mean(&wanted->months[month]) -
                                                     month_mean(&got->months[month])),
                          -20, 20);
    double hotter = (average_of(wanted->hottest) - average_of(got->hottest)) / shape->spread;
    double milder = (average_of(wanted->coldest) - average_of(got->coldest)) / shape->spread;
    for (CurveKind kind = CURVE_DRY_MEAN; kind <= CURVE_WET_MEAN; kind++) {
        stretch_tail(&shape->curves[kind], 1, boldness * within(hotter, -0.3, 0.3));
        stretch_tail(&shape->curves[kind], -1, boldness * within(milder, -0.3, 0.3));
    }
}

static void correct(ClimateDraft *draft, const Survey *trial, double boldness)
{
    const Survey *record = draft->record;
    for (int month = 0; month < MONTHS; month++) {
        const MonthSurvey *wanted = &record->months[month], *got = &trial->months[month];
        correct_shape(&draft->shapes[month], month, record, trial, boldness);
        correct_hot_days(&draft->shapes[month], wanted, got, boldness);
        for (int after_wet = 0; after_wet <= 1; after_wet++) {
            double step =
                ratio_step(wet_odds(wanted, after_wet), wet_odds(got, after_wet), 0.001, boldness);
            draft->wetter[month][after_wet] *= isnan(step) ? 1 : within(step, 0.5, 2);
        }
        draft->winds[month] =
            within(draft->winds[month] *
                       ratio_step(average_of(wanted->wind), average_of(got->wind), 0.1, boldness),
                   0, 100);
    }
    /* A matrix remembers only yesterday, and so by itself makes the longest dry spells too short.
     */
    double longer = ratio_step(average_of(record->longest_dry_spell),
                               average_of(trial->longest_dry_spell), 1, boldness) -
                    1;
    draft->spells_percent =
        within(draft->spells_percent + 40 * longer, 0, 2 * USUAL_SPELLS_PERCENT);

    /* Changing the rate by some share changes the days of thawing by about the same share. */
    double surplus = (survey_snow_cover_days(trial) - survey_snow_cover_days(record)) /
                     (1 + survey_thawing_days(trial));
    draft->melt_rate = within(draft->melt_rate * exp(boldness * within(surplus, -1, 1)), 0.3, 30);
}

/* A trial goes through the written rows, so it tries just what the campaign will get. */
static bool play(const ClimateDraft *draft, Rulebook *book, int run, int years, Survey *trial,
                 GError **error)
{
    g_auto(Problems) problems = {0};
    draft_write(draft, book, &problems);
    g_autoptr(WeatherRules) rules = weather_rules_build(book, &problems);
    if (!problems_none(&problems, error))
        return false;

    Region region = region_new("");
    region.climate = draft->name;
    World world = {.rules = rules, .calendar = CALENDAR_GREGORIAN, .extremes = true};
    Place place;
    if (!place_prepare(&place, &world, &region, error))
        return false;
    *trial = survey_climate(&world, &place, run, years);
    trial->figures = draft->record->figures; /* these rules are about to go */
    return true;
}

bool climate_fit(Rulebook *book, const char *name, const Evidence *evidence, Survey *result,
                 GError **error)
{
    const Survey *record = &evidence->survey;
    ClimateDraft draft = {.name = name,
                          .record = record,
                          .spells_percent = USUAL_SPELLS_PERCENT,
                          .melt_rate = record->figures->melt_rate};
    shapes_measure(draft.shapes, evidence);
    for (int month = 0; month < MONTHS; month++) {
        draft.wetter[month][0] = draft.wetter[month][1] = 1;
        Average wind = record->months[month].wind;
        draft.winds[month] = wind.count >= LEAST_WIND_DAYS ? MIN(average_of(wind), 100) : NAN;
    }

    int run = 0;
    for (size_t stage = 0; stage < G_N_ELEMENTS(STAGES); stage++)
        for (int trial = 0; trial < STAGES[stage].trials; trial++) {
            if (!play(&draft, book, run++, STAGES[stage].years, result, error))
                return false;
            correct(&draft, result, STAGES[stage].boldness);
        }
    return play(&draft, book, run, PROOF_YEARS, result, error);
}
