/* What plots and the long calendar share: time runs across whatever width the page gives them. */
#pragma once

#include "mudmarch/core/weather/chronicle.h"
#include "mudmarch/reports/document/markup.h"

/* Opens an <svg> that is stretched to fit. Words and patterns would stretch too, so they go
 * outside. */
void timeline_open_marks(Markup *out, const Chronicle *chronicle, int top, int height);

/* Where a period starts, within the marks. */
int timeline_x(const Chronicle *chronicle, int period);

/* The outline of a period's bar, for a path. A negative height rises from `base`. */
void timeline_bar(Markup *out, const Chronicle *chronicle, int period, int base, int height);

void timeline_ground(Markup *out, const Chronicle *chronicle, const Period *periods, int top,
                     int height);

/* A few round dates along `baseline`, each with a line from `top` to `bottom`. */
void timeline_dates(Markup *out, const Chronicle *chronicle, Calendar calendar, int baseline,
                    int top, int bottom);
