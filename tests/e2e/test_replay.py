"""Regions that replay a station's record."""

from datetime import date, timedelta

import pytest
from fit_check import RECORDS, import_station, real_records

HEADER = "date,tmax_c,tmin_c,precip_mm,snow_cm,wind_kmh,fog\n"


def import_days(mm, first, count, cells, station="Bastogne"):
    """`cells` gives the rest of a date's row, or None to leave it out."""
    days = (date.fromisoformat(first) + timedelta(n) for n in range(count))
    rows = "".join(f"{day},{cells(day)}\n" for day in days if cells(day))
    mm("history", "import", mm.write("record.csv", HEADER + rows), "--station", station)


def dated(day):
    """A high and a wind that tell which day was replayed."""
    return f"{day.month}.{day.year % 10},-1,0,,{day.day},0"


def day_of(mm, when, region="Ardennes"):
    row, = mm.rows("report", "weather", "--region", region, "--from", when, "--to", when)
    return row


def pick(row, *columns):
    return tuple(row[column] for column in columns)


def test_days_come_from_the_record_and_gaps_are_rolled_and_marked(mm):
    mm("init", "--start", "1944-12-16", "--seed", 1, "--no-extremes")
    days = {16: "9,4,31.5,,12,1", 17: "9,4,,,,", 18: ",,7,,,", 19: ",,,,44,", 21: "-2,-9,0,35,,"}
    import_days(mm, "1944-12-16", 6, lambda day: days.get(day.day))
    said = mm("region", "add", "Ardennes", "--replay", "BASTOGNE", "--terrain", "desert")
    assert "1944-12-16 19% 19% 19% 6% 6% 6% -" in " ".join(said.split())
    assert "361 whole days" in said and "On 2 days" in said

    assert "Bastogne ends on 1944-12-21" in mm.run("turn").stderr
    rows = mm.rows("report", "weather")
    assert pick(rows[0], "condition", "precip_mm", "wind_kmh", "fog", "source") == (
        "deluge", "31.5", "12.0", "1", "record")
    assert pick(rows[1], "tmax_c", "tmin_c", "source") == ("9.0", "4.0", "mixed")
    assert pick(rows[2], "precip_mm", "source") == ("7.0", "mixed")
    assert pick(rows[5], "condition", "ground", "snow_cm") == ("clear", "deep-snow", "35.0")
    assert {rows[n]["source"] for n in (3, 4, 6, 7)} <= {"front", "change"}
    assert mm.run("turn").stderr == ""


def test_the_ground_is_spun_up_from_the_record(mm):
    mm("init", "--start", "1944-07-01", "--seed", 1)
    import_days(mm, "1944-06-01", 40, lambda day: "-5,-15,2,,,")
    mm("region", "add", "Ardennes", "--replay", "Bastogne")
    assert pick(day_of(mm, "1944-07-01"), "ground", "snow_cm") == ("deep-snow", "62.0")


def test_each_region_replays_its_own_year(mm):
    mm("init", "--start", "1812-02-27", "--seed", 1)
    import_days(mm, "1901-01-01", 1900, dated)
    said = mm("load", "regions", mm.write(
        "regions.csv", "name,replay,replay_year\nA,Bastogne,1901\nB,bastogne,1904\nC,,\n"))
    assert said.count("recorded of the coming year") == 2
    mm("turn", "--days", 320)
    for region, when, high, wind in (("A", "1812-02-29", "2.1", "28.0"),
                                     ("B", "1812-02-29", "2.4", "29.0"),
                                     ("A", "1812-03-01", "3.1", "1.0"),
                                     ("B", "1813-01-09", "1.5", "9.0")):
        assert pick(day_of(mm, when, region), "tmax_c", "wind_kmh") == (high, wind)
    assert day_of(mm, "1812-03-01", "C")["source"] != "record"


def test_a_julian_campaign_has_the_same_physical_day_unless_a_year_is_named(mm):
    mm("init", "--start", "1812-08-26", "--calendar", "julian")
    import_days(mm, "1812-08-01", 60, dated)
    mm("region", "add", "Ardennes", "--replay", "Bastogne")
    assert pick(day_of(mm, "1812-08-26"), "tmax_c", "wind_kmh") == ("9.2", "7.0")
    mm("region", "set", "Ardennes", "--replay-year", 1812)
    assert pick(day_of(mm, "1812-08-26"), "tmax_c", "wind_kmh") == ("8.2", "26.0")


@pytest.fixture
def snowbound(mm):
    mm("init", "--start", "1944-12-16", "--seed", 1)
    import_days(mm, "1944-12-01", 90, lambda day: f"-2,-9,0,{day.day + 20},10,0")
    mm("region", "add", "Ardennes", "--replay", "Bastogne")
    mm("turn", "--days", 1)
    return mm


