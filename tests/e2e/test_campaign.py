"""Turns, undo, pins and reports, and the faults that other weather tools are known for."""

import datetime
import itertools
import os
import sqlite3

import pytest
from conftest import ROOT

REGIONS = """name,area,climate,terrain,lat,lon
Vilna,europe,cold,,54.69,25.28
Minsk,europe,cold,,53.90,27.56
Tobruk,north-africa,,desert,,
"""


def start(mm, *options, date="1812-11-01", seed=7):
    mm("init", "--start", date, "--seed", seed, *options)
    mm("load", "regions", mm.write("regions.csv", REGIONS))
    return mm


def weather(mm, *options):
    """The weather report, less the turn that each day fell in."""
    return [{**row, "turn": None} for row in mm.rows("report", "weather", *options)]


def today(mm, region="Vilna"):
    return weather(mm, "--region", region)[-1]


def test_seven_single_days_are_one_week(mm):
    weekly, daily = start(mm.another("weekly")), start(mm.another("daily"))
    weekly("turn", "-n", 2)
    for _ in range(14):
        daily("turn", "--days", 1)
    assert len(weather(weekly)) == 45
    assert weather(daily) == weather(weekly)


def test_nothing_else_shifts_a_regions_weather(mm):
    quiet, busy = start(mm.another("quiet")), start(mm.another("busy"))
    quiet("turn", "-n", 3)
    busy("turn")
    busy("forecast", "Vilna", "--runs", 50)
    busy("turn", "--days", 30)
    busy("undo")
    busy("region", "add", "Kovno", "--lat", 54.9, "--lon", 23.9)
    busy("weather", "set", "Minsk", "blizzard", "--days", 5)
    busy("region", "rename", "Vilna", "Vilnius")
    busy("turn", "-n", 2)
    busy("region", "rename", "Vilnius", "Vilna")
    for region in ("Vilna", "Tobruk"):
        assert weather(busy, "--region", region) == weather(quiet, "--region", region)


def test_a_region_that_takes_an_old_name_is_no_twin(mm):
    mm("init", "--start", "1812-11-01", "--seed", 1)
    mm("region", "add", "A")
    mm("region", "rename", "A", "B")
    mm("region", "add", "A")
    mm("turn")
    assert [row["tmax_c"] for row in weather(mm, "--region", "A")] != [
        row["tmax_c"] for row in weather(mm, "--region", "B")]


def test_undo_goes_back_to_turn_0_and_replays_the_same(mm):
    start(mm)
    opening = weather(mm)
    mm("weather", "set", "Vilna", "hot", "--date", "1812-11-10")
    mm("turn", "-n", 3)
    played = weather(mm)
    for _ in range(3):
        mm("undo")
    assert weather(mm) == opening
    assert "nothing to undo" in mm.refused("undo")
    mm("turn", "-n", 3)
    assert weather(mm) == played


def test_undo_names_what_it_would_discard_and_keeps_a_backup(mm):
    start(mm)
    mm("turn", "-n", 2)
    before = weather(mm), mm("status")
    mm("weather", "set", "Vilna", "hot")
    mm("region", "add", "Riga")
    mm("region", "set", "Minsk", "--climate", "hot")
    mm("region", "remove", "Tobruk", "--force")
    mm("battle", "add", "Ponary", "--region", "Riga")
    edited = mm("report", "weather")

    error = mm.refused("undo")
    for named in ("weather set Vilna hot", "region add Riga", "battle add Ponary", "--force"):
        assert named in error
    assert "campaign.db.turn-2.bak" in mm("undo", "--force")
    assert mm("-c", "campaign.db.turn-2.bak", "report", "weather") == edited
    mm("turn")
    assert (weather(mm), mm("status")) == before
    assert "is ok" in mm("check")


def test_zero_is_a_value(mm):
    first, second = start(mm.another("a"), seed=0), start(mm.another("b"), seed=0)
    assert weather(first) == weather(second)
    first("weather", "set", "Tobruk", "--tmax", 0, "--tmin", 0, "--precip", 0, "--wind", 0)
    row = today(first, "Tobruk")
    assert [row[name] for name in ("tmax_c", "tmin_c", "precip_mm", "wind_kmh")] == ["0.0"] * 4
    assert "0 N, 0 E" in first("region", "add", "Null Island", "--lat", 0, "--lon", 0)


@pytest.mark.parametrize("year", [800, 1900, 1944, 2000])
def test_no_day_is_lost(mm, year):
    start(mm, "--calendar", "gregorian", date=f"{year:04}-01-01")
    mm("turn", "-n", 53)
    expected = [datetime.date(year, 1, 1) + datetime.timedelta(days) for days in range(372)]
    assert [row["date"] for row in weather(mm, "--region", "Vilna")] == [
        day.isoformat() for day in expected]


