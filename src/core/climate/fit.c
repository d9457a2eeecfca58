/* Most of a climate is counted straight from the record. The wind and the thaw depend on all the
 * rest, so for those a draft is played, compared and corrected a few times. */
#include "mudmarch/core/climate/fit.h"

#include <math.h>

#include "climate_draft.h"

enum { PROOF_YEARS = 500, LEAST_WIND_DAYS = 30 };

/* Short trials with bold corrections come close, and long ones with timid corrections average away
 * the luck of the dice. */
static const struct {
    int trials, years;
    double boldness;
} STAGES[] = {{5, 100, 1}, {3, 600, 0.6}};

static void correct(ClimateDraft *draft, const Survey *trial, double boldness)
{
    const Survey *record = draft->record;
    for (int month = 0; month < MONTHS; month++) {
        double wanted = average_of(record->months[month].wind),
               got = average_of(trial->months[month].wind);
        double wind = draft->winds[month] * pow((wanted + 0.1) / (got + 0.1), boldness);
        draft->winds[month] = CLAMP(wind, 0, 100);
    }
    /* Changing the rate by some share changes the days of thawing by about the same share. */
    double surplus = (survey_snow_cover_days(trial) - survey_snow_cover_days(record)) /
                     (1 + survey_thawing_days(trial));
    double melt_rate = draft->melt_rate * exp(boldness * CLAMP(surplus, -1, 1));
    draft->melt_rate = CLAMP(melt_rate, 0.3, 30);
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
    ClimateDraft draft = {.name = name, .record = record, .melt_rate = record->figures->melt_rate};
    shapes_measure(draft.shapes, evidence);
    for (int month = 0; month < MONTHS; month++) {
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