def test_a_pin_wins_and_the_record_keeps_the_rest(snowbound):
    columns = ("condition", "tmin_c", "snow_cm", "wind_kmh", "source")
    snowbound("weather", "set", "Ardennes", "--wind", 70, "--days", 2)
    snowbound("weather", "set", "Ardennes", "blizzard", "--date", "1944-12-19")
    assert pick(day_of(snowbound, "1944-12-17"), *columns) == (
        "clear", "-9.0", "37.0", "70.0", "set")
    snowbound("weather", "unset", "Ardennes")
    snowbound("turn")
    assert pick(day_of(snowbound, "1944-12-17"), *columns) == (
        "clear", "-9.0", "37.0", "10.0", "record")
    assert pick(day_of(snowbound, "1944-12-18"), *columns) == (
        "clear", "-9.0", "38.0", "70.0", "set")
    assert pick(day_of(snowbound, "1944-12-19"), "condition", "tmin_c") == ("blizzard", "-9.0")


def test_a_pin_on_today_does_not_bring_in_tomorrow_s_climate(snowbound):
    snowbound("region", "set", "Ardennes", "--climate", "monsoon")
    snowbound("weather", "set", "Ardennes", "--wind", 70)
    assert day_of(snowbound, "1944-12-17")["season"] == "winter-moderate"


def test_stopping_a_replay_holds_from_tomorrow_and_changes_no_forecast(snowbound):
    forecast = snowbound("forecast", "Ardennes", "--runs", 500)
    snowbound("region", "set", "Ardennes", "--no-replay")
    assert snowbound("forecast", "Ardennes", "--runs", 500) == forecast
    snowbound("turn")
    sources = [row["source"] for row in snowbound.rows("report", "weather")]
    assert sources[:2] == ["record", "record"] and "record" not in sources[2:]


def test_mistakes_name_their_cure(snowbound):
    assert 'Did you mean "Bastogne"' in snowbound.refused("region", "add", "B", "--replay", "Bast")
    assert "Name a station" in snowbound.refused("region", "add", "B", "--replay-year", 1944)
    warning = snowbound.run("region", "set", "Ardennes", "--replay-year", 1815).stderr
    assert "1944-12-01 to 1945-02-28" in warning and "--replay-year" in warning


def test_undo_drops_the_replay_of_a_station_that_is_gone(snowbound):
    snowbound("turn")
    snowbound("region", "set", "Ardennes", "--no-replay")
    snowbound("history", "remove", "Bastogne", "--force")
    assert "Bastogne, which has since been removed" in snowbound.run("undo", "--force").stderr
    snowbound("turn")
    assert snowbound.rows("report", "regions")[0]["replay"] == ""


def test_gaps_are_dry_where_no_dry_day_was_noted_however_long_the_turns(mm):
    mm("init", "--start", "1820-12-01", "--seed", 1)
    import_days(mm, "1820-01-01", 731, lambda day: "12,8,6,,," if day.day == 9 else "12,8,,,,")
    assert "no dry day in 1820 to 1821" in mm("region", "add", "Ardennes", "--replay", "Bastogne")
    assert "".join(mm.run("turn").stderr for _ in range(6)).count("no dry day") == 1
    wet = [row["date"] for row in mm.rows("report", "weather") if row["condition"] != "clear"]
    assert wet == ["1820-12-09", "1821-01-09"]


@pytest.mark.parametrize("units", ["metric", "imperial"])
@pytest.mark.parametrize("start", ["1812-06-24", "1066-09-20"])
def test_exported_weather_replays_as_it_was(mm, units, start):
    mm("init", "--start", start, "--seed", 1, "--units", units)
    mm("load", "regions", mm.write("regions.csv", "name,area,climate\nA,europe,cold\nB,india,\n"))
    mm("turn", "--days", 1500)
    mm("report", "weather", "-o", "weather.csv")

    copy = mm.another("copy")
    copy("init", "--start", start, "--seed", 2, "--units", units)
    copy("history", "import", "../weather.csv")
    copy("load", "regions", copy.write("regions.csv", "name,replay\nA,A\nB,B\n"))
    copy("turn", "--days", 1500)
    original, replayed = mm.rows("report", "weather"), copy.rows("report", "weather")
    kept = [column for column in original[0]
            if column not in ("season", "ground", "wind_from", "source", "roll")]
    assert len({row["condition"] for row in original}) == 8
    assert [pick(row, *kept) for row in replayed] == [pick(row, *kept) for row in original]


@real_records
@pytest.mark.parametrize("station, when, condition, column, value", [
    ("Prague", "1813-08-27", "rain", "precip_mm", "19.4"),
    ("Aachen", "1944-12-24", "clear", "tmin_c", "-9.0")])
def test_famous_days(mm, station, when, condition, column, value):
    mm("init", "--start", date.fromisoformat(when) - timedelta(3))
    import_station(mm, RECORDS, station)
    mm("region", "add", station, "--replay", station)
    mm("turn")
    assert pick(day_of(mm, when, station), "condition", column) == (condition, value)
