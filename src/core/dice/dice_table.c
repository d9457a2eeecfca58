#include "mudmarch/core/dice/dice_table.h"

#include <stdlib.h>

void dice_table_add(DiceTable *table, const Form *row, int result, Problems *problems)
{
    int low = form_int(row, "low", 0), high = form_int(row, "high", low);
    if (high < low) {
        problems_add(problems, row->origin, "high (%d) is below low (%d). Swap them", high, low);
        return;
    }
    table->bands = g_renew(Band, table->bands, table->count + 1);
    table->bands[table->count++] = (Band){low, high, result, row->origin};
}

void dice_table_span(const DiceTable *table, int *lowest, int *highest)
{
    for (int i = 0; i < table->count; i++) {
        *lowest = MIN(*lowest, table->bands[i].low);
        *highest = MAX(*highest, table->bands[i].high);
    }
}

static int compare_bands(const void *a, const void *b)
{
    const Band *first = a, *second = b;
    return first->low != second->low ? first->low - second->low
                                     : first->origin.line - second->origin.line;
}

static void report_gap(const Band *beside, const char *title, int low, int high, Problems *problems)
{
    if (low <= high)
        problems_add(problems, beside->origin,
                     "%s has a gap: a roll of %s has no result. Add a row for it", title,
                     band_text(&(Band){low, high}).text);
}

void dice_table_finish(DiceTable *table, const char *title, int first_face, int last_face,
                       Problems *problems)
{
    table->first_face = first_face;
    table->last_face = last_face;
    if (table->count == 0)
        return;
    qsort(table->bands, table->count, sizeof(Band), compare_bands);

    const Band *furthest = NULL;
    for (const Band *band = table->bands; band < table->bands + table->count; band++) {
        if (band->low < first_face || band->high > last_face)
            problems_add(problems, band->origin, "%s is rolled from %d to %d, so it cannot use %s",
                         title, first_face, last_face, band_text(band).text);
        if (furthest && band->low <= furthest->high)
            problems_add(problems, band->origin,
                         "%s has an overlap: a roll of %d is on line %d too. Give it one result",
                         title, band->low, furthest->origin.line);
        report_gap(band, title, furthest ? furthest->high + 1 : first_face,
                   MIN(band->low - 1, last_face), problems);
        if (!furthest || band->high > furthest->high)
            furthest = band;
    }
    if (furthest)
        report_gap(furthest, title, furthest->high + 1, last_face, problems);
}

int dice_table_sides(const DiceTable *table)
{
    return table->last_face - table->first_face + 1;
}

int dice_table_result(const DiceTable *table, int face)
{
    const Band *band = table->bands, *last = band + table->count - 1;
    while (band < last && (face < band->low || face > band->high))
        band++;
    return band->result;
}

Phrase band_text(const Band *band)
{
    return band->low == band->high ? phrase("%d", band->low)
                                   : phrase("%d-%d", band->low, band->high);
}

void dice_table_clear(DiceTable *table)
{
    g_free(table->bands);
    *table = (DiceTable){0};
}
