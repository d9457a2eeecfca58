#include "march_table.h"

#include "shipped_rules.h"

static MovementRules shipped_movement_rules(void)
{
    static MovementRules rules;
    if (!rules.usual_pace_km) {
        g_auto(Problems) problems = {0};
        g_autoptr(Rulebook) book = shipped_rulebook(&MOVEMENT_FAMILY);
        rules = movement_rules_build(book, &problems);
        g_assert_cmpint(problems.count, ==, 0);
    }
    return rules;
}

MarchTable *table_new(const Route *routes)
{
    GArray *list = array_new(Route);
    for (; routes->length; routes++)
        g_array_append_vals(list, routes, 1);
    MarchTable *table = g_new0(MarchTable, 1);
    table->rules = shipped_movement_rules();
    table->routes = routes_new(list, TABLE_REGIONS);
    table->march = march_new(&table->rules, table->routes);
    return table;
}

void table_free(MarchTable *table)
{
    for (int i = 0; i < table->count; i++)
        orders_free(table->forces[i].orders);
    march_free(table->march);
    routes_free(table->routes);
    g_free(table);
}

Force *table_force(MarchTable *table, int camp, int region)
{
    Force *force = &table->forces[table->count++];
    *force = (Force){.id = table->count,
                     .key = table->count,
                     .pace = 20 * KM,
                     .side_id = camp,
                     .camp = camp,
                     .strength = 1000};
    force_place(force, region);
    return force;
}

void table_order(MarchTable *table, Force *force, int to)
{
    Order *order = order_new(table->day + 1);
    order->attacks = force->battle_id != 0;
    g_array_append_val(order->stops, to);
    force_give_order(force, order);
}

void table_weather(MarchTable *table, Condition condition, Ground ground)
{
    for (int i = 0; i < TABLE_REGIONS; i++)
        table->weather[i] = (Weather){condition, ground};
}

int table_play(MarchTable *table, int days)
{
    int before = table->battles;
    while (days-- > 0) {
        const GArray *contacts = march_day(table->march, table->forces, table->count, ++table->day,
                                           table->seed, table->weather);
        for (int i = 0; i < table->count; i++)
            if (table->forces[i].battle_id < 0)
                table->forces[i].battle_id = table->battles - table->forces[i].battle_id;
        table->battles += (int)contacts->len;
    }
    return table->battles - before;
}

void table_draw(MarchTable *table)
{
    for (int i = 0; i < table->count; i++)
        table->forces[i].engaged = false;
}
