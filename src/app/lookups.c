#include "mudmarch/app/lookups.h"

#include "mudmarch/store/battles/battles.h"
#include "mudmarch/store/forces/forces.h"
#include "mudmarch/store/records/observations.h"
#include "src/app/battles/battles.h"
#include "src/app/battles/games.h"
#include "src/app/commands.h"
#include "src/app/rules/rulebooks.h"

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

Document *lookup_reply(Request *request, const Command *command, Form *form)
{
    Request outer = *request;
    Document *reply = request->reply = document_new();
    request->command = command;
    request->form = form;
    if (!command->run(request, NULL))
        g_ptr_array_set_size(reply->parts, 0);
    request->command = outer.command;
    request->form = outer.form;
    request->reply = outer.reply;
    form_free(form);
    return reply;
}
