/* Reading the rows is most of an export's work. So two threads each read every other stretch of
 * days, by a connection of their own, and take turns to write them. */
#include "history_commands.h"
#include "mudmarch/reports/record_words.h"
#include "mudmarch/store/detours.h"
#include "mudmarch/store/observations.h"

enum { STRETCH_DAYS = 16 * 1024, READERS = 2 };

typedef struct {
    const GArray *stations;
    Day first, last;
    CsvOut *out;
    GMutex lock;
    GCond turn_ended;
    gint64 stretches_written;
} Export;

typedef struct {
    Export *export;
    int number;
    Store *store;
} Reader;

typedef struct {
    int count;
    Observation items[STRETCH_DAYS];
} Days;

static void keep_day(const Observation *day, void *context)
{
    Days *days = context;
    if (days->count < STRETCH_DAYS) /* a damaged file may repeat days */
        days->items[days->count++] = *day;
}

static void write_in_turn(Export *export, gint64 stretch, const char *station, const Days *days)
{
    g_mutex_lock(&export->lock);
    while (export->stretches_written != stretch)
        g_cond_wait(&export->turn_ended, &export->lock);
    for (int i = 0; i < days->count; i++)
        observations_csv_row(export->out, station, &days->items[i]);
    export->stretches_written++;
    g_cond_broadcast(&export->turn_ended);
    g_mutex_unlock(&export->lock);
}

static gpointer export_share(gpointer context)
{
    const Reader *reader = context;
    Export *export = reader->export;
    g_autofree Days *days = g_new(Days, 1);
    gint64 stretch = 0;
    for (guint i = 0; i < export->stations->len; i++) {
        const Station *station = &g_array_index(export->stations, Station, i);
        Day first = MAX(export->first, station->first), last = MIN(export->last, station->last);
        for (; first <= last; first += STRETCH_DAYS, stretch++) {
            if (stretch % READERS != reader->number)
                continue;
            days->count = 0;
            store_each_observation(reader->store, station->id, first,
                                   MIN(last, first + STRETCH_DAYS - 1), keep_day, days);
            write_in_turn(export, stretch, station->name, days);
        }
    }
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
