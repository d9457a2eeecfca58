/* Counting what followed what in the record gives a first draft. But the step cuts each day's
 * temperature to suit its condition, and the ground feeds back on both, so a draft does not give
 * the figures that it was made from. It is therefore played, compared and corrected, many times. */
#include "mudmarch/core/climate/fit.h"

#include <math.h>

#include "climate_draft.h"

enum { PROOF_YEARS = 500, MONTH_DAYS_A_CENTURY = 3000, LEAST_WIND_DAYS = 30 };

/* The standard error, in C, that a century may leave in a month's mean. */
#define MOST_CENTURY_ERROR 0.19

static double within(double value, double least, double most)
{
    return CLAMP(value, least, most);
}

/* `slack` keeps figures that are both nearly nothing from making a large correction. */
static double ratio_step(double wanted, double got, double slack, double boldness)
{
    return pow((wanted + slack) / (got + slack), boldness);
}

static double century_error(const MonthDraft *month)
{
    double days_alike = (1 + month->persistence) / (1 - month->persistence);
    return month->spread * sqrt(days_alike / MONTH_DAYS_A_CENTURY);
}

/* Winters far inland differ so much that even a century of them can average half a degree off. Such
 * a month keeps its swings from day to day, but is drawn back to its normal a little sooner. */
static void rein_in(MonthDraft *month)
{
    double swing = month->spread * sqrt(1 - month->persistence);
    while (month->persistence > 0 && century_error(month) > MOST_CENTURY_ERROR) {
        month->persistence -= 0.01;
        month->spread = swing / sqrt(1 - month->persistence);
    }
}

static MonthDraft first_draft(const MonthSurvey *seen)
{
    MonthDraft month = {.range = month_range(seen),
                        .spread = month_spread(seen),
                        .persistence = within(month_persistence(seen), 0, 0.9),
                        .amount = 1.0 / 3,
                        .wind = seen->wind.count >= LEAST_WIND_DAYS ? average_of(seen->wind) : NAN};
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        month.weights[condition] = 1;
    rein_in(&month);
    return month;
}

/* A record can ask for what the step cannot give, and then a figure would run away. */
static void keep_in_bounds(MonthDraft *month)
{
    month->shift = within(month->shift, -20, 20);
    month->range = within(month->range, 0, 30);
    month->spread = within(month->spread, 0.1, 15);
    month->persistence = within(month->persistence, 0, 0.9);
    month->amount = within(month->amount, 0.05, 0.95);
    month->wind = within(month->wind, 0, 100);
}

static void correct_month(MonthDraft *month, const MonthSurvey *wanted, const MonthSurvey *got,
                          double boldness)
{
    /* Half as bold, since a weight both starts a spell more often and keeps it going longer. */
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        month->weights[condition] *=
            ratio_step(month_share(wanted, condition), month_share(got, condition),
                       4.0 / got->tally.days, boldness / 2);
    month->shift += boldness * (month_mean(wanted) - month_mean(got));
    month->range *= ratio_step(month_range(wanted), month_range(got), 0.1, boldness);
    month->amount *= ratio_step(month_precip(wanted), month_precip(got), 0.01, boldness);
    month->wind *= ratio_step(average_of(wanted->wind), average_of(got->wind), 0.1, boldness);
}

static double spell_cycle(const Survey *survey)
{
    double days = survey_spell_days(survey, true) + survey_spell_days(survey, false);
    return isnan(days) ? 0 : days;
}

static void correct_thaw(ClimateDraft *draft, const Survey *trial, double boldness)
{
    /* Changing the rate by some share changes the days of thawing by about the same share. */
    double surplus = survey_snow_cover_days(trial) - survey_snow_cover_days(draft->record);
    surplus = within(surplus / (1 + survey_thawing_days(trial)), -1, 1);
    draft->melt_rate = within(draft->melt_rate * exp(boldness * surplus), 0.3, 30);
}

static void correct_all(ClimateDraft *draft, const Survey *trial, double boldness)
{
    const Survey *record = draft->record;
    for (int month = 0; month < MONTHS; month++)
        correct_month(&draft->months[month], &record->months[month], &trial->months[month],
                      boldness);
    if (spell_cycle(record) > 0 && spell_cycle(trial) > 0)
        draft->stickiness *= ratio_step(spell_cycle(record), spell_cycle(trial), 0, boldness / 2);
    correct_thaw(draft, trial, boldness);
}

/* Short trials with bold corrections come close, and long ones with timid corrections average away
 * the luck of the dice. The thaw is settled last, since where snow is rare one face more or less
 * for it moves the cover by days. */
static const struct {
    int trials, years;
    double boldness;
    void (*correct)(ClimateDraft *draft, const Survey *trial, double boldness);
} STAGES[] = {{8, 40, 0.9, correct_all},
              {6, 150, 0.6, correct_all},
              {5, 600, 0.35, correct_all},
              {3, 700, 0.7, correct_thaw}};

/* A trial goes through the written rows, so it tries just what the campaign will get. */
static bool play(ClimateDraft *draft, Rulebook *book, int run, int years, Survey *trial,
                 GError **error)
{
    for (int month = 0; month < MONTHS; month++)
        keep_in_bounds(&draft->months[month]);
    g_auto(Problems) problems = {0};
    draft_write(draft, book, &problems);
    g_autoptr(WeatherRules) rules = weather_rules_build(book, &problems);
    if (!problems_none(&problems, error))
        return false;

    Region region = region_new("");
    region.climate = draft->name;
    Place place;
    if (!place_prepare(&place, rules, &region, error))
        return false;
    World world = {.rules = rules, .calendar = CALENDAR_GREGORIAN, .extremes = true};
    *trial = survey_climate(&world, &place, run, years);
    trial->figures = draft->record->figures; /* these rules are about to go */
    return true;
}

bool climate_fit(Rulebook *book, const char *name, const Survey *record, Survey *result,
                 GError **error)
{
    ClimateDraft draft = {
        .name = name, .record = record, .stickiness = 1, .melt_rate = record->figures->melt_rate};
    for (int month = 0; month < MONTHS; month++)
        draft.months[month] = first_draft(&record->months[month]);

    int run = 0;
    for (size_t stage = 0; stage < G_N_ELEMENTS(STAGES); stage++)
        for (int trial = 0; trial < STAGES[stage].trials; trial++) {
            if (!play(&draft, book, run++, STAGES[stage].years, result, error))
                return false;
            STAGES[stage].correct(&draft, result, STAGES[stage].boldness);
        }
    return play(&draft, book, run, PROOF_YEARS, result, error);
}
