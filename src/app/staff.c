#include "staff.h"

#include <string.h>

#include "mudmarch/store/weather.h"

/* The likely day is a median, which needs few futures; a long list gets the soonest day alone. */
enum { READ_BACK_RUNS = 200, MOST_ORDERS_RECKONED = 50 };

typedef struct {
    const Force *force;
    const Order *order;
    GString *way;
} GivenOrder;

static void given_clear(GivenOrder *given)
{
    g_string_free(given->way, TRUE);
}

Staff *staff_new(Request *request, GError **error)
{
    Theatre *theatre = theatre_load(request);
    Day today = request->campaign.today;
    g_autoptr(Staff) staff = g_new(Staff, 1);
    *staff = (Staff){theatre, march_new(&theatre->rules, theatre->routes),
                     store_day(request->store, today, theatre->regions),
                     .given = g_array_new(FALSE, FALSE, sizeof(GivenOrder))};
    g_array_set_clear_func(staff->given, (GDestroyNotify)given_clear);
    World world;
    if (!store_ok(request->store, error) || !request_world(request, &world, error))
        return NULL;
    staff->planner =
        planner_new(staff->march, &world, theatre->regions, today, staff->today, error);
    return staff->planner ? g_steal_pointer(&staff) : NULL;
}

void staff_free(Staff *staff)
{
    g_clear_pointer(&staff->planner, planner_free);
    g_array_unref(staff->given);
    march_free(staff->march);
    theatre_free(staff->theatre);
    g_free(staff->today);
    g_free(staff);
}

int staff_horizon(const Staff *staff)
{
    const Campaign *campaign = &staff->theatre->request->campaign;
    return MIN(MAX_FORECAST_DAYS, calendar_last_day(campaign->calendar) - campaign->today);
}

static bool add_stop(const NameIndex *regions, const char *name, GArray *stops, GError **error)
{
    int region = name_index_find(regions, name, error);
    if (region >= 0)
        g_array_append_val(stops, region);
    return region >= 0;
}

/* A region's own name may hold a separator, so the longest run of parts that names one is taken. */
static const char *end_of_waypoint(const NameIndex *regions, const char *text)
{
    const char *first = text + strcspn(text, ";>"), *longest = first;
    for (const char *end = first; *end && g_utf8_strlen(text, end - text) <= MAX_NAME_CHARS;) {
        end += 1 + strcspn(end + 1, ";>");
        g_autofree char *name = g_strstrip(g_strndup(text, end - text));
        if (name_index_find(regions, name, NULL) >= 0)
            longest = end;
    }
    return longest;
}

static bool add_waypoints(const NameIndex *regions, const char *text, GArray *stops, GError **error)
{
    while (*text) {
        const char *end = end_of_waypoint(regions, text);
        g_autofree char *name = g_strstrip(g_strndup(text, end - text));
        if (*name && !add_stop(regions, name, stops, error))
            return false;
        text = *end ? end + 1 : end;
    }
    return true;
}

static bool read_stops(const NameIndex *regions, Form *form, GArray *stops, GError **error)
{
    for (int n = 0; form_nth(form, "via", n); n++)
        if (!add_waypoints(regions, form_nth(form, "via", n), stops, error))
            return form_blame(form, "via");
    return !form_has(form, "to") || add_stop(regions, form_text(form, "to"), stops, error) ||
           form_blame(form, "to");
}

/* What a whole march comes to, leg after leg. */
typedef struct {
    GString *regions;
    gint64 length, off_road;
    int fords;
} Survey;

static void survey_leg(Survey *survey, const Theatre *theatre, Location from, const GArray *way)
{
    for (guint i = 1; i < way->len; i++) {
        int here = g_array_index(way, int, i - 1), next = g_array_index(way, int, i);
        const Route *route = routes_between(theatre->routes, here, next);
        int behind = 0;
        if (i == 1 && location_on_route(from))
            behind = (here == from.region ? from : location_turned(from)).along;
        survey->length += route->length - behind;
        survey->off_road += route->surface == SURFACE_OFF_ROAD ? route->length - behind : 0;
        survey->fords += route->ford && behind <= route->length / 2;
        g_string_append(survey->regions, " > ");
        g_string_append(survey->regions, legend_region(&theatre->legend, next));
    }
}

/* Finds the way, and puts it in `words`. The first leg of tomorrow's order is kept for the march.
 */
