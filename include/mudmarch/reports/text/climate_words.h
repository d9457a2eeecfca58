/* A climate for people to read: beside the record that it was fitted to, and as tables to roll. */
#pragma once

#include "mudmarch/core/climate/evidence.h"
#include "mudmarch/reports/document/document.h"

void show_fit(Document *document, Units units, const Evidence *record, const Survey *climate);

void show_climate(Document *document, Units units, const Climate *climate);
