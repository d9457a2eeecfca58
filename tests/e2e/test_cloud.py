"""Cloud, flying weather, and what is rolled on a replayed day."""

import gzip
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from statistics import fmean

import pytest
from desk import open_desk
from everything import SAVED
from records import imported, refusal


@pytest.fixture
def bulge(mm):
    mm("init", "--start", "1944-12-16", "--seed", 5)
    return mm


@pytest.fixture
def bastogne(bulge):
    bulge("region", "add", "Bastogne")
    return bulge


def pin(mm, *words):
    return mm("weather", "set", "Bastogne", *words)


def today(mm):
    return mm.rows("report", "weather")[-1]


def brief(mm, *options):
    return " ".join(mm("battle", "brief", "B", *options).split())


def add_battle(mm, *options, game="skirmish"):
    mm("battle", "add", "B", "--region", "Bastogne", "--rules", game, *options)


def replay(mm, header, cells, days=1):
    """Plays a record whose days are all alike."""
    rows = "".join(f"{date(1944, 12, 16) + timedelta(n)},{cells}\n" for n in range(days))
    imported(mm, f"date,{header}\n{rows}", name="Bastogne.csv")
    mm("region", "add", "Bastogne", "--replay", "Bastogne")
    if days > 1:
        mm("turn", "--days", days - 1)
    return mm.rows("report", "weather")


def dly(element, *values):
    cells = "".join(f"{value:5}  X" for value in [*values, *[-9999] * (31 - len(values))])
    return f"USW00023183196501{element}{cells}\n"


@pytest.mark.parametrize("text, options, oktas", [
    ("STATIONS_ID;MESS_DATUM;  NM;eor\n3;19441223; 5.7;eor\n3;19441224; 0.3;eor\n"
     "3;19441225;-999;eor\n", [], [6, 0]),
    ("# STN,YYYYMMDD,   NG\n  260,19510101,    9\n  260,19510102,    3\n", [], [8, 3]),
    ("STAID, SOUID,    DATE,   CC, Q_CC\n162,1,19510101,7,0\n162,1,19510102,2,1\n", [], [7]),
    (dly("ACMH", 30, 100) + dly("ACSH", 90, 90, 50), [], [2, 8, 4]),
    ("STATION,NAME,DATE,ACSH,ACMH,PRCP\nUSW00094789,JFK,1970-01-01,90,60,0.00\n",
     ["--units", "imperial"], [5]),
    ("time,cloud_cover_mean (%)\n1944-12-16,9\n1944-12-17,69\n", [], [1, 6]),
    ("YEAR,MO,DY,CLOUD_AMT\n1990,1,1,43.75\n1990,1,2,-999\n", [], [4]),
    ("date,tmax,prcp,wpgt,cldc\n2024-01-01,5,0,20,7\n", [], [7]),
    ("date,cloud\n1944-12-16,0\n1944-12-17,8\n", [], [0, 8]),
    ("date,Cloud %\n1944-12-16,25\n1944-12-17,75%\n1944-12-18,50 %\n", [], [2, 6, 4]),
    ("date,cloud_tenths\n1944-12-16,9\n1944-12-17,10\n", [], [7, 8]),
    ("date,Bewölkung\n1944-12-16,5\n", ["--map", "cloud=Bewölkung"], [5]),
    ("date,Sky (%)\n1944-12-16,50\n", ["--map", "cloud=Sky (%)"], [4]),
])
def test_cloud_is_imported_in_oktas(bulge, text, options, oktas):
    days = imported(bulge, text, *options).values()
    assert [day["cloud"] for day in days if "cloud" in day] == oktas


def test_percent_under_a_bare_heading_is_refused_with_the_cure(bulge):
    error = refusal(bulge, "date,cloud\n1944-12-16,75\n")
    assert "line 2: 75 cannot be the cloud in oktas, unless its heading ends in %" in error


def test_a_changed_cloud_needs_replace(bulge):
    imported(bulge, "date,cloud\n1944-12-16,7\n")
    assert "is 2 oktas, and was 7 oktas" in refusal(bulge, "date,cloud\n1944-12-16,2\n")


