#include "replays.h"

#include "mudmarch/reports/text/replay_words.h"
#include "mudmarch/store/records/observations.h"

enum { MOST_REPLAYS_DESCRIBED = 8 };

/* One station, for all the regions that replay it. */
typedef struct {
    Station station;
    Day first, last; /* of the record's days that they need */
    Record record;
    Years without_dry_days;
} StationRecord;

typedef struct {
    const StationRecord *loaded; /* NULL for a region that rolls its weather */
    int year;
} Replay;

struct Replays {
    Calendar calendar;
    Day start, first, last;
    GHashTable *records; /* by the station's name */
    Replay *by_region;
    int count;
};

Record station_record(Store *store, const Station *station, Day first, Day last)
{
    first = MAX(first, station->first);
    last = MIN(last, station->last);
    if (first > last)
        return (Record){LATEST_DAY, EARLIEST_DAY};
    Record record = record_spanning(first, last);
    record.days = store_record(store, station->id, record.first, record.last);
    return record;
}

static void station_record_free(StationRecord *loaded)
{
    record_clear(&loaded->record);
    g_free(loaded);
}

static Day day_in_record(const Replays *replays, const Replay *replay, Day day)
{
    return replayed_day(replays->calendar, replays->start, replay->year, day);
}

static StationRecord *record_for(Replays *replays, Store *store, const Region *region,
                                 GError **error)
{
    StationRecord *loaded = g_hash_table_lookup(replays->records, region->replay);
    if (loaded)
        return loaded;
    Station station;
    if (!store_find_station(store, region->replay, &station, NULL)) {
        error_set(error, "%s replays the station \"%s\", which is no longer here.", region->name,
                  region->replay);
        error_advise(error, "Import it again, or stop that: {}",
                     COMMAND_LINE("region set", "region", region->name, "replay", ""));
        return NULL;
    }
    loaded = g_new(StationRecord, 1);
    *loaded = (StationRecord){station, G_MAXINT, G_MININT};
    g_hash_table_insert(replays->records, (gpointer)region->replay, loaded);
    return loaded;
}

static void read_record(gpointer name G_GNUC_UNUSED, gpointer value, gpointer store)
{
    StationRecord *loaded = value;
    loaded->record = station_record(store, &loaded->station, loaded->first, loaded->last);
    loaded->without_dry_days = record_restore_dry_days(&loaded->record);
}

Replays *replays_load(Request *request, const Region *regions, int count, Day first, Day last,
                      GError **error)
{
    g_autoptr(Replays) replays = g_new(Replays, 1);
    *replays = (Replays){.calendar = request->campaign.calendar,
                         .start = request->campaign.start,
                         .first = first,
                         .last = last,
                         .records = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
                                                          (GDestroyNotify)station_record_free),
                         .by_region = g_new0(Replay, count),
                         .count = count};
    for (int i = 0; i < count; i++) {
        if (!regions[i].replay)
            continue;
        StationRecord *loaded = record_for(replays, request->store, &regions[i], error);
        if (!loaded)
            return NULL;
        Replay *replay = &replays->by_region[i];
        *replay = (Replay){loaded, regions[i].replay_year};
        loaded->first = MIN(loaded->first, day_in_record(replays, replay, first));
        loaded->last = MAX(loaded->last, day_in_record(replays, replay, last));
    }
    g_hash_table_foreach(replays->records, read_record, request->store);
    return g_steal_pointer(&replays);
}

void replays_free(Replays *replays)
{
    g_hash_table_unref(replays->records);
    g_free(replays->by_region);
    g_free(replays);
}

const Given *replays_day(const Replays *replays, int region_index, Day day)
{
    const Replay *replay = &replays->by_region[region_index];
    if (!replay->loaded)
        return NULL;
    return record_day(&replay->loaded->record, day_in_record(replays, replay, day));
}

static void warn_once(Request *request, char *words)
{
    g_autofree char *warning = words;
    for (guint i = 0; i < request->warnings->len; i++)
        if (g_str_equal(((GError *)request->warnings->pdata[i])->message, warning))
            return;
    request_warn(request, "%s", warning);
}

/* A turn has played the record's days after `before`, up to `last`. */
static void warn_of_record(Request *request, const StationRecord *loaded, Day before, Day last)
{
    const Station *station = &loaded->station;
    if (before <= station->last && station->last < last)
        warn_once(request, record_end_sentence(station));
    Years years = loaded->without_dry_days;
    if (years.count && MAX(year_of(before) + 1, years.first) <= MIN(year_of(last), years.last))
        warn_once(request, dry_days_sentence(station->name, years));
}

void replays_warn(const Replays *replays, Request *request)
{
    for (int i = 0; i < replays->count; i++) {
        const Replay *replay = &replays->by_region[i];
        if (replay->loaded)
            warn_of_record(request, replay->loaded,
                           day_in_record(replays, replay, replays->first - 1),
                           day_in_record(replays, replay, replays->last));
    }
}

static ReplayCoverage coverage_of(const Replays *replays, const Region *region)
{
    const Replay *replay = replays->by_region;
    ReplayCoverage coverage = {region, &replay->loaded->station, replays->calendar,
                               replay->loaded->without_dry_days};
    for (Day day = replays->first; day <= replays->last; day++)
        replay_coverage_add(&coverage, day, day_in_record(replays, replay, day),
                            replays_day(replays, 0, day));
    return coverage;
}

static bool describe(Request *request, const Region *region, bool in_full, GError **error)
{
    const Campaign *campaign = &request->campaign;
    Day last = MIN(campaign->today + 364, calendar_last_day(campaign->calendar));
    g_autoptr(Replays) replays = replays_load(request, region, 1, campaign->today, last, error);
    if (!replays)
        return false;
    ReplayCoverage coverage = coverage_of(replays, region);
    if (coverage.rolled_days == coverage.days)
        g_ptr_array_add(request->warnings, no_coverage_warning(&coverage));
    else if (in_full)
        show_replay_coverage(request->reply, &coverage);
    return true;
}

bool replays_describe(Request *request, const Region *regions, int count, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < count; i++) {
        const Region *region = &regions[i];
        bool is_new =
            region->replay &&
            g_hash_table_add(seen, g_strdup_printf("%d %s", region->replay_year, region->replay));
        if (is_new &&
            !describe(request, region, g_hash_table_size(seen) <= MOST_REPLAYS_DESCRIBED, error))
            return false;
    }
    if (g_hash_table_size(seen) > MOST_REPLAYS_DESCRIBED)
        document_command(request->reply, "For the other replays", "region show", "region", "NAME");
    return true;
}
