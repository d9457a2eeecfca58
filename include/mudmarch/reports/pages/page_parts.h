/* Small things that many pages have. */
#pragma once

#include "mudmarch/reports/document/document.h"
#include "mudmarch/reports/pages/page.h"

/* Opens a table that scrolls if it must, as far as the first cell of its head. */
void table_open(Markup *out, const char *class);
void table_close(Markup *out);

/* Opens a plain table as far as its first row. Columns of `figures`, if any, follow the `words`. */
void table_open_headed(Markup *out, const char *const *words, const char *const *figures);

void put_link(Markup *out, Phrase file, const char *text);

/* Opens a row that is headed by a link to the region. */
void put_region_row(Markup *out, const Region *region);

/* A link to the page before ("prev") or after ("next"). Without a file, it only keeps its place. */
void put_step(Markup *out, const char *direction, const char *file, const char *label);

/* The class "sheet" boxes it like a printed page, and "inset" widens its tables. */
void put_document(Markup *out, const char *class, const Document *document);

/* "Wed 24", "24 June 1812", and "14/8". */
Phrase short_day(Calendar calendar, Day day);
Phrase long_date(Calendar calendar, Day day);
Phrase high_and_low(Units units, int tmax, int tmin);

/* The first of 1, 2, 5, 10, 20 and so on, or their tenths, that is no less than `least`. */
double round_step(double least);
