/* The day that each row of a record is about. */
#pragma once

#include "record_layout.h"

typedef struct {
    const Layout *layout;
    Calendar calendar;
    DateOrder order; /* open until an option or one of the file's dates settles it */
    Day previous;
    int daily_steps, monthly_steps;
} Dating;

/* While the order is open, a date such as 01/06/1815 is read day first and is `doubtful`. */
bool dating_read(Dating *dating, const TableRow *row, Day *day, bool *doubtful, GError **error);

/* What a doubtful day really is, once the order is settled. */
Day dating_settle(const Dating *dating, Day doubtful);

/* Notes the step from the row before, which is all that tells some monthly files from daily. */
void dating_note_step(Dating *dating, Day day);
