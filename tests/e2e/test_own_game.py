"""The manual's sixth game, loaded from the manual's own text."""

import re
import shlex

import pytest

from conftest import ROOT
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
