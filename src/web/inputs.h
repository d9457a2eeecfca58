/* A command's field as an input, with its label, its hint and any error. */
#pragma once

#include "visit.h"

/* The form that is being written. */
typedef struct {
    Visit *visit;
    const Task *task;
    const Submission *values; /* what its inputs hold */
    const char *blamed;       /* the field to put `complaint` beside, or NULL */
    const char *complaint;
} Inputs;

void input_for_field(const Inputs *inputs, const Field *field);

/* One part of a field that a page breaks up, such as the losses of one force. `name` is as in
 * submission.h, and `index` tells it from the other parts. */
void input_for_part(const Inputs *inputs, const Field *field, const char *name, int index,
                    const char *label);

void input_hidden(Markup *out, const char *name, const char *value);
