#include "battles.h"
#include "games.h"
#include "loader.h"
#include "theatre.h"

#define BATTLE_FIELDS                                                                              \
    {"date", FIELD_DATE, "when (at first: today)"},                                                \
        {"side", FIELD_NAME, "a side that fights in it", .repeats = true, .value_name = "SIDE"},   \
        {"rules", FIELD_WORD, "the game (at first: the campaign's)", .value_name = "GAME"},        \
        {"weather", FIELD_CHOICE, "use this in place of the world's", .choices = &CONDITIONS},     \
        {"ground", FIELD_CHOICE, "use this in place of the world's", .choices = &GROUNDS},         \
    {                                                                                              \
        "result", FIELD_WORD, "choose the game's weather result", .value_name = "RESULT"           \
    }

/* The sides of a command, or of a spreadsheet's row. */
static GPtrArray *sides_named(const Form *form)
{
    GPtrArray *names = g_ptr_array_new();
    for (const Field *field = form->fields; field->name; field++)
        for (int n = 0; g_str_has_prefix(field->name, "side") && form_nth(form, field->name, n);
             n++)
            g_ptr_array_add(names, (gpointer)form_nth(form, field->name, n));
    return names;
}

static bool has_these_sides(Request *request, const Battle *battle, const Sides *sides,
                            const GPtrArray *names)
{
    g_autoptr(GArray) present = store_battle_sides(request->store, battle->id);
    for (guint i = 0; i < names->len; i++) {
        int number = name_index_find(sides->names, names->pdata[i], NULL);
        if (number < 0 || !store_side_is_in_battle(request->store, battle->id,
                                                   g_array_index(sides->items, Side, number).id))
            return false;
    }
    return present->len == names->len;
}

static bool set_sides(Request *request, const Battle *battle, Sides *sides, Form *form,
                      GError **error)
{
    g_autoptr(GPtrArray) names = sides_named(form);
    if (names->len == 0 || has_these_sides(request, battle, sides, names))
        return true;
    if (battle->contact)
        return refuse(error, "the sides of %s are those whose forces met, and cannot be changed",
                      battle->name);
    if (battle->outcome != OUTCOME_OPEN)
        return refuse(error,
                      "%s has a result. To change its sides, first take that back with `battle "
                      "result --open`",
                      battle->name);
    store_clear_battle_sides(request->store, battle->id);
    for (guint i = 0; i < names->len; i++) {
        const Side *side = request_enlist_side(request, sides, names->pdata[i], error);
        if (!side)
            return false;
        if (store_side_is_in_battle(request->store, battle->id, side->id))
            return refuse(error, "%s is named twice, and cannot fight itself. Name another side",
                          side->name);
        store_add_battle_side(request->store, battle->id, side->id);
    }
    return true;
}

static bool set_place_and_day(Request *request, Battle *battle, Form *form, GError **error)
{
    const Region *region = form_has(form, "region")
                               ? request_region(request, form, "region", error)
                               : request_region_by_id(request, battle->region_id);
    Day day = battle->day;
    if (!region || !form_day(form, "date", request->campaign.calendar, &day, error))
        return false;
    if (battle->contact && (day != battle->day || region->id != battle->region_id))
        return refuse(error, "%s is where and when its forces met, so that cannot be changed",
                      battle->name);
    if (day < region->first_day)
        return refuse_field(form, "date", error,
                            "%s has weather only from %s. Choose a date from then on", region->name,
                            request_date(request, region->first_day).text);
    if (battle->outcome != OUTCOME_OPEN && day > request->campaign.today)
        return refuse_field(form, "date", error,
                            "%s has a result, so it cannot move to a day that is still to come",
                            battle->name);
    battle->region_id = region->id;
    battle->day = day;
    battle->result_day = MAX(battle->result_day, day);
    return true;
}

