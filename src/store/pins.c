#include "mudmarch/store/weather.h"
#include "query.h"

#define GIVEN_COLUMNS "condition, ground, tmax, tmin, precip, wind, fog"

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
    return given;
}

GArray *store_pins(Store *store, Day first, Day last)
{
    GArray *pins = g_array_new(FALSE, FALSE, sizeof(Pin));
    g_autoptr(Query) rows = query(store,
                                  "SELECT day, region, " GIVEN_COLUMNS
                                  " FROM pins WHERE day BETWEEN ? AND ? ORDER BY day",
                                  INT(first), INT(last));
    while (query_next(rows)) {
        Pin pin;
        pin.day = query_day(rows);
        pin.region_id = query_id(rows);
        pin.given = read_given(rows);
        g_array_append_val(pins, pin);
    }
    return pins;
}

Given store_pin(Store *store, Day day, int region_id)
{
    g_autoptr(Query) row =
        query(store, "SELECT " GIVEN_COLUMNS " FROM pins WHERE day = ? AND region = ?", INT(day),
              INT(region_id));
    return query_next(row) ? read_given(row) : NOTHING_GIVEN;
}

void store_put_pin(Store *store, const Pin *pin)
{
    const Given *given = &pin->given;
    store_run(store, "REPLACE INTO pins VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", INT(pin->day),
              INT(pin->region_id), INT(given->condition), INT(given->ground), INT(given->tmax),
              INT(given->tmin), INT(given->precip), INT(given->wind), INT(given->fog));
}

bool store_remove_pin(Store *store, Day day, int region_id)
{
    return store_run(store, "DELETE FROM pins WHERE day = ? AND region = ?", INT(day),
                     INT(region_id)) > 0;
}
