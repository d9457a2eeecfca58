/* Reading the rows is most of an export's work. So two threads each read every other stretch of
 * days, by a connection of their own, and take turns to write them. A stretch runs on from one
 * station into the next, so that the two have equal shares. */
#include "history_commands.h"
#include "mudmarch/reports/record_words.h"
#include "mudmarch/store/detours.h"
#include "mudmarch/store/observations.h"

enum { STRETCH_DAYS = 8 * 1024, READERS = 2 };

typedef struct {
    const GArray *stations;
    Day first, last;
    CsvOut *out;
    GMutex lock;
    GCond turn_ended;
    gint64 stretches_written;
} Export;

typedef struct {
    const char *station;
    Observation day;
} Line;

typedef struct {
    Export *export;
    int number;
    Store *store;
    gint64 days_passed;  /* by either reader */
    const char *station; /* in hand */
    Line *lines;
    int count;
} Reader;

static void keep_day(const Observation *day, void *context)
{
    Reader *reader = context;
    if (reader->count < STRETCH_DAYS) /* a damaged file may repeat days */
        reader->lines[reader->count++] = (Line){reader->station, *day};
}

static bool is_own(const Reader *reader, gint64 stretch)
{
    return stretch % READERS == reader->number;
}

static void end_stretch(Reader *reader, gint64 stretch)
{
    if (!is_own(reader, stretch))
        return;
    Export *export = reader->export;
    g_mutex_lock(&export->lock);
    while (export->stretches_written != stretch)
        g_cond_wait(&export->turn_ended, &export->lock);
    for (int i = 0; i < reader->count; i++)
        observations_csv_row(export->out, reader->lines[i].station, &reader->lines[i].day);
    reader->count = 0;
    export->stretches_written++;
    g_cond_broadcast(&export->turn_ended);
    g_mutex_unlock(&export->lock);
}

static void export_station(Reader *reader, const Station *station)
{
    Day last = MIN(reader->export->last, station->last);
    reader->station = station->name;
    for (Day first = MAX(reader->export->first, station->first); first <= last;) {
        gint64 stretch = reader->days_passed / STRETCH_DAYS;
        int room = STRETCH_DAYS - (int)(reader->days_passed % STRETCH_DAYS);
        int days = MIN(room, last - first + 1);
        if (is_own(reader, stretch))
            store_each_observation(reader->store, station->id, first, first + days - 1, keep_day,
                                   reader);
        if (days == room)
            end_stretch(reader, stretch);
        first += days;
        reader->days_passed += days;
    }
}

static gpointer export_share(gpointer context)
{
    Reader *reader = context;
    const GArray *stations = reader->export->stations;
    reader->lines = g_new(Line, STRETCH_DAYS);
    for (guint i = 0; i < stations->len; i++)
        export_station(reader, &g_array_index(stations, Station, i));
    end_stretch(reader, reader->days_passed / STRETCH_DAYS);
    g_free(reader->lines);
    return NULL;
}

void export_observations(Store *store, const GArray *stations, Day first, Day last, CsvOut *out)
{
    Export export = {stations, first, last, out};
    g_mutex_init(&export.lock);
    g_cond_init(&export.turn_ended);
    observations_csv_header(out);

    Reader second = {&export, 1, store_open_twin(store)};
    GThread *thread = g_thread_new("export", export_share, &second);
    export_share(&(Reader){&export, 0, store});
    g_thread_join(thread);
    store_close_twin(store, second.store);
    g_cond_clear(&export.turn_ended);
    g_mutex_clear(&export.lock);
}