/* Changes only what the form names, and saves it. */
static bool apply_form(Request *request, Battle *battle, Sides *sides, Form *form, GError **error)
{
    if (form_flag(form, "world-weather")) {
        battle->chosen_condition = battle->chosen_ground = UNKNOWN;
        battle->chosen_result = NULL;
    }
    battle->game = form_text_or(form, "rules", battle->game);
    battle->chosen_condition = form_int(form, "weather", battle->chosen_condition);
    battle->chosen_ground = form_int(form, "ground", battle->chosen_ground);
    battle->chosen_result = form_text_or(form, "result", battle->chosen_result);
    if (!set_place_and_day(request, battle, form, error) ||
        !battle_check_game(request, battle, form, error))
        return false;
    store_save_battle(request->store, battle);
    return set_sides(request, battle, sides, form, error) &&
           (battle->day > request->campaign.today || battle_take_day(request, battle, error));
}

static bool edit(Request *request, Battle battle, const char *done, GError **error)
{
    g_autoptr(Sides) sides = sides_new(store_sides(request->store));
    guint old_sides = sides->items->len;
    if (!apply_form(request, &battle, sides, request->form, error))
        return false;
    bool played = battle.day <= request->campaign.today;
    document_paragraph(request->reply, "%s %s, at %s on %s.%s", done, battle.name,
                       request_region_by_id(request, battle.region_id)->name,
                       weekday_date_text(request->campaign.calendar, battle.day).text,
                       played ? "" : " It takes its weather when that day is played.");
    request_tell_new_sides(request, sides, old_sides);
    g_autofree char *typed = text_for_shell(battle.name);
    if (played)
        document_command(request->reply, "Print its briefing", "mudmarch battle brief %s", typed);
    return true;
}

/* `owner_id` is the battle that may keep the name, or 0. */
static bool check_name_is_free(Request *request, const char *field, int owner_id, GError **error)
{
    Battle other;
    return !store_find_battle(request->store, form_text(request->form, field), &other) ||
           other.id == owner_id ||
           refuse_field(request->form, field, error,
                        "there is already a battle called \"%s\". Choose another name", other.name);
}

static bool add(Request *request, GError **error)
{
    return check_name_is_free(request, "name", 0, error) &&
           edit(request, battle_new(form_text(request->form, "name"), &request->campaign), "Added",
                error);
}

static bool set(Request *request, GError **error)
{
    Battle battle;
    return request_battle(request, &battle, error) &&
           form_check_has_change(request->form, "--date", error) &&
           edit(request, battle, "Changed", error);
}

static bool rename_battle(Request *request, GError **error)
{
    Battle battle;
    if (!request_battle(request, &battle, error) ||
        !check_name_is_free(request, "new-name", battle.id, error))
        return false;
    const char *new_name = form_text(request->form, "new-name");
    document_paragraph(request->reply, "%s is now %s.", battle.name, new_name);
    battle.name = new_name;
    store_save_battle(request->store, &battle);
    return true;
}

static bool remove_battle(Request *request, GError **error)
{
    Battle battle;
    if (!request_battle(request, &battle, error))
        return false;
    if (battle.outcome != OUTCOME_OPEN && !form_flag(request->form, "force"))
        return refuse(error,
                      "%s has a result, which would leave the standings. Its losses and retreats "
                      "would stay. To go ahead, add --force",
                      battle.name);
    store_remove_battle(request->store, battle.id);
    document_paragraph(request->reply, "Removed %s.", battle.name);
    return true;
}

static bool list(Request *request, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GArray) battles = form_flag(request->form, "open")
                                    ? store_open_battles(request->store)
                                    : store_battles(request->store, EARLIEST_DAY, LATEST_DAY);
    if (battles->len == 0)
        document_command(request->reply, "There are none. Add one",
                         "mudmarch battle add NAME --region REGION");
    else
        request_show_battles(request, battles);
    return true;
}

static bool show(Request *request, GError **error)
{
    Battle battle;
    if (!request_battle(request, &battle, error))
        return false;
    request_show_battle(request, &battle);
    return true;
}

