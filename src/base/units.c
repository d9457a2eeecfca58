#include "mudmarch/base/units.h"

#include <math.h>

const Vocabulary UNITS = VOCABULARY("system of units", "metric", "imperial");

typedef struct {
    const char *symbol, *suffix;
    double per_metric, zero;
    int exact_decimals, shown_decimals;
} Unit;

#define KM_PER_MILE 1.609344

static const Unit UNIT_TABLE[][2] = {
    [QUANTITY_TEMPERATURE] = {{"°C", "c", 1, 0, 1, 0}, {"°F", "f", 1.8, 32, 2, 0}},
    [QUANTITY_PRECIPITATION] = {{"mm", "mm", 1, 0, 1, 1}, {"in", "in", 1 / 25.4, 0, 3, 2}},
    [QUANTITY_DEPTH] = {{"cm", "cm", 1, 0, 1, 0}, {"in", "in", 1 / 2.54, 0, 2, 1}},
    [QUANTITY_SPEED] = {{"km/h", "kmh", 1, 0, 1, 0}, {"mph", "mph", 1 / KM_PER_MILE, 0, 2, 0}},
    [QUANTITY_DISTANCE] = {{"km", "km", 1, 0, 1, 0}, {"miles", "miles", 1 / KM_PER_MILE, 0, 2, 0}},
};

double units_from_tenths(Units units, Quantity quantity, double tenths)
{
    const Unit *unit = &UNIT_TABLE[quantity][units];
    return tenths / 10 * unit->per_metric + unit->zero;
}

int units_to_tenths(Units units, Quantity quantity, double value)
{
    const Unit *unit = &UNIT_TABLE[quantity][units];
    return (int)lround((value - unit->zero) / unit->per_metric * 10);
}

const char *units_symbol(Units units, Quantity quantity)
{
    return UNIT_TABLE[quantity][units].symbol;
}

const char *units_suffix(Units units, Quantity quantity)
{
    return UNIT_TABLE[quantity][units].suffix;
}

static char *write_rounded(char *out, double value, int decimals)
{
    static const double SCALES[] = {1, 10, 100, 1000};
    return fixed_write(out, llround(value * SCALES[decimals]), decimals);
}

char *units_write_exact(char *out, Units units, Quantity quantity, int tenths)
{
    if (units == UNITS_METRIC)
        return fixed_write(out, tenths, 1);
    return write_rounded(out, units_from_tenths(units, quantity, tenths),
                         UNIT_TABLE[quantity][units].exact_decimals);
}

Phrase units_figure(Units units, Quantity quantity, int tenths)
{
    Phrase figure;
    *write_rounded(figure.text, units_from_tenths(units, quantity, tenths),
                   UNIT_TABLE[quantity][units].shown_decimals) = '\0';
    return figure;
}

Phrase units_text(Units units, Quantity quantity, int tenths)
{
    return phrase("%s %s", units_figure(units, quantity, tenths).text,
                  units_symbol(units, quantity));
}
