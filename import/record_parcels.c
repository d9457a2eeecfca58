#include "record_parcels.h"

enum { SMALL_PARCEL = 16 * 1024, LARGE_PARCEL = 512 * 1024, GOOD_RUN = 4096 };

static int station_of(const Observation *row)
{
    return row->station;
}

static int day_of(const Observation *row)
{
    return row->day;
}

/* A counting sort, which keeps equal rows in their order. */
static inline void sort_by(Packer *packer, int (*key)(const Observation *))
{
    const Observation *rows = packer->rows;
    int least = G_MAXINT, most = 0;
    bool sorted = true;
    for (int i = 0; i < packer->count; i++) {
        sorted &= key(&rows[i]) >= most;
        least = MIN(least, key(&rows[i]));
        most = MAX(most, key(&rows[i]));
    }
    if (sorted)
        return;

    g_autofree int *places = g_new0(int, most - least + 2);
    for (int i = 0; i < packer->count; i++)
        places[key(&rows[i]) - least + 1]++;
    for (int i = 1; i <= most - least; i++)
        places[i] += places[i - 1];
    Observation *moved = g_new(Observation, packer->count);
    for (int i = 0; i < packer->count; i++)
        moved[places[key(&rows[i]) - least]++] = rows[i];
    g_free(packer->rows);
    packer->rows = moved;
}

static bool same_day(const Observation *a, const Observation *b)
{
    return a->day == b->day && a->station == b->station;
}

static bool join(const Packer *packer, Observation *day, const Observation *row, GError **error)
{
    int measure = observation_disagreement(day, row);
    if (measure >= 0)
        return refuse(error,
                      "%s line %d: a second, different %s for %s (see line %d). A record has one "
                      "row a day. If this one is hourly, download the daily one; if it holds "
                      "several stations, name their column with --map station=COLUMN",
                      packer->source, row->line, OBSERVED[measure].words,
                      date_text(CALENDAR_GREGORIAN, row->day).text, day->line);
    observation_fill(day, row);
    return true;
}

/* There is no telling which of the two is wrong. */
static void drop_inverted(const Packer *packer, Observation *day)
{
    omissions_add(&packer->file->impossible, (Origin){packer->source, day->line},
                  "the high is below the low on %s", date_text(CALENDAR_GREGORIAN, day->day).text);
    day->values[OBSERVED_TMAX] = day->values[OBSERVED_TMIN] = UNKNOWN;
}

static bool make_days(Packer *packer, GError **error)
{
    int kept = 0;
    for (int i = 0; i < packer->count;) {
        Observation day = packer->rows[i++];
        for (; i < packer->count && same_day(&day, &packer->rows[i]); i++)
            if (!join(packer, &day, &packer->rows[i], error))
                return false;
        if (observation_is_inverted(&day))
            drop_inverted(packer, &day);
        if (!observation_is_empty(&day))
            packer->rows[kept++] = day;
    }
    packer->count = kept;
    return true;
}

bool packer_send(Packer *packer, GError **error)
{
    if (packer->out_of_station_order && packer->out_of_date_order)
        sort_by(packer, day_of);
    if (packer->out_of_station_order)
        sort_by(packer, station_of);
    if (!make_days(packer, error))
        return false;
    Parcel parcel = {g_steal_pointer(&packer->rows), packer->count, packer->source};
    packer->count = packer->room = 0;
    return packer->sink->take(parcel, packer->sink->context, error);
}

/* A small parcel is being stored while the next is read, but the store is quickest with long runs
 * of one station, and with each day whole. */
static int best_size(const Packer *packer)
{
    if (!packer->out_of_station_order)
        return SMALL_PARCEL;
    if (packer->out_of_date_order)
        return LARGE_PARCEL;
    return CLAMP((int)packer->file->stations->len * GOOD_RUN, SMALL_PARCEL, LARGE_PARCEL);
}

static bool make_room(Packer *packer, GError **error)
{
    int size = best_size(packer);
    if (packer->count >= size && !packer_send(packer, error))
        return false;
    packer->room = size;
    packer->rows = g_renew(Observation, packer->rows, size);
    return true;
}

bool packer_add(Packer *packer, const Observation *row, GError **error)
{
    if (packer->count > 0) {
        const Observation *last = &packer->rows[packer->count - 1];
        bool earlier = row->day < last->day;
        packer->out_of_date_order |= earlier;
        packer->out_of_station_order |=
            row->station == last->station ? earlier : row->station < last->station;
    }
    if (packer->count == packer->room && !make_room(packer, error))
        return false;
    packer->rows[packer->count++] = *row;
    return true;
}

void packer_clear(Packer *packer)
{
    g_clear_pointer(&packer->rows, g_free);
}
