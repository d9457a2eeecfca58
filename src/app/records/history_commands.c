#include "mudmarch/reports/text/record_words.h"
#include "mudmarch/store/records/observations.h"
#include "src/app/commands.h"

enum { STATIONS_BY_DECADE = 25 };

static bool find_station(Request *request, Station *station, GError **error)
{
    return store_find_station(request->store, form_text(request->form, "station"), station,
                              error) ||
           form_blame(request->form, "station");
}

/* The one that the form names, or else all. NULL on failure. */
static GArray *chosen_stations(Request *request, GError **error)
{
    Station station;
    if (!form_has(request->form, "station"))
        return store_stations(request->store);
    if (!find_station(request, &station, error))
        return NULL;
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof station), station);
}

/* An array of Region. */
static GArray *regions_replaying(Request *request, const Station *station)
{
    const Regions *regions = request_regions(request);
    GArray *found = array_new(Region);
    for (int i = 0; i < regions->count; i++)
        if (regions->items[i].replay && names_match(regions->items[i].replay, station->name))
            g_array_append_val(found, regions->items[i]);
    return found;
}

static void count_day(const Observation *day, void *decades)
{
    decades_add(decades, day);
}

static void show_decades(Request *request, const Station *station)
{
    g_autoptr(GArray) decades = array_new(Decade);
    store_each_observation(request->store, station->id, station->first, station->last, count_day,
                           decades);
    g_autoptr(GArray) regions = regions_replaying(request, station);
    show_station(request->reply, station, regions, decades);
}

static bool list(Request *request, GError **error)
{
    g_autoptr(GArray) stations = chosen_stations(request, error);
    if (!stations)
        return false;
    if (stations->len == 0)
        document_command(request->reply, "No record has been imported yet. Import one",
                         "history import", "file", "FILE");
    if (stations->len > STATIONS_BY_DECADE) {
        show_station_spans(request->reply, stations);
        document_command(request->reply, "To see one by measure and decade", "history list",
                         "station", "STATION");
        return true;
    }
    for (guint i = 0; i < stations->len; i++)
        show_decades(request, &g_array_index(stations, Station, i));
    return true;
}

static bool list_stations(Request *request, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GArray) stations = store_stations(request->store);
    show_station_spans(request->reply, stations);
    return true;
}

static bool rename_station(Request *request, GError **error)
{
    Station old, holder;
    const char *name = form_text(request->form, "new-name");
    if (!find_station(request, &old, error))
        return false;
    if (store_find_station(request->store, name, &holder, NULL) && holder.id != old.id)
        return refuse_field(request->form, "new-name", error,
                            "that already names the station \"%s\". Choose another name",
                            holder.name);
    g_autoptr(GArray) regions = regions_replaying(request, &old);
    Station station = old;
    station.name = name;
    store_save_station(request->store, &station);
    document_paragraph(request->reply, "%s is now %s.%s", old.name, name,
                       regions->len > 0 ? " Regions that replay it still do." : "");
    return true;
}

static bool remove_station(Request *request, GError **error)
{
    Station station;
    if (!find_station(request, &station, error))
        return false;
    g_autoptr(GArray) regions = regions_replaying(request, &station);
    if (regions->len > 0)
        return refuse(error, "%s is replayed by %s.", station.name,
                      counted(regions->len, "region").text) ||
               advise(error, "Stop that first, as with: {}",
                      COMMAND_LINE("region set", "region", g_array_index(regions, Region, 0).name,
                                   "replay", ""));
    Phrase days = counted(store_remove_station(request->store, station.id), "day");
    request_hold(request, "%s has %s of weather, which undoing a turn would not bring back.",
                 station.name, days.text);
    document_paragraph(request->reply, "Removed %s and its %s. Played days stay as they were.",
                       station.name, days.text);
    return true;
}

static bool report(Request *request, GError **error)
{
    Scope scope;
    if (!scope_read(request, CALENDAR_GREGORIAN, &scope, error))
        return false;
    g_autoptr(GArray) stations = chosen_stations(request, error);
    if (!stations)
        return false;
    export_observations(request, stations, scope.first, scope.last);
    return true;
}

#define STATION_FIELD(...) FIELD("station", FIELD_NAME, __VA_ARGS__, .value_name = "STATION")
#define STATION_ARGUMENT STATION_FIELD("which station", .required = true, .positional = true)

static const Command LIST = {
    .name = "history list",
    .summary = "Show what each imported record covers, by measure and decade",
    .example = "history list",
    .access = ACCESS_READ,
    .fields = FIELDS(STATION_FIELD("only this station", .positional = true)),
    .run = list,
};

static const Command STATIONS = {
    .name = "history stations",
    .summary = "List the imported stations, a line each",
    .example = "history stations",
    .access = ACCESS_READ,
    .fields = NO_FIELDS,
    .run = list_stations,
};

static const Command RENAME = {
    .name = "history rename",
    .summary = "Rename a station",
    .example = "history rename Smolensk 'Smolensk observatory'",
    .access = ACCESS_WRITE_LASTING,
    .fields = FIELDS(STATION_ARGUMENT, NEW_NAME_ARGUMENT),
    .run = rename_station,
};

static const Command REMOVE = {
    .name = "history remove",
    .summary = "Remove a station and its record",
    .details = "Days already played, and climates fitted to it, stay as they are.",
    .example = "history remove Smolensk --force",
    .access = ACCESS_WRITE_LASTING,
    .fields = FIELDS(STATION_ARGUMENT, OVERRIDE_FIELD("though its days go with it")),
    .run = remove_station,
};

static const Command REPORT = {
    .name = "report observations",
    .summary = "The imported records, by station and date",
    .details = "Its dates are Gregorian in any campaign. `history import` reads it back unchanged.",
    .example = "report observations -o observations.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(STATION_FIELD("only this station"), DATE_RANGE_FIELDS, OUTPUT_FIELD),
    .run = report,
};

const Topic HISTORY_TOPIC = {
    "Real weather", COMMANDS(&HISTORY_IMPORT, &STATIONS, &LIST, &RENAME, &REMOVE, &REPORT)};
