#include "mudmarch/store/battles.h"

#include "mudmarch/core/dice.h"
#include "query.h"

#define SELECT_BATTLES                                                                             \
    "SELECT id, name, dice_key, region, day, game, chosen_condition, chosen_ground, "              \
    "chosen_result, outcome, winner FROM battles "

static Battle read_battle(Query *row)
{
    Battle battle;
    battle.id = query_id(row);
    battle.name = query_text(row);
    battle.key = query_key(row);
    battle.region_id = query_id(row);
    battle.day = query_day(row);
    battle.game = query_text(row);
    battle.chosen_condition = query_int_or_unknown(row, 0, CONDITION_COUNT - 1);
    battle.chosen_ground = query_int_or_unknown(row, 0, GROUND_COUNT - 1);
    battle.chosen_result = query_text_or_null(row);
    battle.outcome = query_word(row, &OUTCOMES);
    battle.winner_id = query_int_or_unknown(row, 1, G_MAXINT);
    return battle;
}

static GArray *read_battles(Query *rows)
{
    GArray *battles = g_array_new(FALSE, FALSE, sizeof(Battle));
    while (query_next(rows)) {
        Battle battle = read_battle(rows);
        g_array_append_val(battles, battle);
    }
    query_end(rows);
    return battles;
}

void store_save_battle(Store *store, Battle *battle)
{
    if (!battle->id)
        battle->key = dice_key(battle->name);
    g_autofree char *folded_name = name_fold(battle->name);
    battle->id = store_int(
        store,
        "INSERT INTO battles VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) "
        "ON CONFLICT (id) DO UPDATE SET name = ?2, folded_name = ?3, region = ?5, day = ?6, "
        "game = ?7, chosen_condition = ?8, chosen_ground = ?9, chosen_result = ?10, outcome = ?11, "
        "winner = ?12 RETURNING id",
        ID(battle->id), TEXT(battle->name), TEXT(folded_name), KEY(battle->key),
        INT(battle->region_id), INT(battle->day), TEXT(battle->game), INT(battle->chosen_condition),
        INT(battle->chosen_ground), TEXT(battle->chosen_result), WORD(OUTCOMES, battle->outcome),
        INT(battle->winner_id));
}

void store_remove_battle(Store *store, int battle_id)
{
    store_run(store, "DELETE FROM battles WHERE id = ?", INT(battle_id));
}

bool store_find_battle(Store *store, const char *name, Battle *battle)
{
    g_autofree char *folded_name = name_fold(name);
    g_autoptr(Query) row = query(store, SELECT_BATTLES "WHERE folded_name = ?", TEXT(folded_name));
    if (!query_next(row))
        return false;
    *battle = read_battle(row);
    return true;
}

GArray *store_battles(Store *store, Day first, Day last)
{
    return read_battles(query(store,
                              SELECT_BATTLES "WHERE day BETWEEN ? AND ? ORDER BY day, folded_name",
                              INT(first), INT(last)));
}

GArray *store_open_battles(Store *store)
{
    return read_battles(
        query(store, SELECT_BATTLES "WHERE outcome = 'open' ORDER BY day, folded_name"));
}

static GArray *read_sides(Query *rows)
{
    GArray *sides = g_array_new(FALSE, FALSE, sizeof(Side));
    while (query_next(rows)) {
        Side side;
        side.id = query_id(rows);
        side.name = query_text(rows);
        side.alliance = query_text_or_null(rows);
        g_array_append_val(sides, side);
    }
    query_end(rows);
    return sides;
}

void store_save_side(Store *store, Side *side)
{
    side->id = store_int(store,
                         "INSERT INTO sides VALUES (?1, ?2, ?3) "
                         "ON CONFLICT (id) DO UPDATE SET name = ?2, alliance = ?3 RETURNING id",
                         ID(side->id), TEXT(side->name), TEXT(side->alliance));
}

GArray *store_sides(Store *store)
{
    return read_sides(
        query(store, "SELECT id, name, alliance FROM sides ORDER BY name COLLATE NOCASE"));
}

GArray *store_battle_sides(Store *store, int battle_id)
{
    return read_sides(query(store,
                            "SELECT id, name, alliance FROM battle_sides JOIN sides ON id = side "
                            "WHERE battle = ? ORDER BY name COLLATE NOCASE",
                            INT(battle_id)));
}

void store_add_battle_side(Store *store, int battle_id, int side_id)
{
    store_run(store, "INSERT OR IGNORE INTO battle_sides VALUES (?, ?)", INT(battle_id),
              INT(side_id));
}
