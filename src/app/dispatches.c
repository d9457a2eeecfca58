#include "dispatches.h"

#include "battles.h"
#include "fog.h"
#include "mudmarch/core/forecast.h"
#include "mudmarch/reports/dispatch_words.h"
#include "mudmarch/store/weather.h"
#include "past_names.h"
#include "theatre.h"

/* The odds are shown to the nearest ten points. With the most futures, two standard errors are half
 * of that. A side that is spread over a great map shares out the total, down to the fewest. */
enum { FORECAST_DAYS = 7, MOST_FUTURES = 400, FEWEST_FUTURES = 100, TOTAL_FUTURES = 10000 };

typedef struct {
    Request *request;
    Document *document;
    Audience audience;
    Turn turn;
    Legend legend;
} Dispatch;

void briefing_add_forces(Request *request, Document *document, const Battle *battle,
                         const Audience *audience)
{
    g_autoptr(GArray) combatants = known_combatants(request, audience, battle);
    if (combatants->len == 0)
        return;
    g_autoptr(Sides) sides = sides_new(store_sides(request->store));
    document_heading(document, "Forces");
    show_combatants(document, &(Legend){&request->campaign, request_regions(request), sides},
                    combatants, false);
}

void standings_compose(Request *request, Document *document)
{
    MovementRules rules = request_movement_rules(request);
    g_autoptr(GArray) standings =
        store_standings(request->store, &rules, EARLIEST_DAY, LATEST_DAY, NULL);
    show_standings(document, standings);
}

static int compare_sides(const void *one, const void *other, void *legend)
{
    const Combatant *a = one, *b = other;
    return g_ascii_strcasecmp(legend_side(legend, a->force.side_id),
                              legend_side(legend, b->force.side_id));
}

static GArray *combatants_then(Dispatch *dispatch, const Battle *battle)
{
    GArray *combatants = known_combatants(dispatch->request, &dispatch->audience, battle);
    restore_names(dispatch->request, NAMED_FORCE, combatants, dispatch->turn.last);
    sort_by_name(combatants);
    g_array_sort_with_data(combatants, compare_sides, &dispatch->legend);
    return combatants;
}

/* Each battle is shown as it stood when the turn ended. */
static void add_battle(Dispatch *dispatch, Battle battle)
{
    Request *request = dispatch->request;
    if (battle.result_day > dispatch->turn.last)
        battle.outcome = OUTCOME_OPEN;
    g_autoptr(GArray) sides = store_battle_sides(request->store, battle.id);
    restore_names(request, NAMED_SIDE, sides, dispatch->turn.last);
    sort_by_name(sides);
    g_autoptr(GArray) combatants = combatants_then(dispatch, &battle);
    int region = regions_index_of(dispatch->legend.regions, battle.region_id);
    g_autofree char *who = sides_words(sides), *outcome = outcome_words(&dispatch->legend, &battle);
    document_heading(dispatch->document, "Battle: %s", battle.name);
    document_paragraph(dispatch->document, "%s, at %s on %s: %s.", who,
                       region == NOWHERE ? "" : legend_region(&dispatch->legend, region),
                       weekday_date_text(request->campaign.calendar, battle.day).text,
                       battle.outcome == OUTCOME_OPEN ? "still to be fought" : outcome);
    if (combatants->len > 0)
        show_combatants(dispatch->document, &dispatch->legend, combatants,
                        battle.outcome != OUTCOME_OPEN);
}

static int compare_days(const void *one, const void *other)
{
    return ((const Battle *)one)->day - ((const Battle *)other)->day;
}

static int add_battles(Dispatch *dispatch)
{
    Store *store = dispatch->request->store;
    g_autoptr(GArray) battles =
        store_battles_in_play(store, dispatch->turn.first, dispatch->turn.last);
    if (restore_names(dispatch->request, NAMED_BATTLE, battles, dispatch->turn.last)) {
        sort_by_name(battles);
        g_array_sort(battles, compare_days);
    }
    int count = 0;
    for (guint i = 0; i < battles->len; i++) {
        const Battle *battle = &g_array_index(battles, Battle, i);
        if (store_side_is_in_battle(store, battle->id, dispatch->audience.side.id)) {
            add_battle(dispatch, *battle);
            count++;
        }
    }
    return count;
}

