#include "mudmarch/core/weather/step.h"

#include "mudmarch/core/weather/classify.h"
#include "mudmarch/core/weather/ground.h"
#include "mudmarch/core/weather/measures.h"

static Change roll_change(const World *world, const Season *season, const Weather *yesterday,
                          double share)
{
    const Matrix *matrix = season->matrix ? season->matrix : world->rules->by_die[world->die];
    if (season->matrix || !world->extremes)
        return matrix_roll(matrix, yesterday->condition, yesterday->ground, share);
    return matrix_roll_with_extremes(matrix, yesterday->condition, yesterday->ground,
                                     world->rules->figures.extreme_face, share);
}

static Condition roll_front(const Pool *pool, double lean, const DayDice *dice)
{
    Condition drawn = pool_draw(pool, day_wetness(dice, lean));
    return dice->place->shares_dice ? pool_draw_phase(pool, drawn, day_share(dice, ROLL_PHASE))
                                    : drawn;
}

/* Sets the day's condition, source and roll from a front or from the matrix. */
static void roll_condition(Weather *day, const World *world, const Weather *yesterday,
                           const DayDice *dice)
{
    const ClimateMonth *month = dice->place->months[dice->shared->today.month];
    const Pool *pool = &dice->place->pools[dice->shared->today.month];
    bool any_sky_fits = month_has_curves(month); /* since the thermometer will name it */

    if (!yesterday || !(any_sky_fits || pool_has(pool, condition_family(yesterday->condition))) ||
        day_share(dice, ROLL_FRONT) * 10 < month->season->front_faces) {
        day->source = SOURCE_FRONT;
        day->condition = roll_front(pool, month->spell_lean, dice);
    } else {
        /* A printed matrix keeps its odds, and it is only dry spells that outlast a matrix's. */
        bool leans = month->season->matrix && !condition_is_wet(yesterday->condition);
        Change change = roll_change(world, month->season, yesterday,
                                    day_wetness(dice, leans ? month->spell_lean : 0));
        bool flurries_out_of_season =
            change.condition == CONDITION_FLURRIES && !pool_has(pool, FAMILY_SNOW);
        day->source = SOURCE_CHANGE;
        day->condition = flurries_out_of_season ? CONDITION_SHOWERS : change.condition;
        day->roll = change.face;
    }
    if (!world->extremes)
        day->condition = condition_without_extreme(day->condition);
    if (dice->place->desert && !any_sky_fits)
        day->condition = condition_in_desert(day->condition);
}

bool record_tells_of_the_sky(const Given *record)
{
    return is_known(record->tmax) || is_known(record->tmin) || is_known(record->tmean) ||
           is_known(record->precip);
}

Source source_of_record(const Given *record)
{
    bool whole = is_known(record->tmax) && is_known(record->tmin) && is_known(record->precip);
    return whole ? SOURCE_RECORD : SOURCE_MIXED;
}

Weather weather_step(const World *world, const Place *place, const SharedDay *shared,
                     const Weather *yesterday, const Given *pin, const Given *record)
{
    const ClimateMonth *month = place->months[shared->today.month];
    const Figures *figures = &month->figures;
    if (record && !record_tells_of_the_sky(record))
        record = NULL;
    Given given = pin ? *pin : NOTHING_GIVEN;
    if (record)
        given = given_overlay(figures, &given, record);

    Weather day = {.season = month->season->name, .roll = UNKNOWN};
    DayDice dice = day_dice(world, place, shared);
    roll_condition(&day, world, yesterday, &dice);
    if (is_known(given.condition))
        day.condition = given.condition;
    if (pin || record) {
        day.source = pin ? SOURCE_SET : source_of_record(&given);
        day.roll = UNKNOWN;
    }

    measures_roll(&day, yesterday, &given, &dice);

    if (is_known(given.ground)) {
        day.ground = given.ground;
        day.soil = world->rules->pinned_soil[day.ground];
    } else {
        /* A climate's own thaw makes up for its dice, so a real day has no use for it. */
        day.soil = soil_advance(record ? &world->rules->figures : figures,
                                yesterday ? yesterday->soil : (Soil){0}, &day, &given);
        day.ground = soil_ground(figures, day.soil);
    }
    return day;
}
