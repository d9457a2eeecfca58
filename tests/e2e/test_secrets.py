"""Secrets hold by default."""

import os
import random
import re
import time
from unittest.mock import patch

import pytest
from conftest import ENVIRONMENT
from desk import PATIENCE, open_desk
from published import publish
from test_held import start_duel
from test_manual import PAGES


def all_that_is_given(mm, side):
    """Everything that a side's player may be handed."""
    battles = [row["battle"] for row in mm.rows("report", "battles", "--side", side)]
    reports = [mm("report", name, "--side", side) for name in ("forces", "orders", "moves")]
    briefings = [mm.run("battle", "brief", name, *copy).stdout
                 for name in battles for copy in ([], ["--side", side])]
    return [battles, reports, briefings, mm("dispatch", side), publish(mm, "--side", side),
            publish(mm)]


def test_a_fixture_shows_no_force_to_a_side_that_has_nobody_there(mm):
    start_duel(mm)
    mm("force", "add", "Lurker", "--side", "Prussia", "--region", "Far")
    mm("battle", "add", "Own", "--region", "Far", "--side", "France", "--side", "Prussia",
       "--date", "1815-06-10")
    mm("turn", "--leave-open")
    assert "Lurker" not in repr(all_that_is_given(mm, "France"))
    assert "Lurker" in mm("battle", "brief", "Own", "--side", "Prussia")


def test_a_note_stays_with_the_side_that_a_force_leaves(mm):
    start_duel(mm)
    mm("force", "set", "Blues", "--note", "carries the cipher")
    mm("force", "set", "Blues", "--side", "France", "--note", "welcome")
    for _ in range(2):
        given = repr(all_that_is_given(mm, "France"))
        assert "cipher" not in given and "welcome" in given
        dispatch = mm("dispatch", "Prussia", "--turn", 1)
        assert "cipher" in dispatch and "welcome" not in dispatch
        mm("turn", "--leave-open")


def test_a_folder_serves_one_side_of_one_campaign(mm):
    start_duel(mm)
    mm("side", "add", "Spain")
    mm("publish", "theirs", "--side", "Spain")
    mm("side", "rename", "Spain", "Castile")
    mm("publish", "theirs", "--side", "Castile")
    mm("undo", "--force")
    mm("side", "add", "Sweden")
    assert "the side Castile" in mm.refused("publish", "theirs", "--side", "Sweden")
    mm("publish", "french", "--side", "France")
    mm("-c", "other.db", "init", "--start", "1815-06-01")
    mm("-c", "other.db", "side", "add", "France")
    assert "another campaign" in mm.refused("-c", "other.db", "publish", "french", "--side",
                                            "France")


def test_secrets_are_not_published_inside_another_site(mm):
    start_duel(mm)
    mm("publish", "club")
    (mm.folder / "link").symlink_to("club")
    for folder in ("club/mine", "club/deep/down", "link/mine"):
        assert "could then read its secrets" in mm.refused("publish", folder, "--umpire")
    assert not (mm.folder / "club/deep").exists()
    mm("publish", "mine", "--umpire")
    mm("publish", "mine/french", "--side", "France")


def test_the_desk_shows_nothing_without_its_key(mm):
    start_duel(mm)
    with open_desk(mm) as desk:
        page, key = desk.get(), desk.printed.split("=")[1]
        assert page.status == 200 and key.encode() not in page.body
        for desk.cookie in ("", desk.cookie[:-1]):
            for answer in (desk.get(), desk.get("/public/"), desk.get(f"/?key={key[1:]}"),
                           desk.send(page, "undo")):
                assert answer.status == 403 and b"Middle" not in answer.body


def test_the_browser_is_opened_with_the_key_but_no_other_user_sees_it(mm):
    mm.write("bin/xdg-open", '#!/bin/sh\n{ echo "$@"; cat "$1"; } >draft && mv draft opened\n')
    (mm.folder / "bin/xdg-open").chmod(0o755)
    path = f"{mm.folder}/bin:{os.environ['PATH']}"
    with patch.dict(ENVIRONMENT, PATH=path, DISPLAY=":99"), open_desk(mm) as desk:
        deadline = time.time() + PATIENCE
        while not (mm.folder / "opened").exists() and time.time() < deadline:
            time.sleep(0.02)
        arguments, page = (mm.folder / "opened").read_text().split("\n", 1)
        assert desk.printed in page and "key" not in os.path.basename(arguments)
        assert os.stat(os.path.dirname(arguments)).st_mode & 0o077 == 0


def test_a_chosen_seed_is_warned_of_and_the_manual_chooses_none(mm):
    assert "guesses the seed" in mm("init", "--start", "1815-06-01", "--seed", 1815)
    assert not [page for page in PAGES if re.search("mudmarch init.*--seed", page.read_text())]


def hidden_action(chance, step):
    """Something that is done far from Blue, or only on Red's own papers."""
    far, ghost = chance.choice(["Far1", "Far2", "Far3"]), f"Ghost{chance.randrange(3)}"
    return chance.choice([
        ["force", "add", ghost, "--side", "Red", "--region", far, "--strength", step + 1],
        ["force", "add", ghost, "--side", "Green", "--region", far], ["order", ghost, "march", far],
        ["force", "set", ghost, "--side", chance.choice(["Red", "Green"])],
        ["force", "rename", ghost, f"Ghost{chance.randrange(3)}"], ["force", "move", ghost, far],
        ["force", "remove", ghost, "--force"], ["force", "set", "Turncoat", "--note", step],
        ["force", "set", "Garrison", "--note", step], ["weather", "set", far, "rain", "--date",
                                                       "1816-06-01"]])


def open_action(chance, step):
    return chance.choice([
        ["turn", "--leave-open", "--days", 2], ["turn", "--leave-open", "--days", 3],
        ["undo", "--force"], ["order", "Vanguard", "march", chance.choice(["Home", "Front"])],
        ["battle", "add", f"Fixture{step}", "--region", chance.choice(["Far1", "Far2", "Front"]),
         "--side", "Blue", "--side", "Red"], ["battle", "result", f"Fixture{step - 1}", "--draw"]])


@pytest.mark.parametrize("seed", range(4))
def test_what_a_side_cannot_know_changes_nothing_that_it_is_given(mm, seed):
    mm("init", "--start", "1815-06-01", "--seed", 918273645546372819)
    mm("load", "regions", mm.write("r.csv", "name\nHome\nFront\nFar1\nFar2\nFar3\nFar4\n"))
    mm("load", "routes", mm.write("w.csv", "from,to,km\nHome,Front,50\nFar1,Far2,30\nFar2,Far3,9"))
    mm("load", "forces", mm.write("f.csv", "name,side,region,strength\nVanguard,Blue,Home,900\n"
                                  "Garrison,Red,Front,800\nTurncoat,Red,Far4,700\n"))
    mm("side", "add", "Green")
    twin = mm.another("twin")
    mm("backup", twin.campaign)
    for number, umpire in enumerate((mm, twin)):
        shared, own = random.Random(seed), random.Random(f"{seed} {number}")
        for step in range(16):
            for _ in range(2):
                umpire.run(*hidden_action(own, 100 * number + step))
            umpire.run(*open_action(shared, step))
        umpire("force", "set", "Turncoat", "--side", "Blue")
    assert mm("report", "moves") != twin("report", "moves")
    assert all_that_is_given(mm, "Blue") == all_that_is_given(twin, "Blue")
