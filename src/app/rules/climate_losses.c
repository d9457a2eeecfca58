#include "climate_losses.h"

#include <math.h>

#include "mudmarch/app/actions.h"
#include "mudmarch/core/climate/survey.h"

enum { TRIAL_YEARS = 100 };

#define NOTICEABLE_C 3.0

static void warn_if_stuck(Request *request, const Climate *climate)
{
    for (const ClimateMonth *month = climate->months; month < climate->months + MONTHS; month++)
        if (month->season->front_faces > 0 || month->season->matrix)
            return;
    request_warn(request,
                 "the climate %s has no front in any month, so once it is clear it can never "
                 "change. Give its seasons some front_faces",
                 climate->name);
}

/* The faces of its seasons that `place` never draws. With `others`, only those that it does. */
static char *lost_faces(const Place *place, const Place *others)
{
    GString *lost = g_string_new(NULL);
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        g_autoptr(GString) seasons = g_string_new(NULL);
        for (int month = 0; month < MONTHS; month++) {
            const Season *season = place->months[month]->season;
            Pool whole = others ? others->pools[month]
                                : pool_make(season->chart, season->chart, CHARTS_SEASON, false);
            if (whole.faces[condition] && !place->pools[month].faces[condition] &&
                !is_listed(seasons->str, season->name))
                list_append(seasons, " and ", season->name);
        }
        if (seasons->len)
            g_string_append_printf(lost, "%s%s in %s", lost->len ? ", " : "",
                                   CONDITIONS.words[condition], seasons->str);
    }
    return g_string_free(lost, FALSE);
}

static void warn_of_pooling(Request *request, const World *world, const Place *alone,
                            const char *area)
{
    Region region = region_new("");
    region.climate = alone->climate->name;
    region.area = area;
    region.lat = region.lon = 0; /* so that a southern area does not shift its months */
    Place pooled;
    if (!place_prepare(&pooled, world, &region, NULL))
        return;
    g_autofree char *lost = lost_faces(&pooled, alone);
    if (*lost)
        request_warn(request,
                     "with the area %s, the climate %s would lose faces that the area's chart "
                     "lacks: %s. Name no area, and it keeps them",
                     area, region.climate, lost);
}

static void warn_of_warmth(Request *request, const World *world, const Place *place)
{
    g_autofree char *lost = lost_faces(place, NULL);
    if (*lost)
        request_warn(request,
                     "the temperatures of the climate %s rule out %s. Each reads as its "
                     "counterpart, such as snow for rain",
                     place->climate->name, lost);

    Survey survey = survey_climate(world, place, 0, TRIAL_YEARS);
    for (int month = 0; month < MONTHS; month++) {
        double played = month_mean(&survey.months[month]), written = place->months[month]->mean;
        if (fabs(played - written) < NOTICEABLE_C)
            continue;
        request_warn(request,
                     "the climate %s averages %.0f C in %s, not %.0f, since its days are cut to "
                     "suit its chart. Give it a chart that suits it, or a shift_c",
                     place->climate->name, played, month_name(month + 1), written);
        return;
    }
}

static void warn_of_climate(Request *request, const World *world, const Climate *climate)
{
    Region region = region_new("");
    region.climate = climate->name;
    Place place;
    if (climate_is_printed(climate) || month_has_curves(climate->months) ||
        !place_prepare(&place, world, &region, NULL))
        return;
    warn_if_stuck(request, climate);
    warn_of_warmth(request, world, &place);
    warn_of_pooling(request, world, &place, form_text_or(request->form, "area", USUAL_AREA));
}

bool warn_of_climate_losses(Request *request, const WeatherRules *rules, GPtrArray *names)
{
    World world = world_of(&request->campaign, rules);
    guint before = request->warnings->len;
    for (guint i = 0; i < rules->climates.items->len; i++) {
        const Climate *climate = rules->climates.items->pdata[i];
        if (!names || g_ptr_array_find_with_equal_func(names, climate->name, g_str_equal, NULL))
            warn_of_climate(request, &world, climate);
    }
    return request->warnings->len > before;
}
