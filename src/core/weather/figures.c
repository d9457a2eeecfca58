#include "mudmarch/core/weather/figures.h"

#include <math.h>
#include <stddef.h>

const SheetSpec FIGURE_TABLE = {
    "figures",
    "The single numbers of the weather rules.",
    FIELDS({"figure", FIELD_WORD, .required = true},
           {"value", FIELD_NUMBER, .required = true, .min = -100, .max = 100000},
           {"meaning", FIELD_TEXT}),
};

typedef struct {
    const char *name;
    size_t offset;
    int scale; /* for a member that is an int; 0 for a double */
    double min, max;
    const char *above; /* a figure that this one must exceed */
} FigureSpec;

#define TENTHS(member) offsetof(Figures, member), 10
#define WHOLE(member) offsetof(Figures, member), 1
#define REAL(member) offsetof(Figures, member), 0

static const FigureSpec SPECS[] = {
    {"wet-mm", TENTHS(wet), 0.1, 100},
    {"steady-mm", TENTHS(steady), 0.1, 500, "wet-mm"},
    {"deluge-mm", TENTHS(deluge), 0.1, 1000, "steady-mm"},
    {"blizzard-mm", TENTHS(blizzard), 0.1, 1000, "steady-mm"},
    {"deluge-most-mm", TENTHS(deluge_most), 0.1, 2000, "deluge-mm"},
    {"blizzard-most-mm", TENTHS(blizzard_most), 0.1, 2000, "blizzard-mm"},
    {"freezing-c", TENTHS(freezing), -10, 10},
    {"hot-c", TENTHS(hot), 15, 50},
    {"moderate-wind-kmh", TENTHS(moderate_wind), 0, 400},
    {"strong-wind-kmh", TENTHS(strong_wind), 0, 400, "moderate-wind-kmh"},
    {"very-strong-wind-kmh", TENTHS(very_strong_wind), 0, 400, "strong-wind-kmh"},
    {"gale-kmh", TENTHS(gale), 0, 400, "very-strong-wind-kmh"},
    {"fog-wind-kmh", TENTHS(fog_wind), 0, 400},
    {"extreme-face", WHOLE(extreme_face), 0, 9},
    {"spin-up-days", WHOLE(spin_up_days), 0, 600},
    {"persistence", REAL(persistence), 0, 0.99},
    {"spread-share", REAL(spread_share), 0.01, 2},
    {"dry-range-share", REAL(dry_range_share), 0, 2},
    {"wet-range-share", REAL(wet_range_share), 0, 2},
    {"range-scatter", REAL(range_scatter), 0, 1},
    {"usual-wind-kmh", REAL(usual_wind), 0, 100},
    {"wet-wind-factor", REAL(wet_wind_factor), 0, 10},
    {"extreme-wind-factor", REAL(extreme_wind_factor), 0, 10},
    {"wind-scatter", REAL(wind_scatter), 0, 1},
    {"melt-cm-per-c", REAL(melt_rate), 0, 100},
    {"frost-most", REAL(frost_most), 0, 1000},
    {"drying-least", REAL(drying_least), 0, 1},
    {"drying-per-c", REAL(drying_rate), 0, 1},
    {"drying-most", REAL(drying_most), 0, 1},
    {"water-most-mm", REAL(water_most), 0, 1000},
    {"snow-cm", REAL(lying_snow), 0.1, 1000},
    {"deep-snow-cm", REAL(deep_snow), 0.1, 1000, "snow-cm"},
    {"frozen-frost", REAL(frozen), 0.1, 1000},
    {"mud-mm", REAL(mud), 0.1, 1000},
    {"deep-mud-mm", REAL(deep_mud), 0.1, 1000, "mud-mm"},
    {"near-km", REAL(near_km), 0.1, 100000},
    {"far-km", REAL(far_km), 0.1, 100000},
};

static double value_as_kept(const FigureSpec *spec, const Form *row)
{
    double value = form_number(row, "value", 0);
    return spec->scale ? round(value * spec->scale) : value;
}

/* `lesser` is the row of the figure that this one must exceed, or NULL. */
static void read_figure(Figures *figures, const FigureSpec *spec, const Form *row,
                        const Form *lesser, Problems *problems)
{
    double value = form_number(row, "value", 0);
    if (value < spec->min || value > spec->max)
        problems_add(problems, row->origin, "%s must be from %g to %g", spec->name, spec->min,
                     spec->max);
    else if (lesser && value_as_kept(spec, row) <= value_as_kept(spec, lesser))
        problems_add(problems, row->origin, "%s must be more than %s", spec->name, spec->above);

    void *member = (char *)figures + spec->offset;
    if (spec->scale)
        *(int *)member = (int)value_as_kept(spec, row);
    else
        *(double *)member = value;
}

Figures figures_read(const Sheet *sheet, Problems *problems)
{
    g_autoptr(NameIndex) names = name_index_new("figure", word_fold);
    for (size_t i = 0; i < G_N_ELEMENTS(SPECS); i++)
        name_index_add(names, SPECS[i].name);

    const Form *rows[G_N_ELEMENTS(SPECS)] = {NULL};
    for (int i = 0; i < sheet_count(sheet); i++) {
        Form *row = sheet_row(sheet, i);
        GError *error = NULL;
        int index = form_find(row, "figure", names, &error);
        if (index < 0)
            form_note_error(row, &error, problems);
        else if (rows[index])
            form_note_repeat(row, "figure", rows[index]->origin, problems);
        else
            rows[index] = row;
    }

    Figures figures = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(SPECS); i++) {
        const FigureSpec *spec = &SPECS[i];
        const Form *lesser = spec->above ? rows[name_index_find(names, spec->above, NULL)] : NULL;
        if (rows[i])
            read_figure(&figures, spec, rows[i], lesser, problems);
        else
            problems_add(problems, (Origin){sheet->spec->name}, "%s is missing", spec->name);
    }
    return figures;
}