@pytest.mark.parametrize("units", ["metric", "imperial"])
def test_both_reports_end_in_cloud_and_load_back(mm, units):
    mm("init", "--start", "1944-12-16", "--seed", 5, "--units", units)
    mm("region", "add", "Bastogne")
    mm("turn", "--days", 40)
    played = [day["cloud"] for day in mm.rows("report", "weather")]
    assert len(set(played)) > 4
    for report in "weather", "observations":
        text = mm("report", report)
        assert text.splitlines()[0].endswith(",cloud")
        mm = mm.another(report)
        mm("init", "--start", "1944-12-16")
        mm("history", "import", mm.write("days.csv", text))
        assert [day["cloud"] for day in mm.rows("report", "observations")] == played


@pytest.mark.parametrize("text, kmh, words", [
    ("# STN,YYYYMMDD,FG,FHX\n260,19510101,50,100\n", 18.0, "Wind is read as the day's mean."),
    ("# STN,YYYYMMDD,FHX\n260,19510101,100\n", 22.7, 'the mean is taken as 63% of "FHX"'),
    ("date,wind_max_mph\n1944-12-16,10\n", 10.1, "so it was converted"),
])
def test_wind_is_the_days_mean(bulge, text, kmh, words):
    assert words in " ".join(bulge("history", "import", bulge.write("wind.csv", text)).split())
    assert float(bulge.rows("report", "observations")[0]["wind_kmh"]) == kmh


def test_rolled_cloud_fits_the_sky_and_the_place(bulge):
    bulge("region", "add", "Ardennes", "--area", "europe")
    bulge("region", "add", "Sahara", "--area", "north-africa", "--terrain", "desert")
    bulge("turn", "--days", 3650)
    days = bulge.rows("report", "weather")
    least = {"showers": 3, "flurries": 3, "rain": 5, "snow": 5, "deluge": 7, "blizzard": 7}
    for day in days:
        assert max(least.get(day["condition"], 0), 3 * int(day["fog"])) <= int(day["cloud"]) <= 8

    def cloud(region, *skies):
        return [int(day["cloud"]) for day in days
                if day["region"] == region and day["condition"] in (skies or day["condition"])]

    assert set(cloud("Ardennes", "clear")) == set(range(9))
    assert 4.5 < fmean(cloud("Ardennes")) < 6.2  # German stations have 5.3 to 5.4
    assert fmean(cloud("Ardennes", "clear")) + 1 < fmean(cloud("Ardennes", "rain"))
    assert fmean(cloud("Sahara")) < 2.5


def test_a_pin_of_cloud_changes_nothing_else_and_can_be_lifted(bastogne):
    before = today(bastogne)
    other = 7 if before["cloud"] == "8" else 8
    assert f"Pinned cloud {other}/8" in pin(bastogne, "--cloud", other)
    assert today(bastogne) == {**before, "cloud": str(other), "source": "set", "roll": ""}
    bastogne("weather", "unset", "Bastogne")
    assert today(bastogne) == before


def test_nothing_falls_from_a_cloudless_sky(bastogne):
    assert "too little cloud" in bastogne.refused("weather", "set", "Bastogne", "rain",
                                                  "--cloud", 1)
    assert "0 to 8" in bastogne.run("weather", "set", "Bastogne", "--cloud", 9).stderr
    pin(bastogne, "rain")
    pin(bastogne, "--cloud", 0, "--days", 60)
    bastogne("turn", "--days", 59)
    assert {(day["condition"], day["precip_mm"], day["fog"], day["cloud"])
            for day in bastogne.rows("report", "weather")} == {("clear", "0.0", "0", "0")}


def test_a_day_pinned_clear_is_not_rolled_overcast(bastogne):
    pin(bastogne, "clear", "--days", 60)
    bastogne("turn", "--days", 59)
    assert max(int(day["cloud"]) for day in bastogne.rows("report", "weather")) == 5


def test_cloud_is_pinned_at_the_desk(bastogne):
    with open_desk(bastogne) as desk:
        desk.do("/", "weather set", {"region": "Bastogne", "condition": "clear", "cloud": "7"})
    assert today(bastogne)["cloud"] == "7"


