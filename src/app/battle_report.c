#include "battle_report.h"

#include <math.h>

#include "battles.h"
#include "fog.h"
#include "games.h"
#include "mudmarch/core/almanac.h"
#include "mudmarch/store/battles.h"
#include "report_scope.h"

static void write_time(CsvOut *out, int minutes)
{
    csv_out_text(out, is_known(minutes) ? clock_text(minutes).text : NULL);
}

/* A fixture has only its sun and moon as yet. */
static void write_day(Request *request, CsvOut *out, const Battle *battle, const Region *region)
{
    Inheritance own;
    bool inherited = battle_inheritance(request, battle, &own);
    g_auto(GStrv) results = list_split(inherited ? own.results : NULL);
    csv_out_text(out, inherited ? CONDITIONS.words[own.weather.condition] : NULL);
    csv_out_text(out, inherited ? GROUNDS.words[own.weather.ground] : NULL);
    csv_out_text(out, results[0]);

    double lat = inherited ? own.lat : region->lat, lon = inherited ? own.lon : region->lon;
    bool placed = !isnan(lat + lon);
    Almanac almanac = placed ? almanac_for(battle->day, lat, lon) : (Almanac){UNKNOWN, UNKNOWN};
    write_time(out, almanac.sunrise);
    write_time(out, almanac.sunset);
    csv_out_int(out, placed ? moon_percent(&almanac) : UNKNOWN);
}

static GHashTable *side_names_by_id(Store *store)
{
    GHashTable *names = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) sides = store_sides(store);
    for (guint i = 0; i < sides->len; i++) {
        const Side *side = &g_array_index(sides, Side, i);
        g_hash_table_insert(names, GINT_TO_POINTER(side->id), (gpointer)side->name);
    }
    return names;
}

static bool report(Request *request, GError **error)
{
    Scope scope;
    Audience audience;
    if (form_flag(request->form, "public") && form_has(request->form, "side"))
        return refuse_usage(error,
                            "a list is for one side or for everyone. Give --side or --public");
    if (!scope_read(request, request->campaign.calendar, &scope, error) ||
        !request_side_or_umpire(request, &audience, error))
        return false;
    if (form_flag(request->form, "public"))
        audience = (Audience){AUDIENCE_PUBLIC};
    g_autoptr(GArray) battles = known_battles(request, &audience, scope.first, scope.last);
    g_autoptr(GHashTable) side_names = side_names_by_id(request->store);
    g_autoptr(CsvOut) out = request_csv(request);
    csv_out_words(out, "battle,date,region,rules,condition,ground,result_weather,sunrise,sunset,"
                       "moon_percent,outcome,winner");
    csv_out_end_row(out);
    for (guint i = 0; i < battles->len; i++) {
        const Battle *battle = &g_array_index(battles, Battle, i);
        if (scope.region && battle->region_id != scope.region->id)
            continue;
        const Region *region = request_region_by_id(request, battle->region_id);
        csv_out_text(out, battle->name);
        csv_out_date(out, battle->day);
        csv_out_text(out, region->name);
        csv_out_text(out, battle->game);
        write_day(request, out, battle, region);
        csv_out_text(out, OUTCOMES.words[battle->outcome]);
        csv_out_text(out, g_hash_table_lookup(side_names, GINT_TO_POINTER(battle->winner_id)));
        csv_out_end_row(out);
    }
    return true;
}

const Command BATTLE_REPORT_COMMAND = {
    .name = "report battles",
    .summary = "Every battle, with its weather, daylight and result",
    .example = "report battles -o battles.csv",
    .access = ACCESS_READ,
    .fields = FIELDS(
        {"side", FIELD_NAME, "only those that this side knows of", .value_name = "SIDE"},
        {"public", FIELD_FLAG, "only those that everyone knows of"}, SCOPE_FIELDS, OUTPUT_FIELD),
    .run = report,
};
