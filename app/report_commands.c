#include <string.h>

#include "src/app/battles/battles.h"

/* `report weather` writes the report called "weather". */
static bool report(Request *request, GError **error)
{
    Scope scope;
    g_autoptr(View) view = request_view(request, AUDIENCE_UMPIRE, error);
    if (!view || !scope_read(request, request->campaign.calendar, &scope, error))
        return false;
    g_autoptr(CsvOut) out = request_csv(request);
    csv_report_find(strchr(request->command->name, ' ') + 1)->write(view, scope, out);
    return true;
}

#define REPORT(of, about, options, ...)                                                            \
    {                                                                                              \
        .name = "report " of, .summary = about, .example = "report " of " " options,               \
        .access = ACCESS_READ, .fields = FIELDS(__VA_ARGS__), .run = report                        \
    }

const Command MOVES_REPORT =
    REPORT("moves", "Each force's march on each day, as CSV", "--side France -o moves.csv",
           ONLY_SIDE_FIELD, SCOPE_FIELDS, OUTPUT_FIELD);

const Command FORCES_REPORT =
    REPORT("forces", "Today's forces as CSV, to edit and load again", "-o forces.csv",
           ONLY_SIDE_FIELD, ONLY_REGION_FIELD, OUTPUT_FIELD);

const Command ORDERS_REPORT =
    REPORT("orders", "The standing orders as CSV, to edit and load again", "-o orders.csv",
           ONLY_SIDE_FIELD, ONLY_REGION_FIELD, OUTPUT_FIELD);

const Command ROUTES_REPORT =
    REPORT("routes", "The routes as CSV, to edit and load again", "-o routes.csv", OUTPUT_FIELD);

const Command STANDINGS_REPORT =
    REPORT("standings", "The league table, as CSV", "-o standings.csv", SCOPE_FIELDS, OUTPUT_FIELD);

static const Command BATTLES =
    REPORT("battles", "Every battle, with its weather, daylight and result", "-o battles.csv",
           {"side", FIELD_NAME, "only those that this side knows of", .value_name = "SIDE"},
           {"public", FIELD_FLAG, "only those that everyone knows of"}, SCOPE_FIELDS, OUTPUT_FIELD);

static const Command WEATHER =
    REPORT("weather", "Every played day, by date and region", "--region Smolensk -o smolensk.csv",
           SCOPE_FIELDS,
           {"public", FIELD_FLAG, "for players: leave out how each day came about",
            .label = "For players", .hint = "Leaves out how each day came about"},
           OUTPUT_FIELD);

static const Command SUMMARY = REPORT("summary", "Days of each sky and ground, by region and month",
                                      "-o summary.csv", SCOPE_FIELDS, OUTPUT_FIELD);

static const Command REGIONS =
    REPORT("regions", "The regions, to edit and load again", "-o regions.csv", OUTPUT_FIELD);

const Topic REPORT_TOPIC = {"Reports, as CSV", COMMANDS(&WEATHER, &SUMMARY, &REGIONS, &BATTLES)};
