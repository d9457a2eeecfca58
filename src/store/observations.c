#include "mudmarch/store/observations.h"

#include "query.h"

#define SELECT_STATIONS                                                                            \
    "SELECT id, name, code, lat, lon, (SELECT min(day) FROM observations WHERE station = id), "    \
    "(SELECT max(day) FROM observations WHERE station = id) FROM stations "

static Station read_station(Query *row)
{
    Station station;
    station.id = query_id(row);
    station.name = query_text(row);
    station.code = query_text_or_null(row);
    station.lat = query_real_or_nan(row, -90, 90);
    station.lon = query_real_or_nan(row, -180, 180);
    station.first = query_int_or_unknown(row, EARLIEST_DAY, LATEST_DAY);
    station.last = query_int_or_unknown(row, EARLIEST_DAY, LATEST_DAY);
    if (!is_known(station.first) || !is_known(station.last)) {
        station.first = LATEST_DAY;
        station.last = EARLIEST_DAY;
    }
    return station;
}

GArray *store_stations(Store *store)
{
    GArray *stations = g_array_new(FALSE, FALSE, sizeof(Station));
    g_autoptr(Query) rows = query(store, SELECT_STATIONS "ORDER BY folded_name");
    while (query_next(rows)) {
        Station station = read_station(rows);
        g_array_append_val(stations, station);
    }
    return stations;
}

bool store_find_station(Store *store, const char *name, Station *station, GError **error)
{
    g_autofree char *folded = name_fold(name);
    g_autoptr(Query) row = query(
        store, SELECT_STATIONS "WHERE folded_name = ?1 OR code = ?2 ORDER BY folded_name != ?1",
        TEXT(folded), TEXT(name));
    if (query_next(row)) {
        *station = read_station(row);
        return true;
    }
    g_autoptr(NameIndex) names = name_index_new("station", name_fold);
    g_autoptr(Query) all = query(store, "SELECT name FROM stations ORDER BY folded_name");
    while (error && query_next(all))
        name_index_add(names, query_text(all));
    if (name_index_find(names, name, error) >= 0)
        store_damaged(store, "a station was renamed");
    return false;
}

typedef struct {
    Observation observation;
    ObservationVisitor visit;
    void *context;
} Sweep;

static void visit_observation(Query *row, void *context)
{
    Sweep *sweep = context;
    sweep->observation.day = query_day(row);
    for (int i = 0; i < OBSERVED_COUNT; i++)
        sweep->observation.values[i] = query_int_or_unknown(row, OBSERVED[i].min, OBSERVED[i].max);
    sweep->visit(&sweep->observation, sweep->context);
}

#define VISIT_OBSERVATIONS "SELECT visit(day, tmax, tmin, precip, snow, wind, fog, tmean) "

void store_each_observation(Store *store, int station_id, Day first, Day last,
                            ObservationVisitor visit, void *context)
{
    Sweep sweep = {{station_id}, visit, context};
    store_scan(store, visit_observation, &sweep,
               VISIT_OBSERVATIONS "FROM observations WHERE station = ? AND day BETWEEN ? AND ?",
               INT(station_id), INT(first), INT(last));
}

typedef struct {
    Day first, last;
    Given *days;
} Record;

static void keep_day(const Observation *observation, void *context)
{
    Record *record = context;
    if (observation->day >= record->first && observation->day <= record->last)
        record->days[observation->day - record->first] = observation_given(observation);
}

Given *store_record(Store *store, int station_id, Day first, Day last)
{
    Record record = {first, last, g_new(Given, MAX(1, last - first + 1))};
    for (Day day = first; day <= last; day++)
        record.days[day - first] = NOTHING_GIVEN;
    store_each_observation(store, station_id, first, last, keep_day, &record);
    return record.days;
}
