#include "simulation.h"

#include <string.h>

#include "mudmarch/core/classify.h"
#include "mudmarch/store/weather.h"
#include "replays.h"

/* Days change hands in runs of about this many region-days, so that the threads seldom meet. */
enum { RUN_SIZE = 8192, RUNS_IN_FLIGHT = 4 };

struct Simulation {
    World world;
    int count;
    Place *places;
    GHashTable *index_by_id; /* plus 1 */
    GArray *pins;
    Replays *replays;
    Day first, last;
    int days_a_run;
    Weather *runs;
    GAsyncQueue *played, *spare;
    GThread *player;
    int stopping;

    /* The player's. */
    Weather *latest;
    const Given **todays_pins;
    guint next_pin;

    /* The caller's. */
    Weather *run_in_hand;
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

static void play_day(Simulation *simulation, Day day, bool with_fields, Weather *played)
{
    Dawn dawn;
    dawn_prepare(&dawn, &simulation->world, day, with_fields);
    find_pins(simulation, day);
    for (int i = 0; i < simulation->count; i++) {
        Weather *latest = &simulation->latest[i];
        played[i] = weather_step(&simulation->world, &simulation->places[i], &dawn,
                                 weather_exists(latest) ? latest : NULL, simulation->todays_pins[i],
                                 replays_day(simulation->replays, i, day));
        *latest = played[i];
    }
}

static gpointer play(gpointer data)
{
    Simulation *simulation = data;
    bool with_fields = false;
    for (int i = 0; i < simulation->count; i++)
        with_fields |= simulation->places[i].shares_dice;

    for (Day day = simulation->first; day <= simulation->last;) {
        Weather *run = g_async_queue_pop(simulation->spare);
        if (g_atomic_int_get(&simulation->stopping))
            break;
        for (int i = 0; i < simulation->days_a_run && day <= simulation->last; i++)
            play_day(simulation, day++, with_fields, run + i * simulation->count);
        g_async_queue_push(simulation->played, run);
    }
    return NULL;
}

static Simulation *prepare(Request *request, const Region *regions, int count, Day first, Day last,
                           GError **error)
{
    g_autoptr(Simulation) simulation = g_new(Simulation, 1);
    *simulation = (Simulation){.count = count,
                               .places = g_new(Place, count),
                               .index_by_id = g_hash_table_new(NULL, NULL),
                               .pins = store_pins(request->store, first, last),
                               .first = first,
                               .last = last,
                               .days_a_run = RUN_SIZE / (count + 1) + 1,
                               .played = g_async_queue_new(),
                               .spare = g_async_queue_new(),
                               .latest = g_new0(Weather, count + 1),
                               .todays_pins = g_new(const Given *, count + 1)};
    if (!request_world(request, &simulation->world, error))
        return NULL;
    for (int i = 0; i < count; i++) {
        if (!place_prepare(&simulation->places[i], simulation->world.rules, &regions[i], error))
            return NULL;
        g_hash_table_insert(simulation->index_by_id, GINT_TO_POINTER(regions[i].id),
                            GINT_TO_POINTER(i + 1));
    }
    simulation->replays = replays_load(request, regions, count, first, last, error);
    return simulation->replays ? g_steal_pointer(&simulation) : NULL;
}

static void launch(Simulation *simulation)
{
    int run_size = simulation->days_a_run * simulation->count + 1;
    simulation->runs = g_new(Weather, RUNS_IN_FLIGHT * run_size);
    for (int i = 0; i < RUNS_IN_FLIGHT; i++)
        g_async_queue_push(simulation->spare, simulation->runs + i * run_size);
    simulation->player = g_thread_new("weather", play, simulation);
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
    launch(simulation);
    return simulation;
}

const Weather *simulation_next(Simulation *simulation)
{
    int day_in_run = simulation->days_taken++ % simulation->days_a_run;
    if (day_in_run == 0) {
        if (simulation->run_in_hand)
            g_async_queue_push(simulation->spare, simulation->run_in_hand);
        simulation->run_in_hand = g_async_queue_pop(simulation->played);
    }
    return simulation->run_in_hand + day_in_run * simulation->count;
}

void simulation_free(Simulation *simulation)
{
    if (simulation->player) {
        g_atomic_int_set(&simulation->stopping, true);
        g_async_queue_push(simulation->spare, simulation->runs); /* to wake it */
        g_thread_join(simulation->player);
    }
    g_async_queue_unref(simulation->played);
    g_async_queue_unref(simulation->spare);
    g_hash_table_unref(simulation->index_by_id);
    g_array_unref(simulation->pins);
    g_clear_pointer(&simulation->replays, replays_free);
    g_free(simulation->places);
    g_free(simulation->runs);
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
    launch(simulation);
    for (Day day = first; day < today; day++)
        memcpy(yesterday, simulation_next(simulation), count * sizeof *yesterday);
    return true;
}

static bool find_yesterday(Request *request, const Region *regions, int count, Weather *yesterday,
                           GError **error)
{
    Day today = request->campaign.today;
    g_autoptr(GArray) newcomers = g_array_new(FALSE, FALSE, sizeof(Region));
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
    for (guint i = 0; i < simulation->pins->len; i++) {
        Pin *pin = &g_array_index(simulation->pins, Pin, i);
        int index = index_of(simulation, pin->region_id);
        if (index >= 0 && afresh) /* its unpinned day is out of date */
            store_put_pin(request->store, &(Pin){today, pin->region_id, pin->given});
        else if (index >= 0)
            keep_unpinned_measures(simulation, request->store, pin, index);
    }

    g_autofree Weather *played = g_new0(Weather, count + 1);
    play_day(simulation, today, true, played);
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
