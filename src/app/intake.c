/* Reading a file and storing it take about as long as each other, so each parcel is stored by a
 * second thread while the next is read. The store is that thread's until it is joined. */
#include "intake.h"

#include "mudmarch/store/detours.h"
#include "mudmarch/store/interrupt.h"
#include "mudmarch/store/observations.h"

enum { MOST_IMPOSSIBLE_PERCENT = 1 };

typedef struct {
    Request *request;
    Intake *intake;
    const char *name; /* for the file's station, unless it proves to hold several */
    bool misnamed;    /* it did, after some of it was stored */
    GThread *thread;

    /* The second thread's. */
    Parcel parcel;
    Observation *next; /* the first of its days that is not yet matched with a stored one */
    Omissions inverted, changes;
} Merger;

static Account *account_at(const Intake *intake, int index)
{
    return &g_array_index(intake->accounts, Account, index);
}

static Phrase value_text(const Merger *merger, Observed measure, int tenths)
{
    Units units = merger->request->campaign.units;
    Quantity quantity = OBSERVED[measure].quantity;
    if (measure == OBSERVED_FOG)
        return phrase("%s", tenths ? "yes" : "no");
    Phrase figure;
    *units_write_exact(figure.text, units, quantity, tenths) = '\0';
    return phrase("%s %s", figure.text, units_symbol(units, quantity));
}

static void note_change(Merger *merger, const Observation *day, const Observation *stored,
                        Observed measure)
{
    if (merger->changes.count >= EXAMPLES_KEPT) /* the words would be thrown away */
        merger->changes.count++;
    else
        omissions_add(&merger->changes, (Origin){merger->parcel.source, day->line},
                      "the %s for %s is %s, and was %s", OBSERVED[measure].words,
                      date_text(CALENDAR_GREGORIAN, day->day).text,
                      value_text(merger, measure, day->values[measure]).text,
                      value_text(merger, measure, stored->values[measure]).text);
}

/* What is stored stays, so that importing either file again changes nothing. */
static void drop_if_inverted(Merger *merger, Observation *day, const Observation *stored)
{
    Observation merged = *day;
    observation_fill(&merged, stored);
    if (!observation_is_inverted(&merged))
        return;
    omissions_add(&merger->inverted, (Origin){merger->parcel.source, day->line},
                  "with what is stored, the high would be below the low on %s",
                  date_text(CALENDAR_GREGORIAN, day->day).text);
    day->values[OBSERVED_TMAX] = day->values[OBSERVED_TMIN] = UNKNOWN;
}

/* A day that brings nothing new loses its station, and so is not written. */
static void merge_day(const Observation *stored, void *context)
{
    Merger *merger = context;
    const Observation *end = merger->parcel.days + merger->parcel.count;
    while (merger->next + 1 < end && merger->next->day < stored->day)
        merger->next++;
    Observation *day = merger->next;
    drop_if_inverted(merger, day, stored);
    bool is_news = false;
    for (Observed i = 0; i < OBSERVED_COUNT; i++) {
        if (!is_known(day->values[i]))
            continue;
        merger->intake->same += day->values[i] == stored->values[i];
        is_news |= day->values[i] != stored->values[i];
        if (is_known(stored->values[i]) && day->values[i] != stored->values[i])
            note_change(merger, day, stored, i);
    }
    observation_fill(day, stored);
    if (!is_news)
        day->station = 0;
}

static void store_run_of_days(Merger *merger, Observation *days, int count)
{
    Account *account = account_at(merger->intake, days->station);
    for (int i = 0; i < count; i++) {
        days[i].station = account->station.id;
        coverage_add(&account->coverage, &days[i]);
    }
    merger->next = days;
    store_each_stored(merger->request->store, days, count, merge_day, merger);
    int news = 0;
    for (int i = 0; i < count; i++)
        if (days[i].station)
            days[news++] = days[i];
    store_put_observations(merger->request->store, days, news);
}

static int end_of_run(const Parcel *parcel, int start)
{
    int end = start + 1;
    while (end < parcel->count && parcel->days[end].station == parcel->days[start].station)
        end++;
    return end;
}

static gpointer store_parcel(gpointer context)
{
    Merger *merger = context;
    for (int start = 0, end; start < merger->parcel.count; start = end) {
        end = end_of_run(&merger->parcel, start);
        store_run_of_days(merger, merger->parcel.days + start, end - start);
    }
    return NULL;
}

static void wait_for_store(Merger *merger)
{
    g_clear_pointer(&merger->thread, g_thread_join);
    g_clear_pointer(&merger->parcel.days, g_free);
}

static void open_accounts(Merger *merger)
{
    const GArray *stations = merger->intake->file->stations;
    while (merger->intake->accounts->len < stations->len)
        g_array_append_vals(merger->intake->accounts, &(Account){.coverage = NO_COVERAGE}, 1);
    for (int at = 0; at < merger->parcel.count; at = end_of_run(&merger->parcel, at)) {
        int index = merger->parcel.days[at].station;
        Account *account = account_at(merger->intake, index);
        if (!account->station.id)
            account->station = store_adopt_station(
                merger->request->store, &g_array_index(stations, Station, index), merger->name);
    }
}

