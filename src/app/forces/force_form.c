#include "force_form.h"

#include "src/app/battles/battles.h"
#include "src/app/loader.h"

Force *force_create(WarState *war, const char *name, GError **error)
{
    if (war->forces->len >= MAX_FORCES) {
        error_set(error, "that would be over the limit of %d forces", MAX_FORCES);
        return NULL;
    }
    Force force = {.name = name,
                   .pace = 1000 * war->rules.usual_pace_km,
                   .day = war->request->campaign.today,
                   .strength = UNKNOWN,
                   .log = EMPTY_LOG};
    force_place(&force, NOWHERE);
    g_array_append_val(war->forces, force);
    return war_state_force(war, name_index_add(war->force_names, name));
}

static bool apply_side(WarState *war, Force *force, Form *form, GError **error)
{
    if (!form_has(form, "side"))
        return true;
    Side *side = request_find_or_add_side(war->request, war->sides, form_text(form, "side"), error);
    if (!side)
        return form_blame(form, "side");
    force->side_id = side->id;
    const char *alliance = form_text(form, "alliance");
    if (alliance && !(side->alliance && names_match(side->alliance, alliance))) {
        side->alliance = alliance;
        store_save_side(war->request->store, side);
    }
    return true;
}

/* Only a spreadsheet can put a force on a route, as `report forces` writes one that is. */
static bool read_location(const WarState *war, Form *form, Location old, Location *at,
                          GError **error)
{
    *at = location_in(form_find(form, "region", war->regions->names, error));
    if (at->region < 0 || !form_has(form, "toward"))
        return at->region >= 0;
    if ((at->toward = form_find(form, "toward", war->regions->names, error)) < 0)
        return false;
    const Route *route = routes_between(war->routes, at->region, at->toward);
    if (!route)
        return refuse_field(form, "toward", error,
                            "no route leads there from %s. To put it in %s itself, empty this cell",
                            form_text(form, "region"), form_text(form, "region"));
    at->length = route->length;
    at->along = locations_share_stretch(*at, old) ? old.along : UNKNOWN;
    at->along = form_distance(form, "km_along", UNITS_METRIC, at->along);
    at->along = form_distance(form, "miles_along", UNITS_IMPERIAL, at->along);
    return (at->along > 0 && at->along < at->length) ||
           refuse_field(form, "toward", error,
                        "say how far along the route it is: more than 0 and less than %s",
                        distance_phrase(war->request->campaign.units, at->length).text);
}

static bool apply_location(WarState *war, Force *force, Form *form, GError **error)
{
    Location at = force->location;
    if (form_has(form, "region") && !read_location(war, form, force->location, &at, error))
        return false;
    if (locations_share_stretch(at, force->location) && at.along == force->location.along)
        return true;
    force_place(force, at.region);
    force->location = at;
    g_autofree char *place = location_words(&war->legend, at);
    if (force->id)
        war_state_note(war, force, "moved by the umpire to %s", place);
    return true;
}

bool force_apply_form(WarState *war, Force *force, Form *form, GError **error)
{
    int strength = form_int(form, "strength", force->strength);
    if (strength != force->strength)
        war_state_recall(war, force);
    if (!apply_side(war, force, form, error) || !apply_location(war, force, form, error))
        return false;
    if (force->id && strength != force->strength)
        war_state_note(war, force, "strength set to %s", strength_text(strength, false).text);
    if (form_has(form, "note"))
        war_state_note(war, force, "%s", form_text(form, "note"));
    force->strength = strength;
    force->kind = form_int(form, "kind", force->kind);
    force->fatigue = form_int(form, "fatigue", force->fatigue);
    force->pace = form_distance(form, "pace", war->request->campaign.units, force->pace);
    force->pace = form_distance(form, "pace_km", UNITS_METRIC, force->pace);
    force->pace = form_distance(form, "pace_miles", UNITS_IMPERIAL, force->pace);
    war_state_save(war, force);
    return true;
}

/* A side has one alliance, so the last row must not quietly win. */
static void note_rival_alliances(const Sheet *sheet, Problems *problems)
{
    g_autoptr(NameIndex) sides = name_index_new("side", name_fold);
    g_autofree const Form **first_rows = g_new0(const Form *, sheet_count(sheet) + 1);
    for (int i = 0; i < sheet_count(sheet); i++) {
        const Form *row = sheet_row(sheet, i);
        if (!form_has(row, "alliance"))
            continue;
        const Form **first = &first_rows[name_index_add(sides, form_text(row, "side"))];
        if (!*first)
            *first = row;
        else if (!names_match(form_text(*first, "alliance"), form_text(row, "alliance")))
            problems_add(
                problems, row->origin,
                "alliance: line %d puts %s in %s, and a side has only one. Make them agree",
                (*first)->origin.line, form_text(row, "side"), form_text(*first, "alliance"));
    }
}

static void apply_sheet(Request *request, const Sheet *sheet, Problems *problems)
{
    g_autoptr(WarState) war = war_state_load(request);
    guint old_forces = war->forces->len, old_sides = war->sides->items->len;
    note_repeated_names(sheet, "name", problems);
    note_rival_alliances(sheet, problems);
    for (int i = 0; i < sheet_count(sheet); i++) {
        Form *row = sheet_row(sheet, i);
        GError *error = NULL;
        int number = name_index_find(war->force_names, form_text(row, "name"), NULL);
        Force *force = number < 0 ? force_create(war, form_text(row, "name"), &error)
                                  : war_state_force(war, number);
        if (!force || !force_apply_form(war, force, row, &error))
            form_note_error(row, &error, problems);
        if (!force)
            break;
    }
    tell_loaded(request, sheet, (int)(war->forces->len - old_forces), "force");
    request_tell_new_sides(request, war->sides, old_sides);
}

static const SheetSpec FORCE_SHEET = {
    "forces", NULL,
    FIELDS({"name", FIELD_NAME, .required = true, .aliases = "force force-name"},
           {"side", FIELD_NAME, .required = true}, {"region", FIELD_NAME, .required = true},
           STRENGTH_FIELD, PACE_FIELD, KIND_FIELD, {"alliance", FIELD_NAME},
           {"pace_km", FIELD_NUMBER, .min = 0.5, .max = 1700},
           {"pace_miles", FIELD_NUMBER, .min = 0.31, .max = 1100}, {"toward", FIELD_NAME},
           {"km_along", FIELD_NUMBER, .max = 20000}, {"miles_along", FIELD_NUMBER, .max = 12500},
           FATIGUE_FIELD)};

const Loader FORCE_LOADER = {&FORCE_SHEET, apply_sheet};
