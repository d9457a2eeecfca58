#include "weather_row.h"

#include <string.h>

#include "mudmarch/base/limits.h"

enum { MOST_SOIL = DEEPEST * (SOIL_SCALE / 10) };

static GPtrArray *season_names(Store *store)
{
    if (store->season_names)
        return store->season_names;
    store->season_names = g_ptr_array_new();
    g_autoptr(Query) rows = query(store, "SELECT id, name FROM season_names ORDER BY id");
    for (int id = 1; query_next(rows); id++) {
        query_int(rows, id, id);
        g_ptr_array_add(store->season_names, (gpointer)g_intern_string(query_text(rows)));
    }
    return store->season_names;
}

static int season_id(Store *store, const char *name)
{
    GPtrArray *names = season_names(store);
    for (guint i = 0; i < names->len; i++)
        if (names->pdata[i] == name)
            return (int)i + 1;

    g_ptr_array_add(names, (gpointer)name);

    store_run(store, "INSERT INTO season_names VALUES (?, ?)", INT((int)names->len), TEXT(name));

    return (int)names->len;
}

void weather_row_write(Store *store, const Weather *weather, int cells[WEATHER_COLUMN_COUNT])
{
    const int values[WEATHER_COLUMN_COUNT] = {season_id(store, weather->season),
                                              weather->condition,
                                              weather->ground,
                                              weather->tmax,
                                              weather->tmin,
                                              weather->precip,
                                              weather->wind,
                                              weather->wind_from,
                                              weather->fog,
                                              weather->soil.snow,
                                              weather->soil.frost,
                                              weather->soil.water,
                                              weather->source,
                                              weather->roll,
                                              weather->cloud,
                                              weather->rolled ? weather->rolled : UNKNOWN};
    memcpy(cells, values, sizeof values);
}

Weather weather_row_read(Query *row)
{
    const GPtrArray *seasons = season_names(row->store);
    int season = query_int(row, 1, (int)seasons->len);

    Weather weather;
    weather.season = seasons->len ? seasons->pdata[season - 1] : "";
    weather.condition = query_int(row, 0, CONDITION_COUNT - 1);
    weather.ground = query_int(row, 0, GROUND_COUNT - 1);
    weather.tmax = query_int(row, COLDEST, HOTTEST);
    weather.tmin = query_int(row, COLDEST, weather.tmax);
    weather.precip = query_int(row, 0, WETTEST);
    weather.wind = query_int(row, 0, WINDIEST);
    weather.wind_from = query_int(row, 0, COMPASS_POINTS - 1);
    weather.fog = query_int(row, 0, 1);
    weather.soil.snow = query_int(row, 0, MOST_SOIL);
    weather.soil.frost = query_int(row, 0, MOST_SOIL);
    weather.soil.water = query_int(row, 0, MOST_SOIL);
    weather.source = query_int(row, 0, SOURCE_COUNT - 1);
    weather.roll = query_int_or_unknown(row, 0, MAX_DIE_FACES);
    weather.cloud = query_int_or_unknown(row, 0, OKTAS);
    int rolled = query_int_or_unknown(row, 1, (1 << ROLLED_COUNT) - 1);
    weather.rolled = is_known(rolled) ? (guint8)rolled : 0;
    return weather;
}
