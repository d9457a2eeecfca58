"""What is done with records once they are in: listing, exporting, renaming and replaying."""

import datetime
import re
import shlex

import pytest

from records import imported, stored

RECORD = ("station,date,tmax_c,precip_mm\nLeuthen,1759-12-30,1,0\nLeuthen,1759-12-31,2,\n"
          "Leuthen,1770-01-01,3,7\nRossbach,1757-11-05,9,0\n")
MEASURED = re.compile("date|region|condition|tmax|tmin|precip|snow|wind_[km]|fog")


@pytest.fixture
def umpire(mm):
    mm("init", "--start", "1759-12-30")
    imported(mm, RECORD)
    return mm


def test_the_list_gives_each_decades_share_of_days(umpire):
    lines = [line.split() for line in umpire("history", "list", "leuthen").splitlines()]
    assert lines[-3:] == ["1750s 100% - - 50% - - - -".split(), "1760s - - - - - - - -".split(),
                          "1770s 100% - - 100% - - - -".split()]
    assert "Rossbach" in umpire("history", "list")
    assert 'Did you mean "Leuthen"' in umpire.refused("history", "list", "Luethen")


def test_the_report_has_its_columns_and_can_be_narrowed(umpire):
    assert umpire("report", "observations", "--station", "leuthen", "--from", "1759-12-31", "--to",
                  "1769-01-01").splitlines() == [
        "station,date,tmax_c,tmin_c,precip_mm,snow_cm,wind_kmh,fog,tmean_c,cloud",
        "Leuthen,1759-12-31,2.0,,,,,,,"]


def test_a_renamed_station_is_still_replayed(umpire):
    umpire("region", "add", "Silesia", "--replay", "Leuthen")
    assert "Rossbach" in umpire.refused("history", "rename", "Leuthen", "ROSSBACH")
    umpire("history", "rename", "Leuthen", "Lutynia")
    umpire("turn")
    assert umpire.rows("report", "weather")[1]["tmax_c"] == "2.0"
    assert umpire.rows("report", "regions")[0]["replay"] == "Lutynia"


def test_a_station_is_removed_only_on_purpose(umpire):
    umpire("region", "add", "Silesia", "--replay", "Leuthen")
    assert "--no-replay" in umpire.refused("history", "remove", "Leuthen", "--force")
    umpire("region", "set", "Silesia", "--no-replay")
    assert "3 days" in umpire.refused("history", "remove", "Leuthen")
    umpire("history", "remove", "Leuthen", "--force")
    assert list(stored(umpire)) == [("Rossbach", "1757-11-05")]


def test_undo_leaves_an_import(umpire):
    umpire("region", "add", "Silesia")
    umpire("turn")
    before = imported(umpire, "date,fog\n1760-01-01,1\n", name="Kolin.csv")
    umpire("undo")
    assert stored(umpire) == before


@pytest.mark.parametrize("start", ["1944-12-24", "1066-12-24", "2050-12-24"])
def test_the_command_that_an_import_prints_replays_it(mm, start):
    mm("-c", "my war.db", "init", "--start", start)
    file = mm.write("St Vith.csv", "date,tmax_c,tmin_c,precip_mm\n1944-12-24,-1.5,-9,0\n")
    command = re.search("mudmarch (.*)", mm("-c", "my war.db", "history", "import", file))[1]
    mm(*shlex.split(command))
    today, = mm.rows("-c", "my war.db", "report", "weather")
    assert (today["region"], today["source"], today["tmin_c"]) == ("St Vith", "record", "-9.0")


@pytest.mark.parametrize("start, first, last, year", [
    ("1944-12-16", "1944-12-20", "1990-01-01", None),
    ("1812-06-24", "1891-09-01", "1990-01-01", "1892"),
    ("2030-06-24", "1891-09-01", "1990-01-01", "1988"),
    ("1812-12-01", "2023-01-01", "2023-08-31", "2022")])
def test_the_year_that_an_import_suggests(mm, start, first, last, year):
    mm("init", "--start", start)
    summary = mm("history", "import", mm.write("a.csv", f"date,fog\n{first},0\n{last},1\n"))
    assert re.search(r"--replay a(?: --replay-year (\d+))?", summary)[1] == year


def measured(mm):
    return [{column: cell for column, cell in row.items() if MEASURED.match(column)}
            for row in mm.rows("report", "weather")]


@pytest.mark.parametrize("start, units", [("1812-06-24", "metric"), ("1812-06-24", "imperial"),
                                          ("1099-07-15", "metric"), ("0218-10-01 BC", "imperial")])
def test_a_campaigns_weather_replays_unchanged_in_another(mm, start, units):
    other = mm.another("other")
    names = ["=1+1", 'Saint-Lô, "bocage"']
    mm("init", "--start", start, "--units", units, "--seed", 1)
    other("init", "--start", start, "--units", units, "--seed", 2)
    for name in names:
        mm("region", "add", name, "--climate", "cold")
    mm("turn", "--days", 400)
    mm("report", "weather", "-o", "other/weather.csv")

    other("history", "import", "weather.csv")
    for name in names:
        other("region", "add", name, "--replay", name)
    other("turn", "--days", 400)
    assert measured(other) == measured(mm)

    other("report", "observations", "-o", "observations.csv")
    assert "0 values new, 0 replaced" in other("history", "import", "observations.csv")


def test_records_are_gregorian_unless_the_umpire_says(mm):
    mm("init", "--start", "1066-10-14")
    text = "date,tmax_c\n1812-08-26,20\n"
    imported(mm, text, "--station", "New Style")
    assert list(imported(mm, text, "--station", "Old Style", "--calendar", "julian")) == [
        ("New Style", "1812-08-26"), ("Old Style", "1812-09-07")]


def test_a_long_report_has_every_day_once_and_in_order(mm):
    """The lengths end on, just before and well after the stretches that an export is read in."""
    mm("init", "--start", "1900-01-01")
    first = datetime.date(1900, 1, 1)
    rows = [(station, str(first + datetime.timedelta(day)), f"{day % 40}.0")
            for station, length in zip("ABCDE", [8192, 8191, 1, 20_000, 3])
            for day in range(length)]
    mm("history", "import", mm.write("long.csv", "station,date,tmax_c\n"
                                     + "".join(",".join(row) + "\n" for row in rows)))
    for start in ["1900-01-01", "1900-01-03", "1999-01-01"]:
        report = mm.rows("report", "observations", "--from", start)
        assert ([(row["station"], row["date"], row["tmax_c"]) for row in report]
                == [row for row in rows if row[1] >= start])
