#include "mudmarch/app/actions.h"
#include "mudmarch/app/view/view.h"
#include "mudmarch/store/weather/weather.h"

Weather view_weather_as_known(const View *view, Weather weather)
{
    if (view->audience.kind != AUDIENCE_UMPIRE) {
        weather.source = SOURCE_UNTOLD;
        weather.roll = UNKNOWN;
        weather.rolled = 0;
    }
    return weather;
}

Weather view_weather(const View *view, Day day, int region_id)
{
    return view_weather_as_known(view, store_weather(view->request->store, day, region_id));
}

Weather *view_day(const View *view, Day day)
{
    Weather *weather = store_day(view->request->store, day, view->regions);
    for (int i = 0; i < view->regions->count; i++)
        weather[i] = view_weather_as_known(view, weather[i]);
    return weather;
}

typedef struct {
    const View *view;
    WeatherVisitor visit;
    void *context;
} Filter;

static void pass_on(Day day, int region, const Weather *weather, void *context)
{
    const Filter *filter = context;
    Weather known = view_weather_as_known(filter->view, *weather);
    filter->visit(day, region, &known, filter->context);
}

void view_each_weather(const View *view, Scope scope, WeatherVisitor visit, void *context)
{
    store_each_weather(view->request->store, MAX(scope.first, view->campaign.start),
                       MIN(scope.last, view->campaign.today), view->regions,
                       scope.region == NOWHERE ? NULL : &view->regions->items[scope.region],
                       pass_on, &(Filter){view, visit, context});
}

bool view_place(const View *view, const Region *region, Place *place, GError **error)
{
    const WeatherRules *rules = request_rules_in_use(view->request, error);
    World world = world_of(&view->campaign, rules);
    return rules && place_prepare(place, &world, region, error);
}

Tally *view_forecast(const View *view, const Region *region, Day day, int days, int runs,
                     GError **error)
{
    Place place;
    if (!view_place(view, region, &place, error))
        return NULL;
    World world = world_of(&view->campaign, request_rules_in_use(view->request, NULL));
    Weather weather = view_weather(view, day, region->id);
    return forecast_run(&world, &place, day, &weather, days, runs, NULL);
}

GArray *view_pins(const View *view)
{
    if (view->audience.kind != AUDIENCE_UMPIRE)
        return array_new(Pin);
    return store_pins(view->request->store, view->campaign.today, LATEST_DAY);
}
