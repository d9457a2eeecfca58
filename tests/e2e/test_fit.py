"""Climates fitted to records."""

import math
import random
import re
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest
from fit_check import RECORDS, fit_and_play, import_station, misses, real_records

STEADY = {"deluge": "rain", "blizzard": "snow"}
AS_SNOW = {"showers": "flurries", "rain": "snow", "deluge": "blizzard"}


def made_up_record(years):
    """Snowy Julys and hot Januaries, by other rules than the program's."""
    dice = random.Random(1)
    lines, wet, departure = ["date,tmax_c,tmin_c,precip_mm"], False, 0
    for day in (date(1961, 1, 1) + timedelta(n) for n in range(int(years * 365.25))):
        summer = math.cos(2 * math.pi * (day.timetuple().tm_yday - 20) / 365)
        wet = dice.random() < (0.6 if wet else 0.22 - 0.1 * summer)
        departure = 0.6 * departure + dice.gauss(0, 2.5)
        mean, swing = 10 + 14 * summer + departure, 3 if wet else 6
        precip = 1 + dice.expovariate(1 / 6) if wet else 0
        lines.append(f"{day},{mean + swing:.1f},{mean - swing:.1f},{precip:.1f}")
    return "\n".join(lines)


def with_record(mm, years):
    mm("init", "--start", "2001-01-01", "--seed", 1)
    mm("history", "import", mm.write("record.csv", made_up_record(years)), "--station", "Andes")
    return mm


def test_a_century_of_the_climate_matches_its_record(mm):
    real, (rolled,) = fit_and_play(with_record(mm, 30), "Andes", 1961)
    assert real.snow_cover > 50 and real.conditions["hot"] > 20
    assert max(misses(real, rolled)) <= 1


def test_a_climate_exports_and_loads_to_the_same_weather(mm):
    said = with_record(mm, 6)("history", "fit", "Andes", "--as", "High Andes", "--to", 1965)
    assert "1826 days between 1961-01-01 and 1965-12-31" in said and "Thirty are better" in said
    mm("rules", "export", "rules")
    copy = mm.another("copy")
    copy("init", "--start", "2001-01-01", "--seed", 1)
    copy("rules", "load", "../rules")
    for umpire, area in ((mm, "europe"), (copy, "tropical")):
        umpire("region", "add", "Chacabuco", "--climate", "high-andes", "--area", area,
               "--lat", -33, "--lon", -70.7)
        umpire("turn", "--days", 730)
    days = mm.rows("report", "weather")
    assert copy.rows("report", "weather") == days
    snowy_months = {day["date"][5:7] for day in days if day["condition"] == "snow"}
    assert "07" in snowy_months and "01" not in snowy_months
    assert "other hemisphere" in mm("region", "set", "Chacabuco", "--lat", 33)


def test_the_printed_tables_are_the_ones_that_are_rolled(mm):
    with_record(mm, 5)("history", "fit", "Andes", "--as", "andes")
    july = mm("climate", "show", "andes").split("July\n----\n")[1].split("\n\n")[0]
    heading, *rows = (re.split(r"  +", line) for line in july.splitlines())
    table = {row[0]: dict(zip(heading, row)) for row in rows}
    mm("region", "add", "Chacabuco", "--climate", "andes")
    mm("turn", "--days", 1000)
    days = mm.rows("report", "weather")
    rolled = [pair for pair in zip(days, days[1:])
              if pair[1]["season"] == "andes-jul" and pair[1]["source"] == "change"]
    assert len(rolled) > 80
    for yesterday, today in rolled:
        row = table.get(yesterday["condition"]) or table[STEADY[yesterday["condition"]]]
        named = AS_SNOW.get(today["condition"], today["condition"])
        faces = [int(face) for face in re.findall(r"\d+", row[named])]
        assert faces[0] <= int(today["roll"]) <= faces[-1]


def test_a_climate_outlasts_undo_and_goes_only_when_told(mm):
    with_record(mm, 5)("turn")
    shipped = mm("rules", "show", "matrices")
    mm("history", "fit", "Andes", "--as", "andes")
    fitted = mm("rules", "show", "matrices")
    mm("undo")
    assert "--replace" in mm.refused("history", "fit", "Andes", "--as", "Andes")
    mm("history", "fit", "Andes", "--as", "andes", "--replace")
    assert mm("rules", "show", "matrices") == fitted != shipped

    mm("region", "add", "Maipú", "--climate", "andes")
    assert "Maipú has that climate" in mm.refused("climate", "remove", "andes")
    mm("region", "set", "Maipú", "--climate", "cold")
    mm("climate", "remove", "andes")
    assert mm("rules", "show", "matrices") == shipped


def test_undo_gives_no_region_a_climate_that_was_removed(mm):
    with_record(mm, 5)("history", "fit", "Andes", "--as", "andes")
    mm("region", "add", "Lima", "--climate", "hot")
    mm("region", "add", "Maipú", "--climate", "andes")
    mm("turn")
    mm("region", "set", "Maipú", "--climate", "cold")
    mm("climate", "remove", "andes")
    assert "Maipú had the climate andes" in mm.run("undo", "--force").stderr
    assert [row["climate"] for row in mm.rows("report", "regions")] == ["hot", ""]
    mm("check")
    mm("turn")


def test_a_turn_reads_only_the_climates_in_use(mm):
    with_record(mm, 5)("history", "fit", "Andes", "--as", "andes")
    mm("region", "add", "Maipú")
    with closing(sqlite3.connect(mm.campaign)) as db, db:
        db.execute("UPDATE matrices SET today = 'sleet' WHERE matrix = 'andes-jul'")
    mm("turn")
    assert "sleet" in mm.refused("check") and "sleet" in mm.refused("rules", "check")


def test_refusals_say_what_is_wrong(mm):
    with_record(mm, 5)
    for words, cause in ((("--as", "Cold", "--replace"), "Mudmarch ships"),
                         (("--as", "a", "--from", 1964), "July has 62"),
                         (("--as", "a", "--from", 1990), "runs from 1961-01-01 to 1965-12-31"),
                         (("--as", "a", "--from", 1964, "--to", 1962), "before --from"),
                         (("--as", "a" * 198), "too long")):
        assert cause in mm.refused("history", "fit", "Andes", *words)
    assert "Mudmarch ships" in mm.refused("climate", "remove", "hot")


@real_records
@pytest.mark.parametrize("station, first_year", [
    ("Minneapolis", 1961), ("Oxford", 1991), ("Phoenix", 1991), ("Guangzhou", 1981),
    ("Sydney", 1990)])
def test_real_records(mm, station, first_year):
    mm("init", "--start", "2001-01-01", "--seed", 1)
    import_station(mm, RECORDS, station)
    real, (rolled,) = fit_and_play(mm, station, first_year)
    assert max(misses(real, rolled)) <= 1
