/* Measures are kept as whole tenths of a metric unit. All conversion happens here, so that no two
 * outputs can disagree. */
#pragma once

#include "mudmarch/base/names.h"
#include "mudmarch/base/number.h"

typedef enum { UNITS_METRIC, UNITS_IMPERIAL } Units;
extern const Vocabulary UNITS;

typedef enum {
    QUANTITY_TEMPERATURE,   /* C or F */
    QUANTITY_PRECIPITATION, /* mm or inches */
    QUANTITY_DEPTH,         /* cm or inches */
    QUANTITY_SPEED,         /* km/h or mph */
    QUANTITY_DISTANCE,      /* km or miles */
} Quantity;

double units_from_tenths(Units units, Quantity quantity, double tenths);
int units_to_tenths(Units units, Quantity quantity, double value);

/* "°C", and "c" as it ends a column's name. */
const char *units_symbol(Units units, Quantity quantity);
const char *units_suffix(Units units, Quantity quantity);

/* With enough decimals to read back unchanged. Writes as fixed_write does. */
char *units_write_exact(char *out, Units units, Quantity quantity, int tenths);

/* Rounded for reading: "-9", and with its symbol, "-9 °C". */
Phrase units_figure(Units units, Quantity quantity, int tenths);
Phrase units_text(Units units, Quantity quantity, int tenths);
