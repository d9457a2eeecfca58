"""The ready-made campaigns, and the manual's walks through them."""

import itertools
import re
import shlex

import pytest
from conftest import ROOT


@pytest.mark.parametrize("page", ["league.md", "marches.md"])
def test_the_manuals_commands_work_as_typed(mm, page):
    """A csv block is saved under the name that the text before it last gave."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    printed = ""
    for block in re.finditer(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        kind, body = block.groups()
        if kind == "csv":
            mm.write(re.findall(r"`([\w-]+\.csv)`", text[:block.start()])[-1], body)
        elif kind == "sh":
            printed = "".join(mm(*shlex.split(line, comments=True)[1:])
                              for line in body.replace("\\\n", "").splitlines())
        else:
            assert " ".join(body.split()) in " ".join(printed.split())
    assert any(row["points"] == "3" for row in mm.rows("report", "standings"))


@pytest.mark.parametrize("seed", range(6))
def test_russia_plays_on_without_an_ambush(mm, seed):
    mm("init", "--example", "russia-1812", "--seed", seed)
    mm("turn", "-n", 12)
    assert not mm.rows("report", "battles")
    assert {row["region"] for row in mm.rows("report", "forces")} == {"Vilna", "Drissa", "Smolensk"}


def test_every_baron_meets_every_other_once(mm):
    mm("init", "--example", "barons-1264")
    sides = [row["side"] for row in mm.rows("report", "standings")]
    fixtures = mm("battle", "list")
    assert len(sides) == 6
    for one, other in itertools.combinations(sorted(sides), 2):
        assert fixtures.count(f"{one} and {other}") == 1


def test_the_desert_columns_meet_at_mechili(mm):
    mm("init", "--example", "desert-1941", "--seed", 1)
    mm("turn", "-n", 9)
    assert "Mechili" in [row["region"] for row in mm.rows("report", "battles")]