static void apply_sheet(Request *request, const Sheet *sheet, Problems *problems)
{
    g_autoptr(Sides) sides = sides_new(store_sides(request->store));
    guint old_sides = sides->items->len;
    int added = 0;
    note_repeated_names(sheet, "name", problems);
    for (int i = 0; i < sheet_count(sheet); i++) {
        Form *row = sheet_row(sheet, i);
        Battle battle = battle_new(form_text(row, "name"), &request->campaign);
        added += !store_find_battle(request->store, battle.name, &battle);
        GError *error = NULL;
        if (!apply_form(request, &battle, sides, row, &error))
            form_note_error(row, &error, problems);
    }
    tell_loaded(request, sheet, added, "battle");
    request_tell_new_sides(request, sides, old_sides);
}

static const SheetSpec BATTLE_SHEET = {
    "battles", NULL,
    FIELDS({"name", FIELD_NAME, .required = true, .aliases = "battle"},
           {"region", FIELD_NAME, .required = true}, {"date", FIELD_DATE}, {"side_1", FIELD_NAME},
           {"side_2", FIELD_NAME}, {"rules", FIELD_WORD, .aliases = "game"})};

const Loader BATTLE_LOADER = {&BATTLE_SHEET, apply_sheet};

static bool load(Request *request, GError **error)
{
    return load_file(request, &BATTLE_LOADER, error);
}

static const Command ADD = {
    .name = "battle add",
    .summary = "Add a battle, which inherits its day's weather",
    .details = "A fixture on a later date inherits when that day is played. A side that is new is "
               "added too, and needs no forces.",
    .example = "battle add Borodino --region Borodino --side France --side Russia",
    .access = ACCESS_WRITE,
    .fields = FIELDS(
        {"name", FIELD_NAME, "what to call it", .required = true, .positional = true},
        {"region", FIELD_NAME, "where it is fought", .required = true, .value_name = "REGION"},
        BATTLE_FIELDS),
    .run = add,
};

static const Command SET = {
    .name = "battle set",
    .summary = "Change a battle's place, date, sides, game or weather",
    .details = "Sides that are given take the place of all that it had.",
    .example = "battle set Borodino --date 1812-09-07",
    .access = ACCESS_WRITE,
    .fields = FIELDS(
        BATTLE_ARGUMENT, {"region", FIELD_NAME, "where it is fought", .value_name = "REGION"},
        BATTLE_FIELDS, {"world-weather", FIELD_FLAG, "forget any weather that was chosen for it"}),
    .run = set,
};

static const Command SHOW = {
    .name = "battle show",
    .summary = "Show a battle's sides, forces and result",
    .example = "battle show Borodino",
    .access = ACCESS_READ,
    .fields = FIELDS(BATTLE_ARGUMENT),
    .run = show,
};

static const Command LIST = {
    .name = "battle list",
    .summary = "List the battles and their results",
    .example = "battle list --open",
    .access = ACCESS_READ,
    .fields = FIELDS({"open", FIELD_FLAG, "only those with no result"}),
    .run = list,
};

static const Command RENAME = {
    .name = "battle rename",
    .summary = "Rename a battle, without changing its weather",
    .example = "battle rename Borodino \"La Moskova\"",
    .access = ACCESS_WRITE,
    .fields = FIELDS(BATTLE_ARGUMENT, NEW_NAME_ARGUMENT),
    .run = rename_battle,
};

static const Command REMOVE = {
    .name = "battle remove",
    .summary = "Remove a battle",
    .details = "Forces that met in it go on as if battle had been refused.",
    .example = "battle remove Borodino",
    .access = ACCESS_WRITE,
    .fields = FIELDS(BATTLE_ARGUMENT, {"force", FIELD_FLAG, "even if it has a result"}),
    .run = remove_battle,
};

static const Command LOAD = {
    .name = "load battles",
    .summary = "Add or update fixtures from a spreadsheet",
    .details = "Its columns are name and region, and any of date, side_1, side_2 and rules.",
    .example = "load battles battles.csv",
    .access = ACCESS_WRITE,
    .fields = FIELDS(SHEET_ARGUMENT),
    .run = load,
};

const Topic BATTLE_TOPIC = {
    "Battles", COMMANDS(&ADD, &RESULT_COMMAND, &SET, &SHOW, &LIST, &RENAME, &REMOVE, &LOAD)};
