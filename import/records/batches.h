/* Gathers a file's rows, in whatever order they come, into sorted batches. */
#pragma once

#include "mudmarch/import/records/records.h"

/* Start one with its file, sink and source. */
typedef struct {
    RecordFile *file;
    const RecordSink *sink;
    const char *source;
    Observation *rows;
    int count, room;
    bool out_of_date_order, out_of_station_order; /* the second is by station and then day */
} BatchBuilder;

bool batch_builder_add(BatchBuilder *builder, const Observation *row, GError **error);

/* Sends what is left. */
bool batch_builder_send(BatchBuilder *builder, GError **error);

void batch_builder_clear(BatchBuilder *builder);
