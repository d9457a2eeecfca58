/* The sides, routes and forces as they stand today, for the umpire's commands to work on. */
#pragma once

#include "actions.h"
#include "mudmarch/reports/force_words.h"
#include "mudmarch/store/battles.h"
#include "mudmarch/store/forces.h"

#define FORCE_ARGUMENT                                                                             \
    {                                                                                              \
        "force", FIELD_NAME, "which force", .required = true, .positional = true,                  \
                                            .value_name = "FORCE"                                  \
    }

typedef struct {
    Request *request;
    const Regions *regions;
    MovementRules rules;
    Sides *sides;
    Routes *routes;
    GArray *forces; /* Force, numbered as `force_names` is; some may have left the map */
    NameIndex *force_names;
    Legend legend;
    GStringChunk *notes;
} Theatre;

/* Tables that are out of order fail the store, since `rules load` never lets them in. */
MovementRules request_movement_rules(Request *request);

Theatre *theatre_load(Request *request);
void theatre_free(Theatre *theatre);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theatre, theatre_free)

static inline Force *theatre_force(const Theatre *theatre, guint number)
{
    return (Force *)theatre->forces->data + number;
}

/* The force that the form's "force" names, or NULL. The second refuses one that has left the map.
 */
Force *theatre_find_force(Theatre *theatre, Form *form, GError **error);
Force *theatre_find_standing_force(Theatre *theatre, Form *form, GError **error);

/* The ids of the battles in which enemies still stand together, as a set for the caller to unref.
 */
GHashTable *theatre_stand_offs(const Theatre *theatre);

/* Adds a line to the note of its day. */
void theatre_note(Theatre *theatre, Force *force, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Call before changing a force: one that left the map some days ago comes back to today. */
void theatre_recall(const Theatre *theatre, Force *force);

/* Saves it with its orders. */
void theatre_save(Theatre *theatre, Force *force);

/* Saves the orders of every force whose orders have changed. */
void theatre_save_orders(Theatre *theatre);

/* The distance in a form's field, which is in `units`, or else `otherwise`. */
int form_distance(const Form *form, const char *field, Units units, int otherwise);

/* Refuses a `set` command that gives nothing but what to change. `option` is one to suggest. */
bool form_check_has_change(const Form *form, const char *option, GError **error);
