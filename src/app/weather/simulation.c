#include "simulation.h"

#include <string.h>

#include "mudmarch/core/weather/classify.h"
#include "mudmarch/platform/second_core.h"
#include "mudmarch/store/weather/weather.h"
#include "src/app/records/replays.h"

/* Days change hands in runs of about this many region-days, so that the cores seldom meet. */
enum { RUN_SIZE = 8192 };

struct Simulation {
    World world;
    int count;
    Place *places;
    GHashTable *index_by_id; /* plus 1 */
    GArray *pins;
    Replays *replays;
    Day last;
    int days_a_run;
    bool with_fields;
    SecondCore core;

    /* The second core's. */
    Day next_day;
    Weather *next_run, *latest;
    const Given **todays_pins;
    guint next_pin;

    /* The caller's. */
    Weather *run;
    int days_taken;
};

static int index_of(const Simulation *simulation, int region_id)
{
    return GPOINTER_TO_INT(
               g_hash_table_lookup(simulation->index_by_id, GINT_TO_POINTER(region_id))) -
           1;
}

static void find_pins(Simulation *simulation, Day day)
{
    memset(simulation->todays_pins, 0, simulation->count * sizeof(Given *));
    for (; simulation->next_pin < simulation->pins->len; simulation->next_pin++) {
        const Pin *pin = &g_array_index(simulation->pins, Pin, simulation->next_pin);
        if (pin->day > day)
            break;
        int index = index_of(simulation, pin->region_id);
        if (index >= 0)
            simulation->todays_pins[index] = &pin->given;
    }
}

static void play_day(Simulation *simulation, Day day, Weather *played)
{
    SharedDay shared;
    shared_day_prepare(&shared, &simulation->world, day, simulation->with_fields);
    find_pins(simulation, day);
    for (int i = 0; i < simulation->count; i++) {
        Weather *latest = &simulation->latest[i];
        played[i] = weather_step(&simulation->world, &simulation->places[i], &shared,
                                 weather_exists(latest) ? latest : NULL, simulation->todays_pins[i],
                                 replays_day(simulation->replays, i, day));
        *latest = played[i];
    }
}

static gpointer play_run(gpointer data)
{
    Simulation *simulation = data;
    for (int i = 0; i < simulation->days_a_run && simulation->next_day <= simulation->last; i++)
        play_day(simulation, simulation->next_day++, simulation->next_run + i * simulation->count);
    return NULL;
}

static Simulation *prepare(Request *request, const Region *regions, int count, Day first, Day last,
                           GError **error)
{
    g_autoptr(Simulation) simulation = g_new(Simulation, 1);
    int days_a_run = MIN(RUN_SIZE / (count + 1), last - first) + 1;
    *simulation = (Simulation){.count = count,
                               .places = g_new(Place, count),
                               .index_by_id = g_hash_table_new(NULL, NULL),
                               .pins = store_pins(request->store, first, last),
                               .next_day = first,
                               .last = last,
                               .days_a_run = days_a_run,
                               .run = g_new0(Weather, days_a_run * count + 1),
                               .next_run = g_new0(Weather, days_a_run * count + 1),
                               .latest = g_new0(Weather, count + 1),
                               .todays_pins = g_new(const Given *, count + 1)};
    if (!request_world(request, &simulation->world, error))
        return NULL;
    for (int i = 0; i < count; i++) {
        if (!place_prepare(&simulation->places[i], &simulation->world, &regions[i], error))
            return NULL;
        simulation->with_fields |= simulation->places[i].shares_dice;
        g_hash_table_insert(simulation->index_by_id, GINT_TO_POINTER(regions[i].id),
                            GINT_TO_POINTER(i + 1));
    }
    simulation->replays = replays_load(request, regions, count, first, last, error);
    return simulation->replays ? g_steal_pointer(&simulation) : NULL;
}

Simulation *simulation_start(Request *request, const Region *regions, int count, Day first,
                             Day last, const Weather *before, GError **error)
{
    Simulation *simulation = prepare(request, regions, count, first, last, error);
    if (!simulation)
        return NULL;
    if (before)
        memcpy(simulation->latest, before, count * sizeof *before);
    replays_warn(simulation->replays, request);
    return simulation;
}