static bool take_parcel(Parcel parcel, void *context, GError **error)
{
    Merger *merger = context;
    wait_for_store(merger);
    merger->parcel = parcel;
    if (merger->name && merger->intake->file->stations->len > 1) {
        merger->name = NULL;
        merger->misnamed = merger->intake->accounts->len > 0;
        if (merger->misnamed)
            return refuse(error,
                          "%s holds several stations. Leave out --station, or take just one with "
                          "--only",
                          merger->intake->file->path);
    }
    open_accounts(merger);
    if (!store_ok(merger->request->store, error))
        return false;
    merger->thread = g_thread_try_new("store", store_parcel, merger, error);
    return merger->thread != NULL;
}

static bool show_progress(gint64 bytes_read, gint64 size, void *context, GError **error)
{
    Merger *merger = context;
    request_progress(merger->request, "Importing", bytes_read, size);
    return !interrupt_pending() || refuse(error, "interrupted");
}

static void assume_no_fog(Store *store, const Intake *intake)
{
    for (guint i = 0; i < intake->file->watched->len; i++) {
        WatchedYear watched = g_array_index(intake->file->watched, WatchedYear, i);
        Account *account = account_at(intake, watched.station);
        Day first = day_from_date(CALENDAR_GREGORIAN, (Date){watched.year, 1, 1});
        Day last = day_from_date(CALENDAR_GREGORIAN, (Date){watched.year, 12, 31});
        account->coverage.days[OBSERVED_FOG] +=
            store_assume_no_fog(store, account->station.id, MAX(first, account->coverage.first),
                                MIN(last, account->coverage.last));
    }
}

static gint64 values_covered(const Intake *intake)
{
    gint64 values = 0;
    for (guint i = 0; i < intake->accounts->len; i++)
        for (int measure = 0; measure < OBSERVED_COUNT; measure++)
            values += account_at(intake, (int)i)->coverage.days[measure];
    return values;
}

static bool settle(Merger *merger, GError **error)
{
    Intake *intake = merger->intake;
    RecordFile *file = intake->file;
    Form *form = merger->request->form;
    intake->changed = merger->changes.count;
    intake->added =
        values_covered(intake) - intake->same - intake->changed - merger->inverted.count;
    omissions_join(&file->impossible, &merger->inverted);
    if (file->impossible.count * 100 > file->rows * MOST_IMPOSSIBLE_PERCENT) {
        g_autofree char *examples = omissions_listed(&file->impossible);
        return refuse(error,
                      "%s has impossible values in %" G_GINT64_FORMAT " of its %s, which is over "
                      "%d%%, so its units or columns are probably wrong. Check --units and --map, "
                      "or mend these:%s",
                      file->path, file->impossible.count, counted(file->rows, "row").text,
                      MOST_IMPOSSIBLE_PERCENT, examples);
    }
    if (intake->changed > 0 && !form_flag(form, "replace")) {
        g_autofree char *examples = omissions_listed(&merger->changes);
        return refuse(error,
                      "%s would change %s already imported. To let it, add --replace; to keep "
                      "both, give it another name with --station.%s",
                      file->path, counted(intake->changed, "value").text, examples);
    }
    if (values_covered(intake) == 0)
        return refuse(error, "%s holds no weather that its agency vouches for", file->path);
    assume_no_fog(merger->request->store, intake);
    return true;
}

static Intake *merge_file(Merger *merger, const char *path, GError **error)
{
    Request *request = merger->request;
    g_autoptr(Intake) intake = merger->intake = g_new(Intake, 1);
    *intake = (Intake){record_file_new(path), g_array_new(FALSE, FALSE, sizeof(Account))};
    RecordSink sink = {take_parcel, show_progress, merger};
    bool done = record_read(intake->file, request->form, request->campaign.calendar, &sink, error);
    wait_for_store(merger);
    done = done && settle(merger, error);
    omissions_clear(&merger->inverted);
    omissions_clear(&merger->changes);
    return done ? g_steal_pointer(&intake) : NULL;
}

Intake *intake_run(Request *request, const char *path, GError **error)
{
    Merger merger = {request, .name = form_text(request->form, "station")};
    if (!merger.name)
        return merge_file(&merger, path, error);
    store_begin_trial(request->store);
    Intake *intake = merge_file(&merger, path, error);
    store_end_trial(request->store, !merger.misnamed);
    if (merger.misnamed && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL; /* a pipe cannot be read again */
    if (!merger.name)
        request_warn(request,
                     "%s holds several stations, so each keeps its own name. To take just one, "
                     "use --only",
                     path);
    if (!merger.misnamed)
        return intake;
    g_clear_error(error);
    return merge_file(&(Merger){request}, path, error);
}

void intake_free(Intake *intake)
{
    record_file_free(intake->file);
    g_array_unref(intake->accounts);
    g_free(intake);
}
