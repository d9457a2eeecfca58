/* A small map to march on, with the shipped rules and whatever weather a test sets. */
#pragma once

#include "mudmarch/core/march/march.h"

enum { KM = 1000, TABLE_REGIONS = 16, TABLE_FORCES = 12, RED = 1, BLUE = 2 };

typedef struct {
    MovementRules rules;
    Routes *routes;
    March *march;
    Weather weather[TABLE_REGIONS]; /* clear and dry at first */
    Force forces[TABLE_FORCES];
    int count, battles;
    Day day;
    guint64 seed;
} MarchTable;

/* `routes` ends with one that has no length. */
MarchTable *table_new(const Route *routes);
#define TABLE(...) table_new((const Route[]){__VA_ARGS__, {0}})
void table_free(MarchTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MarchTable, table_free)

/* On foot, at 20 km a day. */
Force *table_force(MarchTable *table, int camp, int region);

/* A march from tomorrow, as the `order` command gives it. */
void table_order(MarchTable *table, Force *force, int to);

void table_weather(MarchTable *table, Condition condition, Ground ground);

/* Plays some days, numbers the battles as a turn does, and returns how many were opened. */
int table_play(MarchTable *table, int days);

/* Every open battle is drawn. */
void table_draw(MarchTable *table);
