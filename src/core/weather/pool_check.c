#include "pool_check.h"

#include "mudmarch/core/weather/charts.h"

/* Rows that are loaded over a table go to its end, and come from another file than its first. */
static bool was_loaded_over(Origin row, Origin first_row)
{
    return g_strcmp0(row.file, first_row.file) != 0;
}

static guint chart_number(const WeatherRules *rules, const Chart *chart)
{
    return name_index_find(rules->charts.names, chart->name, NULL);
}

/* Of the four rows that make a pool, the one that was most likely just edited. */
static Origin likeliest_edit(const WeatherRules *rules, const Area *area, const Season *season)
{
    const Area *first_area = rules->areas.items->pdata[0];
    const Season *first_season = rules->seasons.items->pdata[0];
    if (was_loaded_over(area->origin, first_area->origin))
        return area->origin;
    if (was_loaded_over(season->origin, first_season->origin))
        return season->origin;
    bool area_is_later = chart_number(rules, area->chart) > chart_number(rules, season->chart);
    const DiceTable *later = area_is_later ? &area->chart->table : &season->chart->table;
    return later->count ? later->bands->origin : area->origin;
}

void pools_check(const WeatherRules *rules, Problems *problems)
{
    g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint a = 0; a < rules->areas.items->len; a++)
        for (guint s = 0; s < rules->seasons.items->len; s++) {
            const Area *area = rules->areas.items->pdata[a];
            const Season *season = rules->seasons.items->pdata[s];
            if (!area->chart || !season->chart || season->matrix ||
                pool_make(area->chart, season->chart, CHARTS_BOTH, false).total > 0)
                continue;
            if (g_hash_table_add(reported,
                                 g_strjoin(" ", area->chart->name, season->chart->name, NULL)))
                problems_add(problems, likeliest_edit(rules, area, season),
                             "charts %s and %s share no condition, so the area %s has an empty "
                             "pool in the season %s. Give them one in common",
                             area->chart->name, season->chart->name, area->name, season->name);
        }
}
