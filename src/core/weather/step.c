#include "mudmarch/core/weather/step.h"

#include "mudmarch/core/weather/classify.h"
#include "mudmarch/core/weather/ground.h"
#include "mudmarch/core/weather/measures.h"

World world_of(const Campaign *campaign, const WeatherRules *rules)
{
    return (World){rules, campaign->seed, campaign->calendar, campaign->die, campaign->extremes};
}

bool place_prepare(Place *place, const WeatherRules *rules, const Region *region, GError **error)
{
    const Area *area = named_list_find(&rules->areas, region->area, error);
    if (!area)
        return false;
    const Climate *climate =
        region->climate ? named_list_find(&rules->climates, region->climate, error) : area->climate;
    if (!climate)
        return false;

    bool placed = region_has_position(region);
    bool southern = placed ? region->lat < 0 : area->southern;
    *place = (Place){.area = area,
                     .climate = climate,
                     .key = region->key,
                     .southern = southern && !climate->own_hemisphere,
                     .desert = region->terrain == TERRAIN_DESERT,
                     .shares_dice = placed,
                     .point = placed ? point_at(region->lat, region->lon) : (Point){0}};
    for (int month = 0; month < MONTHS; month++) {
        place->months[month] = &climate->months[(month + (place->southern ? 6 : 0)) % MONTHS];
        const Season *season = place->months[month]->season;
        ChartUse use =
            season->matrix && region->charts == CHARTS_BOTH ? CHARTS_SEASON : region->charts;
        place->pools[month] = pool_make(area->chart, season->chart, use, place->desert);
    }
    return true;
}

static YearPoint year_point(Calendar calendar, Day day)
{
    Date date = date_from_day(calendar, day);
    double from_middle = (date.day - 0.5) / days_in_month(calendar, date.year, date.month) - 0.5;
    int month = date.month - 1;
    return (YearPoint){month, (month + (from_middle < 0 ? MONTHS - 1 : 1)) % MONTHS,
                       ABS(from_middle)};
}

void shared_day_prepare(SharedDay *shared, const World *world, Day day, bool with_fields)
{
    shared->day = day;
    shared->today = year_point(world->calendar, day);
    shared->yesterday = year_point(world->calendar, day - 1);
    for (SharedDie die = 0; with_fields && die < SHARED_COUNT; die++) {
        Dice dice = dice_for(world->seed, DICE_FIELD, day, die);
        shared->fields[die] = random_field_roll(&world->rules->figures, &dice);
    }
}

static double shared_or(const Place *place, const SharedDay *shared, SharedDie die,
                        double own_share)
{
    return place->shares_dice ? random_field_share(&shared->fields[die], place->point) : own_share;
}

static Change roll_change(const World *world, const Season *season, const Weather *yesterday,
                          double share)
{
    const Matrix *matrix = season->matrix ? season->matrix : world->rules->by_die[world->die];
    if (season->matrix || !world->extremes)
        return matrix_roll(matrix, yesterday->condition, yesterday->ground, share);
    return matrix_roll_with_extremes(matrix, yesterday->condition, yesterday->ground,
                                     world->rules->figures.extreme_face, share);
}

/* Sets the day's condition, source and roll from a front or from the matrix. */
static void roll_condition(Weather *day, const World *world, const Place *place,
                           const SharedDay *shared, const Weather *yesterday, Dice *dice)
{
    const Season *season = place->months[shared->today.month]->season;
    const Pool *pool = &place->pools[shared->today.month];
    double own_front = dice_share(dice), own_result = dice_share(dice);

    if (!yesterday || !pool_has(pool, condition_family(yesterday->condition)) ||
        shared_or(place, shared, SHARED_FRONT, own_front) * 10 < season->front_faces) {
        day->source = SOURCE_FRONT;
        day->condition = pool_draw(pool, shared_or(place, shared, SHARED_POOL, own_result));
    } else {
        Change change = roll_change(world, season, yesterday,
                                    shared_or(place, shared, SHARED_CHANGE, own_result));
        bool flurries_out_of_season =
            change.condition == CONDITION_FLURRIES && !pool_has(pool, FAMILY_SNOW);
        day->source = SOURCE_CHANGE;
        day->condition = flurries_out_of_season ? CONDITION_SHOWERS : change.condition;
        day->roll = change.face;
    }
    if (!world->extremes)
        day->condition = condition_without_extreme(day->condition);
    if (place->desert)
        day->condition = condition_in_desert(day->condition);
}

/* Always all of them and in this order, so that pinning one measure never shifts another. */
static MeasureRolls roll_for_measures(const Place *place, const SharedDay *shared, Dice *dice)
{
    MeasureRolls rolls;
    rolls.warmth = shared_or(place, shared, SHARED_WARMTH, dice_share(dice));
    rolls.range = dice_share(dice);
    rolls.amount = dice_share(dice);
    rolls.wind = dice_share(dice);
    rolls.veer = dice_share(dice);
    rolls.fog = dice_share(dice);
    rolls.cloud = dice_share(dice);
    return rolls;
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
    Dice dice = dice_for(world->seed, DICE_WEATHER, shared->day, place->key);
    roll_condition(&day, world, place, shared, yesterday, &dice);
    if (is_known(given.condition))
        day.condition = given.condition;
    if (pin || record) {
        day.source = pin ? SOURCE_SET : source_of_record(&given);
        day.roll = UNKNOWN;
    }

    MeasureRolls rolls = roll_for_measures(place, shared, &dice);
    measures_roll(&day, figures, place, shared, yesterday, &given, &rolls);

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
