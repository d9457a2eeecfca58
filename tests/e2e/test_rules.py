"""The rule tables as an umpire edits them."""

import pytest

CHART = "chart,low,high,condition\n"
TUNDRA = "climate,month,season,mean_c,range_c,spread_c\n" + "".join(
    f"tundra,{month},winter-cold,-15,6,4\n" for month in range(1, 13))


@pytest.fixture
def played(mm):
    mm("init", "--start", "1815-06-01", "--seed", 1)
    mm("region", "add", "Ligny", "--charts", "area")
    mm("turn", "-n", 4)
    return mm


def test_exported_tables_load_back_unchanged(played):
    played("rules", "export", "before")
    played("rules", "load", "before")
    played("rules", "export", "after")
    tables = list((played.folder / "before").iterdir())
    assert len(tables) >= 7
    for table in tables:
        assert (played.folder / "after" / table.name).read_bytes() == table.read_bytes()


def test_an_edited_chart_changes_the_future_and_not_the_past(played):
    past = played("report", "weather")
    played("rules", "load", played.write("mine.csv", CHART + "eastern-usa,1,10,clear\n"))
    assert played("report", "weather") == past
    played("turn", "--days", 100)
    days = played.rows("report", "weather", "--turn", 5)
    assert {row["condition"] for row in days if row["source"] == "front"} == {"clear"}


def test_an_edited_figure_is_used(played):
    played("rules", "load", played.write("figures.csv", "figure;value\nusual-wind-kmh;0,0\n"))
    played("turn")
    assert {row["wind_kmh"] for row in played.rows("report", "weather", "--turn", 5)} == {"0.0"}


def test_a_new_climate_is_shown_by_month_and_can_be_used(played):
    shown = played("rules", "check", played.write("tundra.csv", TUNDRA))
    july = next(line for line in shown.splitlines() if line.startswith("Jul"))
    assert "tundra" in shown and "flurries" in shown and july.count("%") == 5  # no rain
    assert "no climate called" in played.refused("region", "add", "Kola", "--climate", "tundra")
    played("rules", "load", "tundra.csv")
    assert "winter-cold" in played("region", "add", "Kola", "--climate", "Tundra")


def test_check_names_every_fault_with_its_line(played):
    played.write("bad/charts.csv", CHART + "china,1,3,clear\nchina,5,8,rain\nchina,8,9,snow\n"
                 "india,1,10,sleet\nmoon,1,10,blizzard\n")
    played.write("bad/areas.csv", "area,chart,climate\nluna,moon,cold\nmars,red,cold\n")
    played.write("bad/climates.csv", TUNDRA.replace("tundra,12,winter-cold,-15,6,4\n", ""))
    for command in ("check", "load"):
        error = played.refused("rules", command, "bad")
        for fault in ("charts.csv line 3: chart china has a gap: a roll of 4 ",
                      "charts.csv line 4: chart china has an overlap: a roll of 8 is on line 3",
                      "charts.csv line 4: chart china has a gap: a roll of 10 ",
                      'charts.csv line 5: condition: there is no condition called "sleet"',
                      "empty pool",
                      'areas.csv line 3: there is no chart called "red"',
                      "climates.csv line 12: climate tundra has a gap: month 12"):
            assert fault in error


def test_export_does_not_write_over_edits(mm):
    mm("rules", "export", "mine")
    mm("rules", "export", "mine")
    mm.write("mine/charts.csv", "edited")
    assert "--replace" in mm.refused("rules", "export", "mine")
    assert (mm.folder / "mine/charts.csv").read_text() == "edited"


@pytest.mark.parametrize("table", [
    CHART + "china,1,3,clear\nchina,4,5,rian\nchina,6,10,snow\n",
    TUNDRA.replace("tundra,5,winter-cold,-15", "tundra,5,winter-cold,chilly"),
], ids=["chart", "climate"])
def test_one_bad_cell_is_one_fault(played, table):
    error = played.refused("rules", "load", played.write("mine.csv", table))
    assert error.count("mine.csv line") == 1 and "gap" not in error
