#include "battles.h"
#include "games.h"
#include "mudmarch/store/battles.h"

static int side_called(Store *store, const char *name)
{
    g_autoptr(GArray) sides = store_sides(store);
    for (guint i = 0; i < sides->len; i++)
        if (names_match(g_array_index(sides, Side, i).name, name))
            return g_array_index(sides, Side, i).id;
    Side side = {.name = name};
    store_save_side(store, &side);
    return side.id;
}

static bool add(Request *request, GError **error)
{
    Form *form = request->form;
    Battle battle;
    if (store_find_battle(request->store, form_text(form, "name"), &battle))
        return refuse_field(form, "name", error,
                            "there is already a battle called \"%s\". Choose another name",
                            battle.name);
    const Region *region = request_region(request, form, "region", error);
    if (!region)
        return false;
    battle = (Battle){.name = form_text(form, "name"),
                      .region_id = region->id,
                      .day = request->campaign.today,
                      .game = form_text_or(form, "rules", request->campaign.game),
                      .chosen_condition = form_int(form, "weather", UNKNOWN),
                      .chosen_ground = form_int(form, "ground", UNKNOWN),
                      .chosen_result = form_text(form, "result"),
                      .winner_id = UNKNOWN};
    if (!form_day(form, "date", request->campaign.calendar, &battle.day, error) ||
        !battle_check_game(request, &battle, form, error))
        return false;
    if (battle.day < region->first_day)
        return refuse_field(form, "date", error,
                            "%s has weather only from %s. Choose a date from then on", region->name,
                            request_date(request, region->first_day).text);

    store_save_battle(request->store, &battle);
    for (int n = 0; form_nth(form, "side", n); n++)
        store_add_battle_side(request->store, battle.id,
                              side_called(request->store, form_nth(form, "side", n)));
    bool played = battle.day <= request->campaign.today;
    if (played && !battle_inherit(request, &battle, error))
        return false;

    document_paragraph(request->reply, "Added %s, at %s on %s.%s", battle.name, region->name,
                       weekday_date_text(request->campaign.calendar, battle.day).text,
                       played ? "" : " It takes its weather when that day is played.");
    g_autofree char *typed = text_for_shell(battle.name);
    if (played)
        document_command(request->reply, "Print its briefing", "mudmarch battle brief %s", typed);
    return true;
}

static const Command ADD = {
    .name = "battle add",
    .summary = "Add a battle, which inherits its day's weather",
    .example = "battle add Borodino --region Borodino --side France --side Russia",
    .access = ACCESS_WRITE,
    .fields = FIELDS(
        {"name", FIELD_NAME, "what to call it", .required = true, .positional = true},
        {"region", FIELD_NAME, "where it is fought", .required = true, .value_name = "REGION"},
        {"date", FIELD_DATE, "when (default: today)"},
        {"side", FIELD_NAME, "a side that fights in it", .repeats = true, .value_name = "SIDE"},
        {"rules", FIELD_WORD, "the game (default: the campaign's)", .value_name = "GAME"},
        {"weather", FIELD_CHOICE, "use this in place of the world's", .choices = &CONDITIONS},
        {"ground", FIELD_CHOICE, "use this in place of the world's", .choices = &GROUNDS},
        {"result", FIELD_WORD, "choose the game's weather result", .value_name = "RESULT"}),
    .run = add,
};

const Topic BATTLE_TOPIC = {"Battles", COMMANDS(&ADD)};