@pytest.mark.parametrize("first, following", [
    ("0216-08-02 BC", "0216-08-03 BC"), ("0001-12-31 BC", "0001-01-01"),
    ("1300-02-28", "1300-02-29"), ("1582-10-04", "1582-10-05"), ("1969-12-31", "1970-01-01"),
    ("3000-01-01 BC", "3000-01-02 BC"), ("9999-12-30", "9999-12-31")])
def test_old_dates_agree_in_reports_and_in_the_sql_view(mm, first, following):
    start(mm, date=first)
    mm("turn", "--days", 1)
    report = mm.rows("report", "weather")
    assert [row["date"] for row in report] == [first] * 3 + [following] * 3

    with sqlite3.connect(mm.campaign) as db:
        columns = ", ".join(f"ifnull({name}, '')" for name in report[0])
        view = db.execute(f"SELECT {columns} FROM daily_weather ORDER BY day, region").fetchall()
    assert [list(map(str, row)) for row in view] == [list(row.values()) for row in report]


def test_the_calendar_has_an_end(mm):
    start(mm, date="9999-12-28")
    assert "9999-12-31" in mm.refused("turn")


def test_a_january_start_has_its_snow(mm):
    mm("init", "--start", "1813-01-25", "--seed", 3)
    rows = "".join(f"Town {number},cold\n" for number in range(40))
    mm("load", "regions", mm.write("towns.csv", "name,climate\n" + rows))
    assert sum("snow" in row["ground"] for row in weather(mm)) > 25


def test_every_output_uses_the_campaigns_units(mm):
    start(mm)
    mm("weather", "set", "Vilna", "--tmax", 10, "--tmin", 5, "--precip", 12.7, "--wind", 80.5)
    mm("campaign", "set", "--units", "imperial")
    row = today(mm)
    assert (row["tmax_f"], row["tmin_f"], row["precip_in"], row["wind_mph"]) == (
        "50.00", "41.00", "0.500", "50.02")
    summary = mm.rows("report", "summary", "--region", "Vilna")[0]
    assert (summary["mean_tmax_f"], summary["precip_in"]) == ("50.00", "0.500")
    for words in (["status"], ["region", "show", "Vilna"], ["forecast", "Vilna", "--runs", 9]):
        text = mm(*words)
        assert "41 to 50 °F" in text and "0.50 in" in text and "50 mph" in text
        assert "°C" not in text
    mm("weather", "set", "Vilna", "--tmax", 59)
    assert "°F" in mm("turn")
    mm("campaign", "set", "--units", "metric")
    assert weather(mm, "--region", "Vilna")[0]["tmax_c"] == "15.0"


@pytest.mark.parametrize("name, written", [
    ('Liège, "Nord"', 'Liège, "Nord"'), ("=1+1", "'=1+1"), ("@SUM(A1)", "'@SUM(A1)"),
    ("'=quoted", "''=quoted"), ("x'); DROP TABLE regions; --", "x'); DROP TABLE regions; --"),
    ("\x1b[2Jwipe", "␛[2Jwipe"), ("%s%n", "%s%n")])
def test_names_stay_text(mm, name, written):
    mm("init", "--start", "1812-11-01")
    mm("region", "add", name)
    assert "\x1b" not in mm("turn")
    assert {row["region"] for row in weather(mm, "--region", name.upper())} == {written}
    mm("report", "regions", "-o", "regions.csv")
    assert "updated 0. 1 row changed nothing" in mm("load", "regions", "regions.csv")


def test_the_summary_adds_up_the_days(mm):
    start(mm)
    mm("turn", "-n", 12)
    days = weather(mm)
    summary = mm.rows("report", "summary")
    assert len(summary) == 9
    for row in summary:
        month = [day for day in days
                 if day["region"] == row["region"] and day["date"].startswith(row["month"])]
        assert int(row["days"]) == len(month)
        assert int(row["snow"]) == sum(day["condition"] == "snow" for day in month)
        assert int(row["ground_deep_snow"]) == sum(day["ground"] == "deep-snow" for day in month)
        assert float(row["precip_mm"]) == pytest.approx(sum(float(d["precip_mm"]) for d in month))
        assert float(row["mean_tmin_c"]) == pytest.approx(
            sum(float(day["tmin_c"]) for day in month) / len(month), abs=0.051)


