"""Sides, fixtures, results and standings, with no map."""

import pytest


@pytest.fixture
def league(mm):
    mm("init", "--start", "1264-04-01", "--seed", 1)
    mm("region", "add", "Lewes")
    mm("load", "battles", mm.write("fixtures.csv", """name,region,date,side_1,side_2
One,Lewes,,Ash,Birch
Two,Lewes,1264-04-03,Ash,Cedar
Three,Lewes,1264-04-05,Birch,Cedar
Four,Lewes,1264-04-20,Birch,Ash
"""))
    return mm


def table(mm):
    return [",".join(row.values()) for row in mm.rows("report", "standings")]


def test_standings_count_three_one_and_nothing(league):
    league("turn")
    league("battle", "result", "One", "--winner", "birch")
    league("battle", "result", "Two", "--draw")
    league("battle", "result", "Three", "--refused")
    assert table(league) == ["Birch,2,1,0,0,3", "Ash,2,0,1,1,1", "Cedar,2,0,1,0,1"]
    league("battle", "result", "One", "--winner", "Ash")
    league("battle", "result", "Two", "--open")
    assert table(league) == ["Ash,1,1,0,0,3", "Birch,2,0,0,1,0", "Cedar,1,0,0,0,0"]
    league("rules", "load", league.write("points.csv", "rule,amount\nwin-points,2\n"))
    assert table(league)[0] == "Ash,1,1,0,0,2"


def test_allies_present_share_a_win_as_they_stood_then(league):
    league("battle", "set", "One", "--side", "Ash", "--side", "Birch", "--side", "Cedar")
    league("side", "add", "Deal", "--alliance", "Crown")
    for side in ("Ash", "Cedar"):
        league("side", "set", side, "--alliance", "Crown")
    league("battle", "result", "One", "--winner", "Ash")
    league("side", "set", "Cedar", "--no-alliance")
    assert table(league) == [
        "Ash,1,1,0,0,3", "Cedar,1,1,0,0,3", "Birch,1,0,0,1,0", "Deal,0,0,0,0,0"]


def test_a_fixture_takes_its_days_weather_and_holds_nothing_up(league):
    league("weather", "set", "Lewes", "deluge", "--date", "1264-04-20")
    league("turn", "-n", 3)
    assert league.rows("report", "battles")[-1]["condition"] == "deluge"


@pytest.mark.parametrize("words, cause", [
    (["battle", "result", "Four", "--draw"], "still to come"),
    (["battle", "result", "One", "--winner", "Cedar"], "its sides: Ash and Birch"),
    (["battle", "add", "ONE", "--region", "Lewes"], "already a battle"),
    (["battle", "add", "Five", "--region", "Lewes", "--side", "Ash", "--side", "ash"], "twice"),
    (["battle", "rename", "One", "two"], "already a battle"),
    (["side", "rename", "Ash", "birch"], "already a side"),
    (["side", "remove", "Ash"], "forces or battles"),
    (["region", "remove", "Lewes"], "depend on it"),
])
def test_mistakes_are_refused(league, words, cause):
    assert cause in league.refused(*words)


def test_a_result_is_kept_from_careless_changes(league):
    assert "--winner" in league.refused("battle", "result", "One", status=2)
    league("battle", "result", "One", "--winner", "Ash")
    assert "--force" in league.refused("battle", "remove", "One")
    assert "--open" in league.refused("battle", "set", "One", "--side", "Cedar")
    assert "4 rows changed nothing" in league("load", "battles", "fixtures.csv")
    league("side", "rename", "Ash", "Alder")
    league("battle", "rename", "One", "First")
    assert "won by Alder" in league("battle", "show", "First")
    league("battle", "remove", "First", "--force")
    assert table(league)[0] == "Alder,0,0,0,0,0"


def test_standings_can_count_some_days_or_one_region(league):
    league("region", "add", "Evesham")
    league("battle", "set", "Two", "--region", "Evesham")
    league("turn", "-n", 3)
    for battle, winner in [("One", "Ash"), ("Two", "Cedar"), ("Four", "Birch")]:
        league("battle", "result", battle, "--winner", winner)

    def winners(*options):
        return [row["side"] for row in league.rows("report", "standings", *options)
                if row["won"] == "1"]

    assert winners("--to", "1264-04-03") == ["Ash", "Cedar"]
    assert winners("--from", "1264-04-03") == ["Birch", "Cedar"]
    assert winners("--turn", 3) == ["Birch"]
    assert winners("--region", "Evesham") == ["Cedar"]
