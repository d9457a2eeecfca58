/* Staff work: checking an order against the map, and reckoning when its march will end. */
#pragma once

#include "mudmarch/core/arrival.h"
#include "theatre.h"

typedef struct {
    Theatre *theatre;
    March *march;
    Weather *today; /* by region */
    Planner *planner;
    GArray *given; /* the orders to read back */
} Staff;

Staff *staff_new(Request *request, GError **error);
void staff_free(Staff *staff);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Staff, staff_free)

/* Gives `force` an order from the day `from`, unsaved: a march if the form has a "to", by way of
 * its "via", and otherwise a hold. NULL if a region is unknown or no routes lead there. */
const Order *staff_give_order(Staff *staff, Force *force, Day from, Form *form, GError **error);

/* Adds each order that was given to the reply, with its way and when it should arrive. */
void staff_read_back(Staff *staff);

/* As far ahead as a march is reckoned. */
int staff_horizon(const Staff *staff);
