/* What one day lays on the atlas. */
#pragma once

#include "mudmarch/reports/document/markup.h"
#include "mudmarch/reports/map/map_space.h"

typedef struct {
    Space *space;
    Markup *under, *over; /* pointers run under all else */
    Box bounds;           /* it grows to hold all that is placed */
} Overlay;

void overlay_point(Overlay *overlay, Spot from, Spot to);

/* Finds room near `wanted`, and points from there to `subject`. */
Box overlay_place(Overlay *overlay, Box wanted, Spot subject);
