/* Local climates, and how far a printed one is from a place's own. */
#pragma once

#include "mudmarch/core/weather/local_climate.h"
#include "mudmarch/reports/document/document.h"

/* The stations that it is made from. */
void show_local_sources(Document *document, Units units, const LocalClimate *local);

/* Its normals, and its charts to roll by hand. */
void show_local_months(Document *document, Units units, const LocalClimate *local);

/* Notes the first few regions that are far from any station, or whose climate is far from real. */
void note_doubtful_climates(Document *document, Units units, const World *world,
                            const Region *regions, int count);