const Weather *simulation_next(Simulation *simulation)
{
    int day_in_run = simulation->days_taken++ % simulation->days_a_run;
    if (simulation->days_taken == 1)
        play_run(simulation);
    if (day_in_run == 0) {
        second_core_wait(&simulation->core);
        Weather *spent = simulation->run;
        simulation->run = simulation->next_run;
        simulation->next_run = spent;
        if (simulation->next_day <= simulation->last)
            second_core_start(&simulation->core, play_run, simulation);
    }
    return simulation->run + day_in_run * simulation->count;
}

void simulation_free(Simulation *simulation)
{
    second_core_wait(&simulation->core);
    g_hash_table_unref(simulation->index_by_id);
    g_array_unref(simulation->pins);
    g_clear_pointer(&simulation->replays, replays_free);
    g_free(simulation->places);
    g_free(simulation->run);
    g_free(simulation->next_run);
    g_free(simulation->latest);
    g_free(simulation->todays_pins);
    g_free(simulation);
}

/* Fills in yesterday by region, for regions that have no stored yesterday. */
static bool spin_up(Request *request, const Region *regions, int count, Weather *yesterday,
                    GError **error)
{
    World world;
    if (!request_world(request, &world, error))
        return false;
    Day today = request->campaign.today, first = today - world.rules->figures.spin_up_days;
    g_autoptr(Simulation) simulation = prepare(request, regions, count, first, today - 1, error);
    if (!simulation)
        return false;
    for (Day day = first; day < today; day++)
        memcpy(yesterday, simulation_next(simulation), count * sizeof *yesterday);
    return true;
}

static bool find_yesterday(Request *request, const Region *regions, int count, Weather *yesterday,
                           GError **error)
{
    Day today = request->campaign.today;
    g_autoptr(GArray) newcomers = array_new(Region);
    for (int i = 0; i < count; i++)
        if (regions[i].first_day == today)
            g_array_append_val(newcomers, regions[i]);
    g_autofree Weather *unseen = g_new0(Weather, newcomers->len + 1);
    if (newcomers->len &&
        !spin_up(request, (Region *)newcomers->data, (int)newcomers->len, unseen, error))
        return false;

    for (int i = 0, next = 0; i < count; i++)
        yesterday[i] = regions[i].first_day == today
                           ? unseen[next++]
                           : store_weather(request->store, today - 1, regions[i].id);
    return true;
}

/* Each pin is laid over the day as it first was, so that their order makes no difference. */
static void keep_unpinned_measures(Simulation *simulation, Store *store, Pin *pin, int region_index)
{
    Weather seen = weather_exists(&pin->unpinned) ? pin->unpinned
                                                  : store_weather(store, pin->day, pin->region_id);
    pin->given = given_over_played_day(&simulation->world.rules->figures, &pin->given, &seen,
                                       replays_day(simulation->replays, region_index, pin->day));
}

static void save_today(Request *request, const Region *region, Weather played)
{
    /* A change of climate holds from tomorrow, so a day that a turn played keeps its season. */
    Day today = request->campaign.today;
    Weather before =
        region->first_day < today ? store_weather(request->store, today, region->id) : played;
    if (weather_exists(&before))
        played.season = before.season;
    store_put_weather(request->store, today, region->id, &played);
}

static bool redo_today(Request *request, const Region *regions, int count, bool afresh,
                       GError **error)
{
    Day today = request->campaign.today;
    g_autoptr(Simulation) simulation = prepare(request, regions, count, today, today, error);
    if (!simulation || !find_yesterday(request, regions, count, simulation->latest, error))
        return false;
    FOR_EACH (Pin, pin, simulation->pins) {
        int index = index_of(simulation, pin->region_id);
        if (index >= 0 && afresh) /* its unpinned day is out of date */
            store_put_pin(request->store, &(Pin){today, pin->region_id, pin->given});
        else if (index >= 0)
            keep_unpinned_measures(simulation, request->store, pin, index);
    }

    const Weather *played = simulation_next(simulation);
    for (int i = 0; i < count; i++)
        save_today(request, &regions[i], played[i]);
    return true;
}

bool play_today(Request *request, const Region *regions, int count, GError **error)
{
    return redo_today(request, regions, count, true, error);
}

bool pin_today(Request *request, const Region *regions, int count, GError **error)
{
    return redo_today(request, regions, count, false, error);
}
