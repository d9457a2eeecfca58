#include "batches.h"

enum { SMALL_BATCH = 16 * 1024, LARGE_BATCH = 512 * 1024, GOOD_RUN = 4096 };

static int station_of(const Observation *row)
{
    return row->station;
}

static int day_of(const Observation *row)
{
    return row->day;
}

/* A counting sort, which keeps equal rows in their order. */
static inline void sort_by(BatchBuilder *builder, int (*key)(const Observation *))
{
    const Observation *rows = builder->rows;
    int least = G_MAXINT, most = 0;
    bool sorted = true;
    for (int i = 0; i < builder->count; i++) {
        sorted &= key(&rows[i]) >= most;
        least = MIN(least, key(&rows[i]));
        most = MAX(most, key(&rows[i]));
    }
    if (sorted)
        return;

    g_autofree int *places = g_new0(int, most - least + 2);
    for (int i = 0; i < builder->count; i++)
        places[key(&rows[i]) - least + 1]++;
    for (int i = 1; i <= most - least; i++)
        places[i] += places[i - 1];
    Observation *moved = g_new(Observation, builder->count);
    for (int i = 0; i < builder->count; i++)
        moved[places[key(&rows[i]) - least]++] = rows[i];
    g_free(builder->rows);
    builder->rows = moved;
}

static bool same_day(const Observation *a, const Observation *b)
{
    return a->day == b->day && a->station == b->station;
}

static bool join(const BatchBuilder *builder, Observation *day, const Observation *row,
                 GError **error)
{
    int measure = observation_disagreement(day, row);
    if (measure >= 0)
        return refuse(error,
                      "%s line %d: a second, different %s for %s (see line %d). A record has one "
                      "row a day. If this one is hourly, download the daily one;",
                      builder->source, row->line, OBSERVED[measure].words,
                      date_text(CALENDAR_GREGORIAN, row->day).text, day->line) ||
               advise(error, "if it holds several stations, name their column with {}",
                      OPTION("map", "station=COLUMN"));
    observation_fill(day, row);
    return true;
}

/* There is no telling which of the two is wrong. */
static void drop_inverted(const BatchBuilder *builder, Observation *day)
{
    omissions_add(&builder->file->impossible, (Origin){builder->source, day->line},
                  "the high is below the low on %s", date_text(CALENDAR_GREGORIAN, day->day).text);
    day->values[OBSERVED_TMAX] = day->values[OBSERVED_TMIN] = UNKNOWN;
}

static bool make_days(BatchBuilder *builder, GError **error)
{
    int kept = 0;
    for (int i = 0; i < builder->count;) {
        Observation day = builder->rows[i++];
        for (; i < builder->count && same_day(&day, &builder->rows[i]); i++)
            if (!join(builder, &day, &builder->rows[i], error))
                return false;
        if (observation_is_inverted(&day))
            drop_inverted(builder, &day);
        if (!observation_is_empty(&day))
            builder->rows[kept++] = day;
    }
    builder->count = kept;
    return true;
}

bool batch_builder_send(BatchBuilder *builder, GError **error)
{
    if (builder->out_of_station_order && builder->out_of_date_order)
        sort_by(builder, day_of);
    if (builder->out_of_station_order)
        sort_by(builder, station_of);
    if (!make_days(builder, error))
        return false;
    RecordBatch batch = {g_steal_pointer(&builder->rows), builder->count, builder->source};
    builder->count = builder->room = 0;
    return builder->sink->take(batch, builder->sink->context, error);
}

/* A small batch is being stored while the next is read, but the store is quickest with long runs
 * of one station, and with each day whole. */
static int best_size(const BatchBuilder *builder)
{
    if (!builder->out_of_station_order)
        return SMALL_BATCH;
    if (builder->out_of_date_order)
        return LARGE_BATCH;
    return CLAMP((int)builder->file->stations->len * GOOD_RUN, SMALL_BATCH, LARGE_BATCH);
}

static bool make_room(BatchBuilder *builder, GError **error)
{
    int size = best_size(builder);
    if (builder->count >= size && !batch_builder_send(builder, error))
        return false;
    builder->room = size;
    builder->rows = g_renew(Observation, builder->rows, size);
    return true;
}

bool batch_builder_add(BatchBuilder *builder, const Observation *row, GError **error)
{
    if (builder->count > 0) {
        const Observation *last = &builder->rows[builder->count - 1];
        bool earlier = row->day < last->day;
        builder->out_of_date_order |= earlier;
        builder->out_of_station_order |=
            row->station == last->station ? earlier : row->station < last->station;
    }
    if (builder->count == builder->room && !make_room(builder, error))
        return false;
    builder->rows[builder->count++] = *row;
    return true;
}

void batch_builder_clear(BatchBuilder *builder)
{
    g_clear_pointer(&builder->rows, g_free);
}
