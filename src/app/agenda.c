#include "agenda.h"

#include "fog.h"
#include "theatre.h"

enum { MOST_LISTED = 12 };

bool request_is_for_posting(const Request *request)
{
    return !g_str_equal(form_text_or(request->form, "format", "text"), "text");
}

/* A command that works as it stands, with the battle's first side for the winner. */
static char *result_command(Request *request, const Battle *battle)
{
    g_autoptr(GArray) sides = store_battle_sides(request->store, battle->id);
    g_autofree char *name = text_for_shell(battle->name);
    g_autofree char *winner =
        text_for_shell(sides->len ? g_array_index(sides, Side, 0).name : "SIDE");
    return g_strdup_printf("mudmarch battle result %s --winner %s", name, winner);
}

/* Contacts come first, since they hold up the turn. */
static GArray *battles_to_tell(Request *request, const Audience *audience, const GArray *others)
{
    g_autoptr(GArray) contacts = store_open_contacts(request->store);
    GArray *told = g_array_new(FALSE, FALSE, sizeof(Battle));
    for (guint i = 0; i < contacts->len; i++)
        if (may_know_battle(request, audience, &g_array_index(contacts, Battle, i)))
            g_array_append_val(told, g_array_index(contacts, Battle, i));
    for (guint i = 0; i < others->len; i++) {
        const Battle *battle = &g_array_index(others, Battle, i);
        if (!battle->contact && battle->outcome == OUTCOME_OPEN)
            g_array_append_val(told, *battle);
    }
    return told;
}

static void show_open_battles(Request *request, const GArray *battles, bool secret)
{
    if (battles->len > 0)
        document_heading(request->reply, "Open battles%s", secret ? ", for the umpire only" : "");
    for (guint i = 0; i < MIN(battles->len, MOST_LISTED); i++) {
        const Battle *battle = &g_array_index(battles, Battle, i);
        g_autoptr(GArray) sides = store_battle_sides(request->store, battle->id);
        g_autofree char *who = sides_words(sides);
        document_item(request->reply, "%s, at %s on %s%s%s", battle->name,
                      request_region_by_id(request, battle->region_id)->name,
                      request_date(request, battle->day).text, *who ? ": " : "", who);
    }
    if (battles->len > MOST_LISTED)
        document_item(request->reply, "and %u more, which `battle list` shows",
                      battles->len - MOST_LISTED);
}

/* Returns a side that has a force, or NULL. `idle` is set to a force without orders, or NULL. */
static const char *show_idle_forces(Request *request, const char **idle)
{
    g_autoptr(Theatre) theatre = theatre_load(request);
    g_autoptr(GString) names = g_string_new(NULL);
    const char *side = NULL;
    int count = 0;
    for (guint i = 0; i < theatre->forces->len; i++) {
        const Force *force = theatre_force(theatre, i);
        if (!force_stands(force))
            continue;
        side = side ? side : legend_side(&theatre->legend, force->side_id);
        if (!force_awaits_orders(force) || ++count > MOST_LISTED)
            continue;
        *idle = *idle ? *idle : force->name;
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", force->name);
    }
    if (count > MOST_LISTED)
        g_string_append_printf(names, " and %d more", count - MOST_LISTED);
    if (count > 0)
        document_paragraph(request->reply,
                           "For the umpire only. With no orders, and so staying put: %s.",
                           names->str);
    return side;
}

static void show_force_commands(Request *request, const char *side, const char *idle)
{
    if (!side)
        return;
    g_autofree char *typed_side = text_for_shell(side);
    g_autofree char *typed_force = idle ? text_for_shell(idle) : NULL;
    if (request->campaign.turn > 0)
        document_command(request->reply, "Write a side's dispatch", "mudmarch dispatch %s",
                         typed_side);
    if (idle)
        document_command(request->reply, "Give an order", "mudmarch order %s march REGION",
                         typed_force);
    else
        document_command(request->reply, "See forces and orders", "mudmarch force list");
}

static void show_battle_commands(Request *request, const Battle *battle)
{
    g_autofree char *name = text_for_shell(battle->name);
    g_autofree char *result = result_command(request, battle);
    document_command(request->reply, "Print a briefing", "mudmarch battle brief %s", name);
    document_command(request->reply, "Record its result", "%s", result);
}

bool agenda_show(Request *request, const Audience *audience, const GArray *others)
{
    bool has_forces = is_known(store_first_force_day(request->store));
    const char *side = NULL, *idle = NULL;
    if (has_forces && audience->kind == AUDIENCE_UMPIRE)
        side = show_idle_forces(request, &idle);
    g_autoptr(GArray) battles = battles_to_tell(request, audience, others);
    const Battle *first = (Battle *)battles->data;
    bool held_up = battles->len > 0 && first->contact;
    show_open_battles(request, battles, held_up);
    if (request_is_for_posting(request))
        return false;

    if (battles->len > 0 && first->day <= request->campaign.today)
        show_battle_commands(request, first);
    show_force_commands(request, side, idle);
    if (has_forces && audience->kind != AUDIENCE_UMPIRE) {
        document_command(request->reply, "See where the forces are", "mudmarch force list");
        document_command(request->reply, "See what is waiting", "mudmarch status");
    }
    if (held_up)
        document_command(request->reply, "Or play on without it", "mudmarch turn --leave-open");
    return !held_up;
}

bool agenda_check_no_open_contact(Request *request, GError **error)
{
    g_autoptr(GArray) battles = store_open_contacts(request->store);
    guint contacts = battles->len;
    if (contacts == 0)
        return true;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < MIN(contacts, MOST_LISTED); i++) {
        g_autofree char *result = result_command(request, &g_array_index(battles, Battle, i));
        g_string_append_printf(list, "  %s\n", result);
    }
    return refuse(error,
                  "the next turn is waiting for the result of %s. Record who won (or give --draw "
                  "or --refused):\n%sOr play on, with the forces there standing fast:\n"
                  "  mudmarch turn --leave-open",
                  counted(contacts, "battle").text, list->str);
}
