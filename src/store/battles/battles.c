#include "mudmarch/store/battles/battles.h"

#include "mudmarch/core/dice/dice.h"
#include "mudmarch/store/former_names.h"
#include "src/store/query.h"

#define SELECT_BATTLES                                                                             \
    "SELECT id, name, dice_key, region, day, game, chosen_condition, chosen_ground, "              \
    "chosen_result, outcome, winner, result_day, contact FROM battles "

static void read_battle(Query *row, void *item)
{
    Battle *battle = item;
    battle->id = query_id(row);
    battle->name = query_text(row);
    battle->key = query_key(row);
    battle->region_id = query_id(row);
    battle->day = query_day(row);
    battle->game = query_text(row);
    battle->chosen_condition = query_int_or_unknown(row, 0, CONDITION_COUNT - 1);
    battle->chosen_ground = query_int_or_unknown(row, 0, GROUND_COUNT - 1);
    battle->chosen_result = query_text_or_null(row);
    battle->outcome = query_word(row, &OUTCOMES);
    battle->winner_id = query_int_or_unknown(row, 1, G_MAXINT);
    battle->result_day = query_int_or_unknown(row, EARLIEST_DAY, LATEST_DAY);
    battle->contact = query_int(row, 0, 1);
}

#define select_battles(store, ...)                                                                 \
    query_rows(query(store, SELECT_BATTLES __VA_ARGS__), Battle, read_battle)

void store_save_battle(Store *store, Battle *battle)
{
    if (!battle->id)
        battle->key = dice_key(battle->name);
    g_autofree char *folded_name = name_fold(battle->name);
    battle->id = store_int(
        store,
        "INSERT INTO battles VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14) "
        "ON CONFLICT (id) DO UPDATE SET name = ?2, folded_name = ?3, region = ?5, day = ?6, "
        "game = ?7, chosen_condition = ?8, chosen_ground = ?9, chosen_result = ?10, outcome = ?11, "
        "winner = ?12, result_day = ?13 RETURNING id",
        ID(battle->id), TEXT(battle->name), TEXT(folded_name), KEY(battle->key),
        INT(battle->region_id), INT(battle->day), TEXT(battle->game), INT(battle->chosen_condition),
        INT(battle->chosen_ground), TEXT(battle->chosen_result), WORD(OUTCOMES, battle->outcome),
        INT(battle->winner_id), INT(battle->outcome == OUTCOME_OPEN ? UNKNOWN : battle->result_day),
        INT(battle->contact));
}

int store_remove_battle(Store *store, int battle_id, Day today)
{
    store_forget_former_names(store, NAMED_BATTLE, battle_id);
    store_run(store, "DELETE FROM battles WHERE id = ?", INT(battle_id));
    return store_run(store, "UPDATE moves SET approach = NULL WHERE day = ? AND battle = ?",
                     INT(today), INT(battle_id));
}

bool store_find_battle(Store *store, const char *name, Battle *battle)
{
    g_autofree char *folded_name = name_fold(name);
    g_autoptr(Query) row = query(store, SELECT_BATTLES "WHERE folded_name = ?", TEXT(folded_name));
    if (!query_next(row))
        return false;
    read_battle(row, battle);
    return true;
}

GArray *store_battles(Store *store, Day first, Day last)
{
    return select_battles(store, "WHERE day BETWEEN ? AND ? ORDER BY day, folded_name", INT(first),
                          INT(last));
}

GArray *store_open_battles(Store *store)
{
    return select_battles(store, "WHERE result_day IS NULL ORDER BY day, folded_name");
}

GArray *store_open_contacts(Store *store)
{
    return select_battles(store,
                          "WHERE result_day IS NULL AND contact = 1 ORDER BY day, folded_name");
}

GArray *store_battles_in_play(Store *store, Day first, Day last)
{
    return select_battles(store,
                          "WHERE day BETWEEN ?1 AND ?2 OR result_day BETWEEN ?1 AND ?2 OR contact "
                          "= 1 AND result_day IS NULL AND +day <= ?2 OR result_day > ?2 AND "
                          "contact = 1 AND +day <= ?2 ORDER BY +day, folded_name",
                          INT(first), INT(last));
}

Day store_last_result_before(Store *store, Day day)
{
    g_autoptr(Query) row = query(
        store,
        "SELECT day FROM battles WHERE day < ? AND outcome != 'open' ORDER BY day DESC LIMIT 1",
        INT(day));
    return query_next(row) ? query_day(row) : UNKNOWN;
}
