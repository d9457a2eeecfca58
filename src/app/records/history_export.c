/* Reading the rows is most of an export's work. So each core spells out every other stretch of
 * days, by a connection of its own. A stretch runs on from one station into the next, so that the
 * two have equal shares. */
#include "mudmarch/platform/second_core.h"
#include "mudmarch/reports/text/record_words.h"
#include "mudmarch/store/records/observations.h"
#include "mudmarch/store/savepoint.h"
#include "src/app/commands.h"

enum { STRETCH_DAYS = 32 * 1024 };

/* The days that are still to be written. */
typedef struct {
    const Station *station, *end;
    Day next, first, last;
} Cursor;

typedef struct {
    Store *store;
    Units units;
    Cursor at;
    CsvOut *out;
    char *text;
    size_t size;
} Stretch;

static void write_day(const Observation *day, void *context)
{
    Stretch *stretch = context;
    observations_csv_row(stretch->out, stretch->at.station->name, day);
}

/* Moves on by one stretch, and writes its days unless `stretch` is NULL. */
static void advance(Cursor *at, Stretch *stretch)
{
    for (int room = STRETCH_DAYS; at->station < at->end; at->station++, at->next = at->first) {
        Day first = MAX(at->next, at->station->first);
        int days = CLAMP(MIN(at->last, at->station->last) - first + 1, 0, room);
        if (stretch && days > 0)
            store_each_observation(stretch->store, at->station->id, first, first + days - 1,
                                   write_day, stretch);
        at->next = first + days;
        if ((room -= days) == 0)
            return;
    }
}

static gpointer spell_stretch(gpointer context)
{
    Stretch *stretch = context;
    FILE *memory = open_memstream(&stretch->text, &stretch->size);
    stretch->out = csv_out_new(memory, stretch->units, CALENDAR_GREGORIAN);
    advance(&stretch->at, stretch);
    csv_out_free(stretch->out);
    fclose(memory);
    return NULL;
}

void export_observations(Request *request, const GArray *stations, Day first, Day last)
{
    CsvOut *header = request_csv(request);
    observations_csv_header(header);
    csv_out_free(header);

    Store *twin = store_open_twin(request->store);
    const Station *all = (Station *)stations->data;
    for (Cursor at = {all, all ? all + stations->len : NULL, first, first, last};
         at.station < at.end;) {
        Stretch pair[] = {{request->store, request->campaign.units, at},
                          {twin, request->campaign.units, at}};
        advance(&pair[1].at, NULL);
        SecondCore core = {0};
        second_core_start(&core, spell_stretch, &pair[1]);
        spell_stretch(&pair[0]);
        second_core_wait(&core);
        for (int i = 0; i < 2; i++) {
            fwrite(pair[i].text, 1, pair[i].size, request->out);
            g_free(pair[i].text);
        }
        at = pair[1].at;
    }
    store_close_twin(request->store, twin);
}
