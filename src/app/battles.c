#include "battles.h"

#include "games.h"
#include "mudmarch/store/battles.h"

bool request_battle(Request *request, Battle *battle, GError **error)
{
    if (store_find_battle(request->store, form_text(request->form, "battle"), battle))
        return true;
    g_autoptr(GArray) battles = store_battles(request->store, EARLIEST_DAY, LATEST_DAY);
    g_autoptr(NameIndex) names = name_index_new("battle", name_fold);
    for (guint i = 0; i < battles->len; i++)
        name_index_add(names, g_array_index(battles, Battle, i).name);
    int index = form_find(request->form, "battle", names, error);
    if (index >= 0)
        *battle = g_array_index(battles, Battle, index);
    return index >= 0;
}

bool request_side(Request *request, Form *form, const char *field, Side *side, GError **error)
{
    g_autoptr(Sides) sides = sides_new(store_sides(request->store));
    int index = form_find(form, field, sides->names, error);
    if (index >= 0)
        *side = g_array_index(sides->items, Side, index);
    return index >= 0;
}

bool request_audience(Request *request, Audience *audience, GError **error)
{
    bool for_side = form_has(request->form, "side"),
         for_umpire = form_flag(request->form, "umpire");
    if (for_side && for_umpire)
        return refuse_usage(error,
                            "a copy is for one side or for the umpire. Give --side or --umpire");
    *audience = (Audience){for_umpire ? AUDIENCE_UMPIRE
                           : for_side ? AUDIENCE_SIDE
                                      : AUDIENCE_PUBLIC};
    return !for_side || request_side(request, request->form, "side", &audience->side, error);
}

bool request_side_or_umpire(Request *request, Audience *audience, GError **error)
{
    *audience = (Audience){AUDIENCE_UMPIRE};
    return !form_has(request->form, "side") || request_audience(request, audience, error);
}

bool battles_inherit_day(Request *request, Day day, GError **error)
{
    g_autoptr(GArray) fixtures = store_battles(request->store, day, day);
    for (guint i = 0; i < fixtures->len; i++)
        if (!battle_inherit(request, &g_array_index(fixtures, Battle, i), error))
            return false;
    return true;
}
