/* GArrays of structs. */
#pragma once

#include <glib.h>

#define array_new(Type) g_array_new(FALSE, FALSE, sizeof(Type))

/* Points `item` at each in turn: `FOR_EACH (const Side, side, sides)`. The array must not grow
 * meanwhile. */
#define FOR_EACH(Type, item, array)                                                                \
    for (Type *item = (Type *)(array)->data; item && item < (Type *)(array)->data + (array)->len;  \
         item++)