def test_reports_narrow_by_turn_and_date(mm):
    start(mm)
    mm("turn", "-n", 3)
    rows = mm.rows("report", "weather", "--turn", 2, "--to", "1812-11-10")
    assert [(row["date"], row["turn"], row["region"]) for row in rows] == [
        (date, "2", region) for date in ("1812-11-09", "1812-11-10")
        for region in ("Minsk", "Tobruk", "Vilna")]


def test_a_pin_fixes_only_what_it_names_and_can_be_lifted(mm):
    start(mm)
    mm("turn")
    rolled = today(mm)
    mm("weather", "set", "Vilna", "deluge")
    mm("weather", "set", "Vilna", "--ground", "frozen")
    assert [today(mm)[name] for name in ("condition", "ground", "source")] == [
        "deluge", "frozen", "set"]
    assert {row["source"] + row["roll"] for row in weather(mm, "--public")} == {""}
    mm("weather", "unset", "Vilna")
    assert today(mm) == rolled

    mm("region", "set", "Vilna", "--area", "tropical")
    mm("weather", "set", "Vilna", "--wind", 70)
    assert today(mm) == {**rolled, "wind_kmh": "70.0", "source": "set", "roll": ""}


PINS = [["rain"], ["clear"], ["--tmax", 12], ["--tmin", -15], ["--precip", 8], ["--precip", 0],
        ["--wind", 60], ["--ground", "mud"], ["--fog"]]


def test_pins_on_today_give_the_day_that_they_would_have_given_ahead(mm):
    sequences = list(itertools.product(PINS, repeat=2))[::4]
    names = mm.write("regions.csv", "name\n" + "".join(f"R{n}\n" for n in range(len(sequences))))
    days = []
    for name in ("ahead.db", "today.db"):
        mm("init", "-c", name, "--start", "1812-01-10", "--seed", 3)
        mm("load", "regions", names, "-c", name)
        if name == "today.db":
            mm("turn", "-c", name)
        for n, pins in enumerate(sequences):
            for pin in pins:
                mm("weather", "set", f"R{n}", *pin, "--date", "1812-01-17", "-c", name)
        mm("turn", "-n", 2 if name == "ahead.db" else 1, "-c", name)
        days.append(weather(mm, "-c", name))
    assert days[0] == days[1]


def test_lifting_a_pin_brings_back_today_whatever_has_changed_since(mm):
    start(mm)
    mm("turn")
    played = weather(mm)
    mm("weather", "set", "--all", "hot")
    mm("region", "set", "Vilna", "--area", "tropical", "--climate", "monsoon")
    mm("campaign", "set", "--die", "d6")
    mm("weather", "set", "--all", "--ground", "frozen")
    mm("turn")
    mm("undo")
    mm("weather", "unset", "--all")
    assert weather(mm) == played


def test_a_region_that_starts_afresh_under_a_pin_does_not_go_back(mm):
    plain, pinned = start(mm.another("plain")), start(mm.another("pinned"))
    pinned("weather", "set", "Vilna", "--wind", 70)
    for umpire in (plain, pinned):
        umpire("region", "set", "Vilna", "--climate", "monsoon")
    pinned("weather", "unset", "Vilna")
    assert today(pinned) == today(plain)


def test_a_pin_says_when_it_displaces_another(mm):
    start(mm)
    ahead = ("weather", "set", "Vilna", "--date", "1812-11-05")
    mm(*ahead, "snow")
    assert mm.run(*ahead, "--tmax", -2).stderr == ""
    assert "contradicts part of 1 earlier pin" in mm.run(*ahead, "--tmin", 15).stderr
    assert "snow" not in mm("weather", "list")


def test_a_pin_on_today_says_that_a_battle_keeps_its_weather(mm):
    start(mm)
    mm("battle", "add", "Antokol", "--region", "Vilna")
    inherited = mm.rows("report", "battles")
    assert "Antokol" not in mm("weather", "set", "Minsk", "hot")
    assert "Antokol keeps" in mm("weather", "set", "Vilna", "hot")
    assert mm.rows("report", "battles") == inherited


def test_positions_can_be_copied_from_a_map(mm):
    start(mm)
    mm("region", "set", "Vilna", "--lat", "34°36′S", "--lon", "58°22′30″W")
    mm("load", "regions", mm.write("more.csv", "name;lat;lon\nMinsk;53,9° N;27°33'E\n"))
    assert [(row["lat"], row["lon"]) for row in mm.rows("report", "regions")] == [
        ("53.9", "27.55"), ("", ""), ("-34.6", "-58.375")]
    assert "swapped" in mm.refused("region", "set", "Vilna", "--lat", "25 E", "--lon", "54 N")
    assert "something to change" in mm.refused("region", "set", "Vilna", status=2)


def test_help_names_every_example(mm):
    for example in (ROOT / "import" / "examples").iterdir():
        assert example.name in mm("init", "--help")


