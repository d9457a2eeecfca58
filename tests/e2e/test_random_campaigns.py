"""Over random campaigns, nothing is lost unasked, and `undo --last` restores every table."""

import random

import pytest
from test_held import HOUSE_RULE, start_duel, tables

REGIONS, FORCES = ["West", "Middle", "East", "Far", "South"], ["Reds", "Blues", "Greens"]

# The tables that hold play or orders: how many columns make a row's key, and which is its force.
KEPT = {"weather": (2, None), "moves": (2, 1), "orders": (2, 0), "battle_rounds": (2, None),
        "battle_tokens": (3, None), "routes": (2, None), "pins": (2, None)}

# What a command is there to remove.
NAMED = {"weather unset": "pins", "route remove": "routes", "battle round": "battle_rounds",
         "battle token": "battle_tokens", "turn": "orders"}


def some_command(chance, battles):
    pick = chance.choice
    region, force, battle = pick(REGIONS), pick(FORCES), pick(battles + ["Own"])
    return pick([
        ["turn", "--leave-open", "--days", 2], ["turn", "-n", 2, "--days", 1],
        ["order", force, "march", region], ["order", force, pick(["hold", "cancel"])],
        ["force", "add", force, "--side", pick(["France", "Prussia"]), "--region", region],
        ["force", "set", force, pick(["--strength", "--fatigue"]), chance.randrange(4)],
        ["force", "set", force, "--side", pick(["France", "Prussia"])],
        ["force", "move", force, region], ["force", "remove", force],
        ["load", "forces", "f.csv"], ["load", "routes", "w.csv"],
        ["region", "remove", region], ["region", "add", region],
        ["region", "set", region, "--climate", pick(["cold", "hot"])],
        ["route", "remove", region, pick(REGIONS)], ["weather", "unset", region],
        ["weather", "set", region, pick(["rain", "snow"])], ["battle", "remove", battle],
        ["battle", "add", "Own", "--region", region, "--side", "France", "--side", "Prussia"],
        ["battle", "set", battle, "--weather", "rain"], ["battle", "token", battle, "Bowmen"],
        ["battle", "round", battle], ["battle", "round", battle, "--back"],
        ["battle", "result", battle, "--draw", "--losses", f"{force}=1"],
        ["battle", "result", battle, "--draw", "--retreat", f"{force}={region}"],
        ["battle", "result", battle, "--open"], ["rules", "load", "rule.csv", "--add"],
        ["campaign", "set", "--die", pick(["d6", "d10"])]])


def check_nothing_is_lost(words, before, after):
    today = before["turns"][-1][2]
    named_force = [row[0] for row in before["forces"] if row[1] in words]
    for table, (width, force_column) in KEPT.items():
        left = {row[:width] for row in after[table]}
        for row in before[table]:
            is_play = row[0] < today if table in ("weather", "moves") else True
            is_named = table in (NAMED.get(words[0]), NAMED.get(" ".join(map(str, words[:2])))) or (
                words[0] == "order" and table == "orders" and row[force_column] in named_force)
            assert row[:width] in left or is_named or not is_play, (words, table, row)
    if words[0] == "load":
        assert [row for row in before["moves"] if row not in after["moves"]] == [], words


@pytest.mark.parametrize("seed", range(4))
def test_a_random_campaign(mm, seed):
    battles, chance, done = [start_duel(mm)], random.Random(seed), 0
    mm.write("rule.csv", HOUSE_RULE)
    for _ in range(70):
        words, before = some_command(chance, battles), tables(mm)
        result = mm.run(*words)
        after = tables(mm)
        assert result.returncode in (0, 1), result.stderr
        assert "--force" not in result.stderr or "--force" in mm(*words[:2], "--help")
        if result.returncode == 1 or "Nothing changed" in result.stdout:
            assert after == before, words
            continue
        done += 1
        if words[:2] != ["load", "routes"]:
            check_nothing_is_lost(words, before, after)
        mm("undo", "--last")
        assert tables(mm) == before, words
        mm(*words)
        assert tables(mm) == after, words
    assert done > 20 and "is ok" in mm("check")
