/* A task as a form on the page that is being written. */
#pragma once

#include "inputs.h"

typedef enum {
    SHOWN_OPEN,   /* under its title */
    SHOWN_FOLDED, /* behind its title */
    SHOWN_BARE,   /* with no title */
} Shown;

typedef struct {
    const char *task;
    Shown shown;
    const char *const *values; /* to start with, from VALUES */
    const char *button;        /* in place of the task's */

    /* Writes inputs of the page's own making, before the others. */
    void (*own_inputs)(const Inputs *inputs);
} Offer;

/* Field names, each followed by its text or NULL. */
#define VALUES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* On a region's or a battle's page, the field that names it is filled in and not shown. So is any
 * field that has a value but is omitted from the task. */
void offer_form(Visit *visit, const Offer *offer);
#define offer(visit, ...) offer_form(visit, &(Offer){__VA_ARGS__})

/* The refusal as the umpire should read it, for the caller to g_free. */
char *refusal_words(const Refusal *refusal);