@pytest.mark.parametrize("words, sky, flying", [
    ("clear --cloud 2 --wind 10 --no-fog", "Clear", "Good (cloud 2/8)"),
    ("clear --cloud 5 --wind 10 --fog", "Clear", "Fair once the fog lifts (cloud 5/8)"),
    ("clear --cloud 6 --wind 10 --no-fog", "Overcast", "Poor (cloud 6/8)"),
    ("hot --cloud 7 --wind 10", "Hot and overcast", "Grounded (cloud 7/8)"),
    ("rain --cloud 5 --wind 10", "Rain", "Poor (cloud 5/8)"),
    ("clear --cloud 0 --wind 50", "Clear", "Poor (cloud 0/8)"),
    ("clear --cloud 0 --wind 62", "Clear", "Grounded (cloud 0/8)"),
])
def test_a_briefing_gives_the_sky_and_the_flying(bastogne, words, sky, flying):
    pin(bastogne, *words.split())
    add_battle(bastogne)
    text = brief(bastogne).replace(":", "")
    assert f"Weather {sky}" in text and f"Flying {flying}." in text


def pages(mm, folder, *options):
    mm("publish", folder, *options)
    return {page.name: page.read_text() for page in (mm.folder / folder).rglob("*.html")}


def test_pages_and_dispatches_say_overcast(bastogne):
    pin(bastogne, "clear", "--cloud", 8, "--no-fog")
    bastogne("force", "add", "101st", "--side", "Allies", "--region", "Bastogne")
    dispatch = " ".join(bastogne("dispatch", "Allies").split())
    assert "overcast, " in dispatch and "flying grounded (cloud 8/8)" in dispatch
    site = "".join(pages(bastogne, "site").values())
    assert '<use href="#sky-overcast"/></svg>overcast</td>' in site
    assert "Flying: grounded (cloud 8/8)." in site
    assert today(bastogne)["condition"] == "clear"


def load_game(mm):
    for table, text in {
        "games": "game,title,set_up\nsortie,Sortie,weather\n",
        "game_results": "game,result\nsortie,open\nsortie,socked-in\n",
        "game_rolls": "game,table,dice,low,high,result\n"
                      "sortie,weather,d6,1,3,open\nsortie,weather,d6,4,6,socked-in\n",
        "game_effects": "game,when,topic,text\nsortie,cloud up to 2,Dazzle,Out of the sun.\n",
        "game_inherits": "game,when,results\nsortie,cloud from 6,socked-in\nsortie,,open\n",
    }.items():
        mm.write(f"sortie/{table}.csv", text)
    mm("rules", "load", "sortie")


@pytest.mark.parametrize("cloud, result, dazzle",
                         [(2, "Open", True), (5, "Open", False), (6, "Socked in", False)])
def test_a_game_tests_cloud(bastogne, cloud, result, dazzle):
    load_game(bastogne)
    pin(bastogne, "clear", "--cloud", cloud)
    add_battle(bastogne, game="sortie")
    assert f"Sortie: {result}" in brief(bastogne)
    assert ("Out of the sun." in brief(bastogne)) == dazzle


def test_a_chosen_result_brings_its_cloud_and_a_battle_keeps_its_own(bastogne):
    load_game(bastogne)
    pin(bastogne, "clear", "--cloud", 0)
    add_battle(bastogne, "--result", "socked-in", game="sortie")
    pin(bastogne, "--cloud", 1)
    assert "(cloud 6/8)" in brief(bastogne)


@pytest.mark.parametrize("header, cells", [
    ("tmax_c,tmin_c,precip_mm,cloud", "1,-9,0,1"),
    ("tmax_c,tmin_c,cloud", "1,-9,0"),
    ("tmax_c,tmin_c,precip_mm", "12,-12,0"),
])
def test_no_fog_wind_or_fall_is_rolled_on_a_cloudless_frost(bulge, header, cells):
    days = replay(bulge, header, cells, days=400)
    assert {(day["condition"], day["fog"]) for day in days} == {("clear", "0")}
    winds = [float(day["wind_kmh"]) for day in days]
    assert min(winds) < 6 and 15 < max(winds) < 20
    assert fmean(int(day["cloud"]) for day in days) < 1.5


