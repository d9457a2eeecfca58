/* A command's field as an input, with its label, its hint and any error. */
#pragma once

#include "src/desk/visit.h"

/* The form that is being written. */
typedef struct {
    Visit *visit;
    const Task *task;
    const char *without;      /* fields that have no ordinary input */
    const Submission *values; /* what its inputs hold */
    const char *blamed;       /* the field to put `complaint` beside, or NULL */
    const char *complaint;
} Inputs;

void input_for_field(const Inputs *inputs, const Field *field);

/* One part of a field that a page breaks up, such as the losses of one force. */
typedef struct {
    const char *field;
    const char *owner; /* the force, say */
    int index;         /* tells it from the other parts */
    const char *label;
    const NameIndex *choices; /* or NULL */
} InputPart;

void input_for_part(const Inputs *inputs, InputPart part);

/* The complaint, where it is about several inputs or none. */
void input_complaint(const Inputs *inputs);

void input_hidden(Markup *out, const char *name, const char *value);
