/* A table to roll on: each run of faces gives one result. */
#pragma once

#include "mudmarch/base/form.h"

typedef struct {
    int low, high;
    int result;
    Origin origin;
} Band;

/* Start one as {0}. */
typedef struct {
    Band *bands;
    int count;
    int first_face, last_face; /* set by dice_table_finish */
} DiceTable;

/* Adds the faces in a row's `low` and `high` columns. An empty `high` means one face. */
void dice_table_add(DiceTable *table, const Form *row, int result, Problems *problems);

/* Widens `lowest` and `highest` to take in every face that a band names. */
void dice_table_span(const DiceTable *table, int *lowest, int *highest);

/* Sorts the bands, and reports each face of the die that has no result or two. */
void dice_table_finish(DiceTable *table, const char *title, int first_face, int last_face,
                       Problems *problems);

int dice_table_sides(const DiceTable *table);
int dice_table_result(const DiceTable *table, int face);

/* "3" or "3-6". */
Phrase band_text(const Band *band);

void dice_table_clear(DiceTable *table);
