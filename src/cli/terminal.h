/* The standard streams. Colour, wrapping and progress bars are for terminals only. */
#pragma once

#include <stdio.h>

#include "mudmarch/reports/document/document.h"

TextStyle terminal_style(FILE *stream);

/* A line on standard error, in which nothing can act as a control code. */
void terminal_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* A ProgressFunc. The bar appears only once the work has taken a moment. */
void terminal_progress(const char *doing, gint64 done, gint64 total);
void terminal_progress_end(void);

/* Commands and options as they are typed. */
extern const Wording TERMINAL_WORDING;
