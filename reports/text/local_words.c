#include "mudmarch/reports/text/local_words.h"

#include <math.h>

#include "mudmarch/reports/text/region_words.h"

enum { STATIONS_NAMED = 3, MOST_DOUBTS_NOTED = 5, FAR_STATION_KM = 400 };

#define FAR_FROM_REAL_C 5.0

static double km_off(const LocalClimate *local, int station)
{
    return point_distance_km(local->point, local->stations[station]->point);
}

static Phrase km_text(Units units, double km)
{
    return phrase("%.0f %s", units_from_tenths(units, QUANTITY_DISTANCE, 10 * km),
                  units_symbol(units, QUANTITY_DISTANCE));
}

static Phrase degrees_text(Units units, double celsius)
{
    return units_text(units, QUANTITY_TEMPERATURE, (int)lround(10 * celsius));
}

void show_local_sources(Document *document, Units units, const LocalClimate *local)
{
    g_autoptr(GString) sources = g_string_new(NULL);
    for (int i = 0; i < STATIONS_NAMED; i++)
        g_string_append_printf(sources, "%s (%s); ", local->stations[i]->name,
                               km_text(units, km_off(local, i)).text);
    g_string_append_printf(sources, "and %d more", BLENDED_STATIONS - STATIONS_NAMED);
    document_fact(document, "Made from", "%s", sources->str);
}

void show_local_months(Document *document, Units units, const LocalClimate *local)
{
    document_heading(document, "Its months, at a height of %.0f m", local->height);
    Grid *grid = document_table(document, "Month", ">Usually", ">Wet days", ">Precipitation",
                                "Front", "Dry", "Light", "Steady", "Extreme");
    for (int month = 0; month < MONTHS; month++) {
        grid_cells(grid, month_name(month + 1),
                   usual_temperatures(units, &local->climate.months[month]).text,
                   phrase("%.0f", local->normals.of[NORMAL_WET_DAYS][month]).text,
                   units_text(units, QUANTITY_PRECIPITATION,
                              10 * (int)lround(local->normals.of[NORMAL_PRECIP][month]))
                       .text,
                   phrase("1-%d", local->seasons[month].front_faces).text);
        const DiceTable *chart = &local->charts[month].table;
        const Band *band = chart->bands;
        for (Fall fall = 0; fall < FALL_COUNT; fall++) {
            bool has_faces =
                band < chart->bands + chart->count && condition_fall(band->result) == fall;
            grid_cell(grid, "%s", has_faces ? band_text(band++).text : "-");
        }
    }
    document_note(document,
                  "By hand, roll a d10 for a front. If one comes, roll a d1000 on the month's row; "
                  "if not, roll the change matrix. On a freezing day it falls as snow.");
    document_note(document, NORMALS_CREDIT);
}

static char *doubt_of_distance(Units units, const LocalClimate *local, const Region *region)
{
    if (km_off(local, 0) < FAR_STATION_KM)
        return NULL;
    return g_strdup_printf("The nearest station to %s is %s away, so its climate is a guess.",
                           region->name, km_text(units, km_off(local, 0)).text);
}

static char *doubt_of_warmth(Units units, const LocalClimate *local, const Place *place,
                             const Region *region)
{
    int worst = 0;
    double miss = 0;
    for (int month = 0; month < MONTHS; month++) {
        double out = fabs(place->months[month]->mean - local->climate.months[month].mean);
        worst = out > miss ? month : worst;
        miss = MAX(miss, out);
    }
    if (miss < FAR_FROM_REAL_C || km_off(local, 0) >= FAR_STATION_KM)
        return NULL;
    return g_strdup_printf(
        "The %s climate gives %s a mean of %s in %s, where the real one is about %s.",
        place->climate->name, region->name, degrees_text(units, place->months[worst]->mean).text,
        month_name(worst + 1), degrees_text(units, local->climate.months[worst].mean).text);
}

void note_doubtful_climates(Document *document, Units units, const World *world,
                            const Region *regions, int count)
{
    int doubts = 0;
    bool any_unreal = false;
    for (const Region *region = regions; region < regions + count; region++) {
        Place place;
        if (region->replay || !region_has_position(region) ||
            !place_prepare(&place, world, region, NULL))
            continue;
        bool is_local = place.local != NULL;
        const LocalClimate *local = is_local || climate_is_printed(place.climate)
                                        ? local_climate(world, region, NULL)
                                        : NULL;
        if (!local)
            continue;
        g_autofree char *doubt = is_local ? doubt_of_distance(units, local, region)
                                          : doubt_of_warmth(units, local, &place, region);
        if (doubt && doubts++ < MOST_DOUBTS_NOTED)
            document_note(document, "%s", doubt);
        any_unreal |= doubt && !is_local;
    }
    if (doubts > MOST_DOUBTS_NOTED)
        document_note(document, "The like holds for %s.",
                      counted(doubts - MOST_DOUBTS_NOTED, "other region").text);
    if (any_unreal)
        document_hint(document, "For a place's real climate, use {}.",
                      OPTION("climate", LOCAL_CLIMATE));
}
