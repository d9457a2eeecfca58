#include "dispatches.h"

#include "battles.h"
#include "fog.h"
#include "mudmarch/core/forecast.h"
#include "mudmarch/reports/dispatch_words.h"
#include "mudmarch/store/weather.h"
#include "theatre.h"

enum { FORECAST_DAYS = 7 };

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
    g_autoptr(GArray) standings = store_standings(request->store, &rules);
    show_standings(document, standings);
}

/* Each battle is shown as it stood when the turn ended. */
static void add_battle(Dispatch *dispatch, Battle battle)
{
    Request *request = dispatch->request;
    if (battle.result_day > dispatch->turn.last)
        battle.outcome = OUTCOME_OPEN;
    g_autoptr(GArray) sides = store_battle_sides(request->store, battle.id);
    g_autoptr(GArray) combatants = known_combatants(request, &dispatch->audience, &battle);
    g_autofree char *who = sides_words(sides), *outcome = outcome_words(&dispatch->legend, &battle);
    document_heading(dispatch->document, "Battle: %s", battle.name);
    document_paragraph(dispatch->document, "%s, at %s on %s: %s.", who,
                       request_region_by_id(request, battle.region_id)->name,
                       weekday_date_text(request->campaign.calendar, battle.day).text,
                       battle.outcome == OUTCOME_OPEN ? "still to be fought" : outcome);
    if (combatants->len > 0)
        show_combatants(dispatch->document, &dispatch->legend, combatants,
                        battle.outcome != OUTCOME_OPEN);
}

static int add_battles(Dispatch *dispatch)
{
    Store *store = dispatch->request->store;
    g_autoptr(GArray) battles =
        store_battles_in_play(store, dispatch->turn.first, dispatch->turn.last);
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

/* The weather and forecast of each region where the side ended the turn. */
static bool add_weather(Dispatch *dispatch, const GArray *known, GError **error)
{
    Request *request = dispatch->request;
    const Regions *regions = dispatch->legend.regions;
    Day last = dispatch->turn.last;
    g_autofree bool *occupied = g_new0(bool, regions->count + 1);
    for (guint i = 0; i < known->len; i++) {
        const Force *force = &g_array_index(known, Force, i);
        if (force->day == last && !force->glimpsed && force_stands(force))
            occupied[location_nearest(force->location)] = true;
    }
    World world;
    if (!request_world(request, &world, error))
        return false;
    int days = MIN(FORECAST_DAYS, calendar_last_day(world.calendar) - last);
    g_autoptr(GArray) outlooks = outlooks_new();
    for (int i = 0; i < regions->count; i++) {
        if (!occupied[i])
            continue;
        Place place;
        if (!place_prepare(&place, world.rules, &regions->items[i], error))
            return false;
        Outlook outlook = {i, store_weather(request->store, last, regions->items[i].id)};
        outlook.tallies =
            forecast_run(&world, &place, last, &outlook.weather, days, ROUGH_FORECAST_RUNS);
        g_array_append_val(outlooks, outlook);
    }
    show_outlooks(dispatch->document, &dispatch->legend, outlooks, last, days);
    return true;
}

bool dispatch_compose(Request *request, Document *document, const Side *side, int turn,
                      GError **error)
{
    g_autoptr(Sides) sides = sides_new(store_sides(request->store));
    Dispatch dispatch = {request,
                         document,
                         {AUDIENCE_SIDE, *side},
                         store_turn(request->store, turn),
                         {&request->campaign, request_regions(request), sides}};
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
