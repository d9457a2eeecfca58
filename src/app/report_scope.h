/* Which days and which region a report is about. */
#pragma once

#include "actions.h"

#define DATE_RANGE_FIELDS                                                                          \
    {"from", FIELD_DATE, "only from this day"},                                                    \
    {                                                                                              \
        "to", FIELD_DATE, "only up to this day"                                                    \
    }

#define ONLY_REGION_FIELD                                                                          \
    {                                                                                              \
        "region", FIELD_NAME, "only this region", .value_name = "REGION"                           \
    }

#define SCOPE_FIELDS                                                                               \
    ONLY_REGION_FIELD, {"turn", FIELD_WHOLE, "only this turn", .max = LATEST_DAY}, DATE_RANGE_FIELDS

typedef struct {
    Day first, last;      /* as wide as the calendar, unless the form narrows them */
    const Region *region; /* or NULL for all */
} Scope;

/* `calendar` is that of the form's dates. */
bool scope_read(Request *request, Calendar calendar, Scope *scope, GError **error);

/* The part of it that has been played. It may be no days at all. */
Scope scope_played(const Request *request, Scope scope);