def test_a_grey_recorded_day_may_have_fog_but_no_strong_wind(bulge):
    days = replay(bulge, "tmax_c,tmin_c,precip_mm,cloud", "4,2,0,8", days=400)
    assert {day["fog"] for day in days} == {"0", "1"}
    assert 20 < max(float(day["wind_kmh"]) for day in days) < 30


def test_a_records_fair_day_keeps_its_nights_rain(bulge):
    day, = replay(bulge, "tmax_c,tmin_c,precip_mm,cloud", "14,6,3,1")
    assert (day["condition"], day["precip_mm"], day["cloud"]) == ("showers", "3.0", "1")


def test_the_ground_freezes_by_a_records_own_mean(bulge):
    """Ten degree-days freeze it. The high and low would give only one a day."""
    imported(bulge, "date,tmax_c,tmin_c,tmean_c,precip_mm,snow_cm\n" + "".join(
        f"1944-12-{day},{'20,10,15' if day < 17 else '7,-9,-4'},0,0\n" for day in range(10, 20)),
        name="Bastogne.csv")
    bulge("region", "add", "Bastogne", "--replay", "Bastogne")
    bulge("turn", "--days", 3)
    frozen = [day["ground"] == "frozen" for day in bulge.rows("report", "weather")]
    assert frozen == [False, False, False, True]
    pin(bulge, "--wind", 5)
    assert today(bulge)["ground"] == "frozen"


@pytest.mark.parametrize("header, cells, rolled", [
    ("tmax_c,tmin_c,precip_mm,cloud", "1,-9,0,1", "fog and wind"),
    ("tmax_c,wind_kmh,fog", "1,12,0", "low, precipitation, cloud and wind direction"),
])
def test_only_the_umpire_is_told_what_was_rolled(bulge, header, cells, rolled):
    replay(bulge, header, cells)
    bulge("force", "add", "101st", "--side", "Allies", "--region", "Bastogne")
    add_battle(bulge, "--side", "Allies")
    assert f"Not in the record: {rolled}." in brief(bulge, "--umpire")
    own = "".join(pages(bulge, "own", "--umpire").values())
    assert f"so rolled: {rolled}." in own and f">{rolled}</td>" in own
    theirs = [brief(bulge), brief(bulge, "--side", "Allies"), bulge("dispatch", "Allies"),
              *pages(bulge, "all").values(), *pages(bulge, "side", "--side", "Allies").values()]
    assert not [text for text in theirs if rolled in text or "Rolled" in text]


def test_days_from_format_1_have_no_cloud(mm):
    mm.write("campaign.db", gzip.decompress((SAVED / "format-1.db.gz").read_bytes()))
    old = mm.rows("report", "weather")
    assert {day["cloud"] for day in old} == {""}
    assert "Flying" not in mm("battle", "brief", "Sleet")
    mm("turn", "--leave-open")
    new = [day["cloud"] for day in mm.rows("report", "weather")[len(old):]]
    assert new and all(new)
    with closing(sqlite3.connect(mm.campaign)) as db:
        assert (db.execute("SELECT count(cloud), sum(cloud) FROM daily_weather").fetchone()
                == (len(new), sum(map(int, new))))


@pytest.mark.parametrize("words", ["--ground mud", "--cloud 0", "--cloud 7", "--fog", "clear"])
def test_a_replayed_day_takes_a_pin_alike_today_and_ahead(mm, words):
    days = []
    for when in "ahead", "today":
        umpire = mm.another(when)
        umpire("init", "--start", "1944-12-16", "--seed", 5)
        imported(umpire, "date,tmax_c,tmin_c,precip_mm\n1944-12-17,8,-9,0\n", name="B.csv")
        umpire("load", "regions", umpire.write("regions.csv", "name,replay\n" + "".join(
            f"R{n},B\n" for n in range(30))))
        steps = [("weather", "set", "--all", *words.split(), "--date", "1944-12-17"),
                 ("turn", "--days", 1)]
        for step in steps if when == "ahead" else reversed(steps):
            umpire(*step)
        days.append(umpire.rows("report", "weather", "--from", "1944-12-17"))
    assert days[0] == days[1]
