#include "mudmarch/store/weather/weather.h"
#include "weather_row.h"

#define PIN_COLUMNS "day, region, condition, ground, tmax, tmin, precip, wind, fog, cloud"
#define WAS_COLUMNS                                                                                \
    "was_season, was_condition, was_ground, was_tmax, was_tmin, was_precip, was_wind, "            \
    "was_wind_from, was_fog, was_snow, was_frost, was_water, was_source, was_roll, "               \
    "was_cloud, was_rolled"
#define SELECT_PINS                                                                                \
    "SELECT " PIN_COLUMNS ", "                                                                     \
    "coalesce(" WAS_COLUMNS ") NOT NULL, " WAS_COLUMNS " FROM pins "

static Given read_given(Query *row)
{
    Given given = NOTHING_GIVEN;
    given.condition = query_int_or_unknown(row, 0, CONDITION_COUNT - 1);
    given.ground = query_int_or_unknown(row, 0, GROUND_COUNT - 1);
    given.tmax = query_int_or_unknown(row, COLDEST, HOTTEST);
    given.tmin = query_int_or_unknown(row, COLDEST, is_known(given.tmax) ? given.tmax : HOTTEST);
    given.precip = query_int_or_unknown(row, 0, WETTEST);
    given.wind = query_int_or_unknown(row, 0, WINDIEST);
    given.fog = query_int_or_unknown(row, 0, 1);
    given.cloud = query_int_or_unknown(row, 0, OKTAS);
    return given;
}

static void read_pin(Query *row, void *item)
{
    Pin *pin = item;
    pin->day = query_day(row);
    pin->region_id = query_id(row);
    pin->given = read_given(row);
    if (query_int(row, false, true))
        pin->unpinned = weather_row_read(row);
}

GArray *store_pins(Store *store, Day first, Day last)
{
    return query_rows(
        query(store, SELECT_PINS "WHERE day BETWEEN ? AND ? ORDER BY day", INT(first), INT(last)),
        Pin, read_pin);
}

Pin store_pin(Store *store, Day day, int region_id)
{
    g_autoptr(Query) row =
        query(store, SELECT_PINS "WHERE day = ? AND region = ?", INT(day), INT(region_id));
    Pin pin = {day, region_id, NOTHING_GIVEN};
    if (query_next(row))
        read_pin(row, &pin);
    return pin;
}

void store_put_pin(Store *store, const Pin *pin)
{
    enum { OWN_COLUMNS = 10 };
    const Given *given = &pin->given;
    Arg args[OWN_COLUMNS + WEATHER_COLUMN_COUNT + 1] = {
        INT(pin->day),    INT(pin->region_id), INT(given->condition), INT(given->ground),
        INT(given->tmax), INT(given->tmin),    INT(given->precip),    INT(given->wind),
        INT(given->fog),  INT(given->cloud)};
    bool has_unpinned = weather_exists(&pin->unpinned);
    int cells[WEATHER_COLUMN_COUNT];
    if (has_unpinned)
        weather_row_write(store, &pin->unpinned, cells);
    for (int i = 0; i < WEATHER_COLUMN_COUNT; i++)
        args[OWN_COLUMNS + i] = INT(has_unpinned ? cells[i] : UNKNOWN);
    query_run(query_begin(store,
                          "REPLACE INTO pins (" PIN_COLUMNS ", " WAS_COLUMNS
                          ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                          "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                          args));
}

void store_remove_pin(Store *store, Day day, int region_id)
{
    store_run(store, "DELETE FROM pins WHERE day = ? AND region = ?", INT(day), INT(region_id));
}
