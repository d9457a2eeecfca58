#include "battle_report.h"
#include "mudmarch/reports/weather_csv.h"
#include "mudmarch/store/weather.h"
#include "report_scope.h"

typedef struct {
    Request *request;
    CsvOut *out;
    bool for_players;
    Turn turn;
} Listing;

static void list_day(Day day, int region, const Weather *weather, void *context)
{
    Listing *listing = context;
    if (day > listing->turn.last)
        listing->turn = store_turn_of_day(listing->request->store, day);
    weather_csv_row(listing->out, day, listing->turn.number,
                    listing->request->regions->items[region].name, weather, listing->for_players);
}

static bool report_weather(Request *request, GError **error)
{
    Scope scope;
    if (!scope_read(request, request->campaign.calendar, &scope, error))
        return false;
    scope = scope_played(request, scope);
    g_autoptr(CsvOut) out = request_csv(request);
    weather_csv_header(out);
    store_each_weather(request->store, scope.first, scope.last, request_regions(request),
                       scope.region, list_day,
                       &(Listing){request, out, form_flag(request->form, "public")});
    return true;
}

typedef struct {
    Date month;
    Tally tally;
} MonthTally;

typedef struct {
    Calendar calendar;
    GPtrArray *by_region; /* a GArray of MonthTally each */
    Day day;
    Date date;
} Summary;

static void sum_day(Day day, int region, const Weather *weather, void *context)
{
    Summary *summary = context;
    if (day != summary->day)
        summary->date = date_from_day(summary->calendar, summary->day = day);
    GArray *months = summary->by_region->pdata[region];
    if (months->len == 0 || summary->date.day == 1)
        g_array_append_vals(months, &(MonthTally){summary->date}, 1);
    tally_add(&g_array_index(months, MonthTally, months->len - 1).tally, weather);
}

static bool report_summary(Request *request, GError **error)
{
    Scope scope;
    if (!scope_read(request, request->campaign.calendar, &scope, error))
        return false;
    scope = scope_played(request, scope);
    const Regions *regions = request_regions(request);
    g_autoptr(GPtrArray) by_region = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < regions->count; i++)
        g_ptr_array_add(by_region, g_array_new(FALSE, FALSE, sizeof(MonthTally)));
    store_each_weather(request->store, scope.first, scope.last, regions, scope.region, sum_day,
                       &(Summary){request->campaign.calendar, by_region});

    g_autoptr(CsvOut) out = request_csv(request);
    summary_csv_header(out);
    for (int region = 0; region < regions->count; region++) {
        const GArray *months = by_region->pdata[region];
        for (guint i = 0; i < months->len; i++) {
            const MonthTally *month = &g_array_index(months, MonthTally, i);
            summary_csv_row(out, regions->items[region].name, month->month, &month->tally);
        }
    }
    return true;
}

static bool report_regions(Request *request, GError **error G_GNUC_UNUSED)
{
    g_autoptr(CsvOut) out = request_csv(request);
    regions_csv(out, request_regions(request));
    return true;
}

static const Command WEATHER = {
    .name = "report weather",
    .summary = "Every played day, by date and region",
    .example = "report weather --region Smolensk -o smolensk.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(SCOPE_FIELDS,
                     {"public", FIELD_FLAG, "for players: leave out how each day came about"},
                     OUTPUT_FIELD),
    .run = report_weather,
};

static const Command SUMMARY = {
    .name = "report summary",
    .summary = "Days of each sky and ground, by region and month",
    .example = "report summary -o summary.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(SCOPE_FIELDS, OUTPUT_FIELD),
    .run = report_summary,
};

static const Command REGIONS = {
    .name = "report regions",
    .summary = "The regions, to edit and load again",
    .example = "report regions -o regions.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(OUTPUT_FIELD),
    .run = report_regions,
};

const Topic REPORT_TOPIC = {"Reports, as CSV",
                            COMMANDS(&WEATHER, &SUMMARY, &REGIONS, &BATTLE_REPORT_COMMAND)};
