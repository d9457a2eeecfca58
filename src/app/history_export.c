/* Reading the rows and spelling them take about as long as each other, so each load of days is
 * written by a second thread while the next is read. */
#include "history_commands.h"
#include "mudmarch/reports/record_words.h"
#include "mudmarch/store/observations.h"

enum { LOAD_DAYS = 8 * 1024 };

typedef struct {
    CsvOut *out;
    int count;
    const char *stations[LOAD_DAYS];
    Observation days[LOAD_DAYS];
} Load;

typedef struct {
    Load *filling, *writing;
    GThread *writer;
    const char *station;
} Export;

static gpointer write_load(gpointer context)
{
    Load *load = context;
    for (int i = 0; i < load->count; i++)
        observations_csv_row(load->out, load->stations[i], &load->days[i]);
    load->count = 0;
    return NULL;
}

static void add_day(const Observation *day, void *context)
{
    Export *export = context;
    Load *load = export->filling;
    load->stations[load->count] = export->station;
    load->days[load->count++] = *day;
    if (load->count < LOAD_DAYS)
        return;
    g_clear_pointer(&export->writer, g_thread_join);
    export->filling = export->writing;
    export->writing = load;
    export->writer = g_thread_new("export", write_load, load);
}

void export_observations(Store *store, const GArray *stations, Day first, Day last, CsvOut *out)
{
    g_autofree Load *loads = g_new0(Load, 2);
    loads[0].out = loads[1].out = out;
    Export export = {&loads[0], &loads[1]};
    observations_csv_header(out);
    for (guint i = 0; i < stations->len; i++) {
        const Station *station = &g_array_index(stations, Station, i);
        export.station = station->name;
        store_each_observation(store, station->id, first, last, add_day, &export);
    }
    g_clear_pointer(&export.writer, g_thread_join);
    write_load(export.filling);
}
