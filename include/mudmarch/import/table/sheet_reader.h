/* Reads a user's spreadsheet into a Sheet, finding its columns by name. */
#pragma once

#include "mudmarch/base/sheet.h"
#include "mudmarch/import/table/input.h"

/* Whether the file has a header with every column that `spec` requires, and how many it knows. */
int sheet_match(const Input *input, const SheetSpec *spec);

/* Adds the file's rows to `sheet`. A bad row, or a file that cannot be read, adds to `problems`.
 * A GError for each column that is passed over is added to `warnings`, which may be NULL. */
void sheet_read(Sheet *sheet, Input *input, Problems *problems, GPtrArray *warnings);

/* The same for one of IMPORT_FILES. False if there is no such file. */
bool sheet_read_shipped(Sheet *sheet, const char *folder, Problems *problems);
