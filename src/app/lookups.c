#include "mudmarch/app/lookups.h"

#include "battles.h"
#include "campaign_commands.h"
#include "fog.h"
#include "games.h"
#include "mudmarch/store/battles.h"
#include "mudmarch/store/forces.h"
#include "mudmarch/store/observations.h"
#include "rulebooks.h"

static const Audience UMPIRE = {AUDIENCE_UMPIRE};

bool campaign_opens(const char *path, GError **error)
{
    g_autoptr(Store) store = store_open(path, STORE_READ, SQL_FILES, error);
    return store != NULL;
}

static NameIndex *copy_of(const NameIndex *names)
{
    NameIndex *copy = name_index_new("name", name_fold);
    for (int i = 0; i < name_index_count(names); i++)
        name_index_add(copy, name_index_name(names, i));
    return copy;
}

/* Takes `things`, each of which has its name at `offset`. */
static NameIndex *names_in(GArray *things, size_t offset)
{
    NameIndex *names = name_index_new("name", name_fold);
    size_t size = g_array_get_element_size(things);
    for (guint i = 0; i < things->len; i++)
        name_index_add(names, G_STRUCT_MEMBER(const char *, things->data + i * size, offset));
    g_array_unref(things);
    return names;
}

static NameIndex *names_in_rules(Request *request, bool areas)
{
    const WeatherRules *rules = request_rules(request, NULL);
    return rules ? copy_of(areas ? rules->areas.names : rules->climates.names) : NULL;
}

NameIndex *lookup_names(Request *request, const char *value_name)
{
    if (g_str_equal(value_name, "EXAMPLE"))
        return example_names();
    if (g_str_equal(value_name, "GAME"))
        return request_game_names(request ? request : &(Request){0});
    if (g_str_equal(value_name, "TABLE"))
        return rule_table_names();
    if (!request)
        return NULL;
    if (g_str_equal(value_name, "AREA") || g_str_equal(value_name, "CLIMATE"))
        return names_in_rules(request, g_str_equal(value_name, "AREA"));
    if (g_str_equal(value_name, "REGION"))
        return copy_of(request_regions(request)->names);
    if (g_str_equal(value_name, "SIDE"))
        return names_in(store_sides(request->store), offsetof(Side, name));
    if (g_str_equal(value_name, "FORCE"))
        return names_in(
            store_roster(request->store, request_regions(request), request->campaign.today),
            offsetof(Force, name));
    if (g_str_equal(value_name, "STATION"))
        return names_in(store_stations(request->store), offsetof(Station, name));
    return NULL;
}

Fight *lookup_fight(Request *request, const Battle *battle)
{
    return battle->day <= request->campaign.today ? battle_fight(request, battle, NULL) : NULL;
}

GArray *lookup_combatants(Request *request, const Battle *battle)
{
    return known_combatants(request, &UMPIRE, battle);
}

GPtrArray *lookup_ways_out(Request *request, const GArray *combatants)
{
    const Regions *regions = request_regions(request);
    g_autoptr(Routes) routes = store_routes(request->store, regions);
    GPtrArray *ways = g_ptr_array_new_with_free_func((GDestroyNotify)name_index_free);
    for (guint i = 0; i < combatants->len; i++)
        g_ptr_array_add(ways, ways_out(regions, routes,
                                       g_array_index(combatants, Combatant, i).force.location));
    return ways;
}

const char *lookup_retreat(Request *request, const Combatant *combatant)
{
    int index = combatant->retreat;
    return index == NOWHERE ? NULL : request_regions(request)->items[index].name;
}

const Region *lookup_region(Request *request, int id)
{
    return request_region_by_id(request, id);
}

bool lookup_run(Request *request, const Command *command, Form *form, FILE *out, Document *reply,
                GError **error)
{
    Request outer = *request;
    request->command = command;
    request->form = form;
    request->out = out;
    request->reply = reply;
    bool done = command->run(request, error);
    request->command = outer.command;
    request->form = outer.form;
    request->out = outer.out;
    request->reply = outer.reply;
    return done;
}

Document *lookup_reply(Request *request, const Command *command, Form *form)
{
    Document *reply = document_new();
    if (!lookup_run(request, command, form, request->out, reply, NULL))
        g_ptr_array_set_size(reply->parts, 0);
    form_free(form);
    return reply;
}
