"""The manual's sixth game, loaded from the manual's own text."""

import re
import shlex

import pytest

from conftest import ROOT
from test_limits import LIMITS
from test_roll import assert_odds, roll

MANUAL = (ROOT / "docs" / "your-own-game.md").read_text()
FILES = dict(re.findall(r"(?s)```csv (\S+)\n(.*?)```", MANUAL))


@pytest.fixture
def reivers(mm):
    for name, text in FILES.items():
        mm.write(name, text)
    commands, = re.findall(r"(?s)```sh\n(.*?)```", MANUAL)
    mm.replies = [mm(*shlex.split(line)[1:]) for line in commands.splitlines()]
    return mm


def test_it_plays_as_the_manual_says(reivers):
    briefing, first_round = reivers.replies[-2:]
    assert "Border Reivers: Hill mist" in briefing
    assert re.search(r"Sight +max 8 in +4 +6 +8 +8 +8\n", briefing)
    assert re.search(r"Roll +5-6 +1-4\n", briefing)
    assert first_round.startswith("Round 1: Fair")
    assert_odds(roll(reivers, "reivers")[0, "weather"], {"hill-mist": 6, "fair": 27, "squall": 3})


def test_a_broken_game_is_refused_with_every_error_and_its_line(reivers):
    def spoil(table, *edits):
        text = FILES[f"reivers/{table}.csv"]
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        reivers.write(f"reivers/{table}.csv", text)

    spoil("games", ("lifting", "lifitng"), ("4 6 8", "4 six 8"))
    spoil("game_results", ("d3,fair", "3x,fine"))
    spoil("game_rolls", ("5,10", "6,10"), ("d6,1,4", "d6,1,5"))
    spoil("game_effects", ("ground mud or", "ground muck or"),
          ("reivers,result hill", "reavers,result hill"))
    spoil("game_inherits", ("reivers,,fair\n", ""), ("reivers,fog,", "reivers,mist,"))
    lines = reivers.refused("rules", "load", "reivers").splitlines()
    for table, number, words in [
            ("games", 2, "lifitng"), ("games", 2, "distances"), ("games", 2, "gap"),
            ("game_results", 4, "3x"), ("game_results", 4, "fine"),
            ("game_rolls", 3, "gap"), ("game_rolls", 6, "overlap"),
            ("game_effects", 2, "reavers"), ("game_effects", 5, "muck"),
            ("game_inherits", 3, "mist")]:
        assert any(re.search(rf"{table}\.csv\D+{number}\b.*{words}", line) for line in lines), words


def test_tables_that_lead_round_in_a_loop_are_refused(reivers):
    reivers.write("loop.csv", "game,table,dice,low,high,result,then\n"
                              "reivers,weather,d6,1,6,fair,lifting\n"
                              "reivers,lifting,d6,1,6,fair,weather\n")
    assert "loop" in reivers.refused("rules", "load", "loop.csv")


def test_rows_that_could_never_be_used_are_refused(reivers):
    rolls, inherits = "reivers/game_rolls.csv", "reivers/game_inherits.csv"
    reivers.write(rolls, FILES[rolls] + "reivers,weather,terrain desert,,,,fair\n")
    reivers.write(inherits, FILES[inherits] + "reivers,sky hot,squall\n")
    error = reivers.refused("rules", "load", "reivers")
    assert "never rolled, since line 2" in error and "never reached, since line 5" in error


def test_a_topic_that_inherits_nothing_is_rolled(reivers):
    for table, more in [("game_results", "reivers,flood,,,river\n"),
                        ("game_rolls", "reivers,river,,d6,1,6,flood\n")]:
        name = f"reivers/{table}.csv"
        reivers.write(name, FILES[name].replace("becomes", "becomes,topic") + more)
    reivers.write("reivers/games.csv",
                  FILES["reivers/games.csv"].replace(",weather,", ',"weather, river",'))
    reivers("rules", "load", "reivers")
    reivers("battle", "add", "Ford", "--region", "Carlisle", "--rules", "reivers")
    assert "River: Flood." in reivers("battle", "brief", "Ford")


def rows(pattern, count):
    return "".join(pattern.format(n, n + 1) + "\n" for n in range(count))


# Each is given a number one past the limit, and returns a table that must be refused.
EXCESSES = {
    "MAX_GAMES": lambda n: "game,title,set_up\n" + rows("g{},G,weather", n),
    "MAX_GAME_RESULTS": lambda n: "game,result,lasts\n" + rows("reivers,r{},", n),
    "MAX_GAME_ROWS": lambda n: "game,topic,text\n" + rows("reivers,Topic,{}", n),
    "MAX_TOPICS": lambda n: "game,result,topic\n" + rows("reivers,r{0},t{0}", n - 1),
    "MAX_TABLES_LISTED": lambda n: "game,title,set_up\nreivers,R," + "weather or " * n + "lifting",
    "MAX_TABLES_CHAINED": lambda n: "game,table,then\n" + rows("reivers,t{},t{}", n - 1)
                                    + f"reivers,t{n - 1},",
    "MAX_DICE_THROWN": lambda n: f"game,table,dice,low\nreivers,weather,{n}d2,{n}",
    "MAX_DISTANCES": lambda n: "game,title,set_up,distances\nreivers,R,weather," + "4 " * n,
}


def test_a_game_past_a_limit_is_refused_with_that_limit(reivers):
    for name, table in EXCESSES.items():
        reivers.write("big.csv", table(LIMITS[name] + 1))
        error = reivers.refused("rules", "load", "big.csv")
        assert re.search(rf"(limit of|at most|up to|over) {LIMITS[name]} ", error), name