static bool survey_order(Staff *staff, const Force *force, Order *order, GString *words,
                         GError **error)
{
    const Legend *legend = &staff->theatre->legend;
    const char *start = location_on_route(force->location)
                            ? "From where it is"
                            : legend_region(legend, force->location.region);
    g_autoptr(GArray) later_leg = g_array_new(FALSE, FALSE, sizeof(int));
    Survey survey = {g_string_append(words, start)};
    Location from = force->location;
    for (guint i = 0; i < order->stops->len; i++) {
        int stop = g_array_index(order->stops, int, i);
        GArray *way = i == 0 && order->from == legend->campaign->today + 1 ? order->way : later_leg;
        if (!wayfinder_find(march_wayfinder(staff->march), force->kind, from, stop, way))
            return refuse(
                error,
                "%s cannot reach %s: no route leads there from %s. Choose another region, "
                "or join them with `route add`",
                force->name, legend_region(legend, stop), legend_region(legend, from.region));
        survey_leg(&survey, staff->theatre, from, way);
        from = location_in(stop);
    }
    Units units = legend->campaign->units;
    g_string_append_printf(words, ", %s", distance_phrase(units, survey.length).text);
    if (survey.off_road > 0)
        g_string_append_printf(words, " (%s off-road)",
                               distance_phrase(units, survey.off_road).text);
    if (survey.fords > 0)
        g_string_append_printf(words, ", with %s", counted(survey.fords, "ford").text);
    if (survey.length == 0)
        g_string_truncate(words, 0);
    return true;
}

const Order *staff_give_order(Staff *staff, Force *force, Day from, Form *form, GError **error)
{
    Order *order = order_new(from);
    order->attacks = force->battle_id && form_int(form, "attack", true);
    GivenOrder given = {force, order, g_string_new(NULL)};
    if (!read_stops(staff->theatre->regions->names, form, order->stops, error) ||
        !(survey_order(staff, force, order, given.way, error) || form_blame(form, "to"))) {
        orders_free(order);
        given_clear(&given);
        return NULL;
    }
    g_array_append_val(staff->given, given);
    force_give_order(force, order);
    force_order_on(force, staff->theatre->request->campaign.today + 1);
    return order;
}

static void add_arrival(GString *words, Staff *staff, const GivenOrder *given)
{
    const Request *request = staff->theatre->request;
    Day today = request->campaign.today;
    int days = staff_horizon(staff), likely = UNKNOWN;
    int soonest = planner_soonest(staff->planner, given->force, given->order, days);
    if (!is_known(soonest)) {
        g_string_append(words, " It will not arrive within a year.");
        return;
    }
    if (staff->given->len <= MOST_ORDERS_RECKONED) {
        g_autofree int *arrived =
            planner_odds(staff->planner, given->force, given->order, days, READ_BACK_RUNS, NULL);
        likely = odds_days_for(arrived, days, READ_BACK_RUNS, 50);
    }
    if (is_known(likely))
        g_string_append_printf(words, " Likely to arrive on %s",
                               weekday_date_text(request->campaign.calendar, today + likely).text);
    if (likely != soonest)
        g_string_append_printf(words, "%s fair weather, on %s",
                               is_known(likely) ? "; in" : " It arrives, in",
                               request_date(request, today + soonest).text);
    g_string_append_c(words, '.');
}

static bool follows_a_march(const GivenOrder *given)
{
    for (const Order *order = given->force->orders; order != given->order; order = order->next)
        if (order_goal(order) != NOWHERE)
            return true;
    return false;
}

static void read_back(Staff *staff, const GivenOrder *given, GHashTable *stand_offs)
{
    const Legend *legend = &staff->theatre->legend;
    const Order *order = given->order;
    g_autofree char *what = order_words(legend, order);
    g_autoptr(GString) words = g_string_new(NULL);
    if (order_goal(order) != NOWHERE) {
        bool known_start = !follows_a_march(given);
        if (known_start && given->way->len)
            g_string_printf(words, " %s.", given->way->str);
        if (known_start && !given->way->len)
            g_string_append(words, " It is there already.");
        else
            add_arrival(words, staff, given);
        if (given->force->engaged)
            g_string_append(words, " It cannot leave until its battle has a result.");
        if (order->attacks &&
            g_hash_table_contains(stand_offs, GINT_TO_POINTER(given->force->battle_id)))
            g_string_append(words,
                            " If the enemy that it has met is in its way, it attacks again.");
    }
    if (order->next) {
        g_autofree char *later = order_words(legend, order->next);
        g_string_append_printf(words, " Then: %s.", later);
    }
    document_add(staff->theatre->request->reply, staff->given->len > 1 ? PART_ITEM : PART_PARAGRAPH,
                 NULL, "%s will %s.%s", given->force->name, what, words->str);
}

void staff_read_back(Staff *staff)
{
    g_autoptr(GHashTable) stand_offs = theatre_stand_offs(staff->theatre);
    for (guint i = 0; i < staff->given->len; i++)
        read_back(staff, &g_array_index(staff->given, GivenOrder, i), stand_offs);
}
