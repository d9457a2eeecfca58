/* Reads the rows of one table of weather. */
#pragma once

#include "record_stations.h"
#include "unpack.h"

/* What the tables of one file share. */
typedef struct {
    RecordFile *file;
    Form *options;
    Calendar campaign_calendar;
    const RecordSink *sink;
    Package *package;
    Roster *roster;
    gint64 rows_seen;
} Reading;

bool rows_read(Reading *reading, Input *input, const Layout *layout, GError **error);
