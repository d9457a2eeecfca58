/* Gathers a file's rows, in whatever order they come, into sorted parcels. */
#pragma once

#include "mudmarch/import/records.h"

/* Start one with its file, sink and source. */
typedef struct {
    RecordFile *file;
    const RecordSink *sink;
    const char *source;
    Observation *rows;
    int count, room;
    bool out_of_date_order, out_of_station_order; /* the second is by station and then day */
} Packer;

bool packer_add(Packer *packer, const Observation *row, GError **error);

/* Sends what is left. */
bool packer_send(Packer *packer, GError **error);

void packer_clear(Packer *packer);