def test_a_pin_overrides_the_desert_and_no_extremes(mm):
    start(mm, "--no-extremes")
    mm("weather", "set", "--all", "deluge", "--date", "1812-11-03", "--days", 2)
    mm("turn")
    assert [row["date"] for row in weather(mm) if row["condition"] == "deluge"] == (
        ["1812-11-03"] * 3 + ["1812-11-04"] * 3)


def test_a_forecast_knows_neither_seed_nor_pins(mm):
    forecasts = []
    for seed in (1, 2):
        umpire = start(mm.another(str(seed)), seed=seed)
        umpire("weather", "set", "Vilna", "rain", "--tmax", 8, "--tmin", 2, "--ground", "mud")
        umpire("weather", "set", "Vilna", ["hot", "snow"][seed - 1], "--date", "1812-11-02")
        forecasts.append(umpire.rows("forecast", "Vilna", "--runs", 500, "--format", "csv"))
    assert forecasts[0] == forecasts[1]
    for row in forecasts[0]:
        assert sum(float(odds) for name, odds in row.items() if name != "date") == (
            pytest.approx(2, abs=0.001))


def test_a_week_is_a_table_and_a_year_is_a_summary(mm):
    start(mm)
    week = mm("turn").splitlines()
    assert week[2].split()[:3] == ["Region", "Mon", "2"] and max(map(len, week)) < 100
    assert len(mm("turn", "-n", 52).splitlines()) < 10


@pytest.mark.parametrize("words, cause", [
    (["region", "add", "X", "--area", "europa"], 'Did you mean "europe"'),
    (["region", "add", "X", "--lat", 91, "--lon", 0], "-90 to 90"),
    (["region", "add", "X", "--lat", 50], "both a latitude and a longitude"),
    (["region", "add", "VILNA"], "already"),
    (["region", "remove", "Vilna"], "--force"),
    (["weather", "set", "Vilna", "rain", "--date", "1813-02-30"], "February has days 1 to 28"),
    (["weather", "set", "Vilna", "rain", "--date", "1812-11-02"], "in the past"),
    (["weather", "set", "Vilna", "hot", "--tmax", 12], "contradict"),
    (["weather", "set", "Vilna", "snow", "--tmax", 25], "fall as rain"),
    (["weather", "set", "Vilna", "clear", "--precip", 5], "too much"),
    (["weather", "set", "Vilna", "--tmax", 2, "--tmin", 5], "high is below the low"),
    (["weather", "unset", "Vilna"], "nothing is pinned"),
    (["forecast", "Vinla"], 'Did you mean "Vilna"'),
    (["report", "weather", "--turn", 9], "not been played"),
    (["report", "weather", "-o", "campaign.db"], "never written over"),
    (["init", "--start", "1815-06-18"], "already exists"),
    (["-c", "regions.csv", "status"], "not a Mudmarch campaign"),
    (["-c", "missing.db", "turn"], "no campaign at missing.db")])
def test_bad_input_names_its_cause_and_changes_nothing(mm, words, cause):
    start(mm)
    mm("turn")
    assert cause in mm.refused(*words)
    assert sorted(path.name for path in mm.folder.iterdir()) == ["campaign.db", "regions.csv"]


def test_a_sheet_with_bad_rows_loads_nothing_and_lists_them_all(mm):
    start(mm)
    mm.write("more.csv", "name,area,lat,lon\nGood,,,\nBad,mars,,\nWorse,,95,0\ngood,,,\n")
    error = mm.refused("load", "regions", "more.csv")
    assert [line.split(":")[0] for line in error.splitlines()[1:]] == [
        f"more.csv line {line}" for line in (3, 4, 5)]


def test_one_core_gives_what_two_do(mm):
    def on_one_core():
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    days = "".join(f"{station},{datetime.date(1800, 1, 1) + datetime.timedelta(n)},{n % 30}\n"
                   for station in "AB" for n in range(40000))
    reports = []
    for umpire, pin in ((mm, None), (mm.another("one"), on_one_core)):
        for words in (("init", "--example", "barons-1264", "--seed", 5), ("turn", "--days", 4000),
                      ("history", "import", umpire.write("r.csv", "station,date,tmax_c\n" + days))):
            assert umpire.run(*words, preexec_fn=pin).returncode == 0
        reports.append([umpire.run("report", name, preexec_fn=pin).stdout
                        for name in ("weather", "observations")])
    assert reports[0] == reports[1]
    assert [line.split(",")[:2] for line in reports[1][1].splitlines()[1:]] == [
        line.split(",")[:2] for line in days.splitlines()]