/* An array of Region, by name: those in or near which the side ended the turn. */
static GArray *regions_occupied(const Dispatch *dispatch, const GArray *known)
{
    const Regions *regions = dispatch->legend.regions;
    g_autofree bool *listed = g_new0(bool, regions->count + 1);
    GArray *occupied = g_array_new(FALSE, FALSE, sizeof(Region));
    for (guint i = 0; i < known->len; i++) {
        const Force *force = &g_array_index(known, Force, i);
        int region = location_nearest(force->location);
        if (force->day != dispatch->turn.last || force->glimpsed || !force_stands(force) ||
            listed[region])
            continue;
        listed[region] = true;
        g_array_append_val(occupied, regions->items[region]);
    }
    sort_by_name(occupied);
    return occupied;
}

static bool add_weather(Dispatch *dispatch, const GArray *known, GError **error)
{
    Request *request = dispatch->request;
    Day last = dispatch->turn.last;
    World world;
    if (!request_world(request, &world, error))
        return false;
    int days = MIN(FORECAST_DAYS, calendar_last_day(world.calendar) - last);
    g_autoptr(GArray) occupied = regions_occupied(dispatch, known);
    g_autoptr(GArray) outlooks = outlooks_new();
    for (guint i = 0; i < occupied->len; i++) {
        const Region *region = &g_array_index(occupied, Region, i);
        Place place;
        if (!place_prepare(&place, world.rules, region, error))
            return false;
        int futures = CLAMP(TOTAL_FUTURES / (int)occupied->len, FEWEST_FUTURES, MOST_FUTURES);
        Outlook outlook = {region->name, store_weather(request->store, last, region->id)};
        outlook.tallies = forecast_run(&world, &place, last, &outlook.weather, days, futures, NULL);
        g_array_append_val(outlooks, outlook);
    }
    show_outlooks(dispatch->document, &dispatch->legend, outlooks, last, days);
    return true;
}

/* They can be found by id, but not by name: a newer side may have taken one that was given up. */
static Sides *sides_on(Request *request, Day day)
{
    Sides *sides = sides_new(store_sides(request->store));
    restore_names(request, NAMED_SIDE, sides->items, day);
    return sides;
}

/* An array of Region, in today's order, since forces know their places by that. */
static GArray *regions_on(Request *request, Day day)
{
    const Regions *regions = request_regions(request);
    GArray *named = g_array_new(FALSE, FALSE, sizeof(Region));
    g_array_append_vals(named, regions->items, regions->count);
    restore_names(request, NAMED_REGION, named, day);
    return named;
}

bool dispatch_compose(Request *request, Document *document, const Side *side, int turn,
                      GError **error)
{
    Turn played = store_turn(request->store, turn);
    g_autoptr(Sides) sides = sides_on(request, played.last);
    g_autoptr(GArray) named_regions = regions_on(request, played.last);
    Regions regions = *request_regions(request);
    regions.items = (Region *)named_regions->data;
    side = sides_by_id(sides, side->id);
    Dispatch dispatch = {
        request, document, {AUDIENCE_SIDE, *side}, played, {&request->campaign, &regions, sides}};
    g_autoptr(GArray) known = g_array_new(FALSE, FALSE, sizeof(Force));
    for (Day day = dispatch.turn.first; day <= dispatch.turn.last; day++) {
        g_autoptr(GArray) forces = known_forces(request, &dispatch.audience, day);
        g_array_append_vals(known, forces->data, forces->len);
    }

    document_title(document, "Dispatch for %s, turn %d", side->name, turn);
    document_paragraph(document, "%s, to %s. For this side's eyes only.", request->campaign.name,
                       weekday_date_text(request->campaign.calendar, dispatch.turn.last).text);
    if (add_battles(&dispatch) == 0 && known->len == 0)
        document_paragraph(document, "%s had no forces or battles in this turn.", side->name);
    if (known->len == 0)
        return true;
    show_marches(document, &dispatch.legend, known);
    show_sightings(document, &dispatch.legend, known);
    return add_weather(&dispatch, known, error);
}

static bool dispatch(Request *request, GError **error)
{
    Side side;
    Scope checked;
    return request_side(request, request->form, "side", &side, error) &&
           scope_read(request, request->campaign.calendar, &checked, error) &&
           dispatch_compose(request, request->reply, &side,
                            form_int(request->form, "turn", request->campaign.turn), error);
}

const Command DISPATCH_COMMAND = {
    .name = "dispatch",
    .summary = "Write a side's private report of a turn",
    .details = "It gives the side's battles and marches, the forces that it saw, and its weather "
               "and forecast. It holds nothing else of any other side.",
    .example = "dispatch France --format html -o france.html",
    .access = ACCESS_READ,
    .fields = FIELDS(SIDE_ARGUMENT,
                     {"turn", FIELD_WHOLE, "which turn (default: the last)", .max = LATEST_DAY},
                     FORMAT_FIELD, OUTPUT_FIELD),
    .run = dispatch,
};
