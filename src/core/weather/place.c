#include "mudmarch/core/weather/place.h"

#include "mudmarch/core/weather/local_climate.h"

World world_of(const Campaign *campaign, const WeatherRules *rules)
{
    return (World){rules,         campaign->seed,     campaign->calendar,
                   campaign->die, campaign->extremes, campaign->warmth};
}

static bool find_climate(Place *place, const World *world, const Region *region, GError **error)
{
    /* An older campaign may have a climate of its own by that name. */
    const NamedList *climates = &world->rules->climates;
    if (region_is_local(region) &&
        !(region->climate && named_list_find(climates, region->climate, NULL))) {
        place->local = local_climate(world, region, error);
        place->climate = place->local ? &place->local->climate : NULL;
    } else {
        place->climate = region->climate ? named_list_find(climates, region->climate, error)
                                         : place->area->climate;
    }
    return place->climate != NULL;
}

static Pool month_pool(const Place *place, const Region *region, const ClimateMonth *month)
{
    const Chart *chart = month->season->chart;
    if (month_has_curves(month))
        return pool_make(chart, chart, CHARTS_SEASON, false);

    bool needs_no_area =
        month->season->matrix || (!region->area && !climate_is_printed(place->climate));
    ChartUse use = needs_no_area && region->charts == CHARTS_BOTH ? CHARTS_SEASON : region->charts;
    Pool pool = pool_make(place->area->chart, chart, use, place->desert);
    return use == CHARTS_AREA || month->season->matrix
               ? pool
               : pool_suited_to(&pool, month, place->desert);
}

bool region_is_southern(const Region *region, const WeatherRules *rules)
{
    const WorldStation *like = region->like ? world_station_find(region->like, NULL) : NULL;
    if (like || region_has_position(region))
        return (like ? like->lat : region->lat) < 0;
    const Area *area = named_list_find(&rules->areas, region_area(region), NULL);
    return area && area->southern;
}

bool place_prepare(Place *place, const World *world, const Region *region, GError **error)
{
    *place = (Place){.area = named_list_find(&world->rules->areas, region_area(region), error),
                     .key = region->key,
                     .desert = region->terrain == TERRAIN_DESERT,
                     .shares_dice = region_has_position(region)};
    if (!place->area || !find_climate(place, world, region, error))
        return false;

    const Climate *climate = place->climate;
    place->southern = !climate->own_hemisphere && region_is_southern(region, world->rules);
    place->has_hard_years = place->shares_dice || month_has_curves(climate->months);
    if (place->shares_dice)
        place->point = field_point_at(region->lat, region->lon);
    for (int month = 0; month < MONTHS; month++) {
        place->months[month] = &climate->months[(month + (place->southern ? 6 : 0)) % MONTHS];
        place->pools[month] = month_pool(place, region, place->months[month]);
    }
    return true;
}

YearPoint year_point(Calendar calendar, Day day)
{
    Date date = date_from_day(calendar, day);
    double from_middle = (date.day - 0.5) / days_in_month(calendar, date.year, date.month) - 0.5;
    int month = date.month - 1;
    return (YearPoint){month, (month + (from_middle < 0 ? MONTHS - 1 : 1)) % MONTHS,
                       ABS(from_middle)};
}
