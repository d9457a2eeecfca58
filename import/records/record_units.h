/* The units that weather records come in. */
#pragma once

#include "mudmarch/import/records/records.h"

/* Tenths are (value - zero) * scale. */
typedef struct {
    const char *name;
    UnitSystem system;
    double zero, scale;
    bool whole; /* a fraction would show that the file is in other units */
} RecordUnit;

/* Goes by any spelling, in any case and punctuation. False if it is no unit of that measure. */
bool record_unit_find(const char *spelling, Observed measure, RecordUnit *unit);

/* The name of what `--units` means where a format does not say otherwise. */
const char *record_unit_usual(UnitSystem system, Observed measure);

/* A heading as it is compared, for the caller to g_free: "Temp max.(°C)" is "temp-max-c". */
char *heading_words(const char *heading);
