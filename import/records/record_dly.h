/* GHCN-Daily's fixed-width form, with a line for each month of each element. */
#pragma once

#include "mudmarch/import/table/table.h"

#define DLY_HEADER "ID,DATE,ELEMENT,DATA_VALUE,Q_FLAG"

/* Hands over a row under DLY_HEADER for each value of the elements that are keys of `wanted`. */
bool dly_read(Input *input, GHashTable *wanted, RowHandler handle, void *context, GError **error);
