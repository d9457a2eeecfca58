"""`check` finds damage in every table, and no damage makes a command crash."""

import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from conftest import Umpire
from everything import play_everything

# Any number will do in these, which only put rows in order or may name what was since removed.
FREE = {"campaign.seed", "changes.id", "order_stops.step", "moves.battle", "orders.cancelled_by",
        "watched.side", "watched.region", "former_names.id", "partings.battle"}

# Only format 1 wrote the first, and the second holds rows only during a command.
EMPTY = ("sightings", "former_rules")

ABSURD = {"INTEGER": "2147483647", "REAL": "1e300", "TEXT": "CAST(x'c3' AS TEXT)", "BLOB": "x'54'"}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    mm = Umpire(tmp_path_factory.mktemp("sound"))
    play_everything(mm)
    return mm.campaign


def ask(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def tables(path):
    return [name for name, in ask(path, "SELECT name FROM sqlite_schema WHERE type = 'table'")
            if name not in EMPTY]


def some_columns(path, table):
    columns = [(name, kind) for name, kind in
               ask(path, f"SELECT name, type FROM pragma_table_info('{table}')")
               if f"{table}.{name}" not in FREE and name not in ("dice_key", "typed")]
    return columns if os.environ.get("MUDMARCH_HUGE") else random.Random(table).sample(columns, 1)


def spoil(mm, sound, table, column, value):
    """Changes one row, the last, with no heed to constraints."""
    shutil.copy(sound, mm.campaign)
    keys = ", ".join(f'"{name}"' for name, in ask(
        sound, f"SELECT name FROM pragma_table_info('{table}') WHERE pk ORDER BY pk")) or "rowid"
    with closing(sqlite3.connect(mm.campaign)) as db:
        db.executescript(f'PRAGMA ignore_check_constraints = ON; UPDATE OR IGNORE {table} '
                         f'SET "{column}" = {value} WHERE ({keys}) = (SELECT {keys} FROM {table} '
                         f'LIMIT 1 OFFSET (SELECT count(*) - 1 FROM {table}))')


def test_the_campaign_has_some_of_everything(sound):
    assert [name for name in tables(sound) if not ask(sound, f"SELECT 1 FROM {name}")] == []
    assert "is ok" in Umpire(sound.parent)("check")


def test_an_absurd_value_in_any_table_is_found(mm, sound):
    missed = []
    for table in tables(sound):
        for column, kind in some_columns(sound, table):
            spoil(mm, sound, table, column, ABSURD[kind])
            result = mm.run("check")
            if result.returncode != 1:
                missed.append(f"{table}.{column} {result.stderr[:300]}")
    assert not missed, "\n".join(missed)


def test_no_value_makes_a_command_crash(mm, sound):
    crashes = []
    for table in tables(sound):
        for column, kind in some_columns(sound, table):
            for value in {"INTEGER": ["2147483647", "-1", "0"], "TEXT": ["'1 99'", "''"]}.get(
                    kind, [ABSURD[kind]])[:None if os.environ.get("MUDMARCH_HUGE") else 1]:
                spoil(mm, sound, table, column, value)
                for words in [["status"], ["battle", "round", "Sleet"], ["turn", "--leave-open"],
                              ["undo", "--force"]]:
                    result = mm.run(*words)
                    if result.returncode not in (0, 1):
                        crashes.append(f"{table}.{column} = {value}, {words}: {result.stderr}")
    assert not crashes, "\n".join(crashes)


def test_a_spoiled_page_is_found_in_any_table(mm, sound):
    for name, page in ask(sound, "SELECT name, rootpage FROM sqlite_schema WHERE rootpage > 0"):
        shutil.copy(sound, mm.campaign)
        with open(mm.campaign, "r+b") as file:
            file.seek((page - 1) * 16384 + 3)
            file.write(b"\xff" * 8)
        assert "backup" in mm.refused("check"), name


@pytest.mark.parametrize("script, fault", [
    ("DELETE FROM weather WHERE region = 1 AND day = (SELECT min(day) + 2 FROM weather)", "Ligny"),
    ("DELETE FROM turns WHERE turn = 1", "turn 2 does not follow"),
    ("DELETE FROM changes WHERE turn = 1 AND typed IS NULL", "turn 1 has no record"),
    ("DELETE FROM sides WHERE name = 'Britain'", "missing row of sides"),
    ("DELETE FROM charts WHERE rowid = 2", "gap"),
    ("UPDATE battles SET name = 'Renamed' WHERE name = 'Dunes'", "does not match its name"),
])
def test_rows_that_disagree_are_named(mm, sound, script, fault):
    shutil.copy(sound, mm.campaign)
    with closing(sqlite3.connect(mm.campaign)) as db:
        db.executescript(script)
    assert fault in mm.refused("check")
