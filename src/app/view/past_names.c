#include "past_names.h"

#include <string.h>

#include "mudmarch/app/view/view.h"
#include "mudmarch/core/march/battle.h"

/* Every thing with a name begins as a Side does. */
#define BEGINS_AS_SIDE(Type)                                                                       \
    (offsetof(Type, id) == offsetof(Side, id) && offsetof(Type, name) == offsetof(Side, name))
G_STATIC_ASSERT(BEGINS_AS_SIDE(Force) && BEGINS_AS_SIDE(Region) && BEGINS_AS_SIDE(Battle));
G_STATIC_ASSERT(offsetof(Combatant, force) == 0);

#define ID_OF(thing) G_STRUCT_MEMBER(int, thing, offsetof(Side, id))
#define NAME_OF(thing) G_STRUCT_MEMBER(const char *, thing, offsetof(Side, name))

bool restore_names(Request *request, Named kind, GArray *things, Day day)
{
    if (day == LATEST_DAY)
        return false;
    g_autoptr(GHashTable) names = store_former_names(request->store, kind, day);
    gsize size = g_array_get_element_size(things);
    bool renamed = false;
    for (guint i = 0; i < things->len; i++) {
        char *thing = things->data + i * size;
        const char *name = g_hash_table_lookup(names, GINT_TO_POINTER(ID_OF(thing)));
        if (name)
            NAME_OF(thing) = name;
        renamed |= name != NULL;
    }
    return renamed;
}

static int compare_names(const void *one, const void *other)
{
    g_autofree char *a = name_fold(NAME_OF(one)), *b = name_fold(NAME_OF(other));
    return strcmp(a, b);
}

void sort_by_name(GArray *things)
{
    g_array_sort(things, compare_names);
}
