"""Local climates, and an umpire's own."""

import re
from collections import Counter
from statistics import fmean, stdev

import pytest
from desk import open_desk

CLIMATES = "climate,month,season,mean_c,range_c,spread_c\n"
WET = {"showers", "rain", "deluge", "flurries", "snow", "blizzard"}


@pytest.fixture
def world(mm):
    mm("init", "--start", "2000-12-31", "--seed", 3)
    return mm


def middle(day):
    return (float(day["tmax_c"]) + float(day["tmin_c"])) / 2


def played(mm, years, region):
    mm("turn", "--days", 365 * years)
    return mm.rows("report", "weather", "--region", region)


def january(said):
    return [int(n) for n in re.search(r"January +about (-?\d+) to (-?\d+)", said).groups()]


def every_month(name, season, mean, spread):
    return CLIMATES + "".join(f"{name},{m},{season},{mean},8,{spread}\n" for m in range(1, 13))


def test_a_position_is_enough(world):
    assert "Helwan" in world("region", "add", "Cairo", "--lat", 30.05, "--lon", 31.24)
    world("region", "add", "Moscow", "--lat", 55.75, "--lon", 37.62)
    cairo = played(world, 40, "Cairo")
    assert not any("snow" in day["ground"] for day in cairo)
    assert sum(day["condition"] in WET for day in cairo) < 40 * 15

    januaries = {}
    for day in world.rows("report", "weather", "--region", "Moscow"):
        if day["date"][5:7] == "01":
            januaries.setdefault(day["date"][:4], []).append(middle(day))
    means = [fmean(days) for days in januaries.values()]
    assert -8.5 < fmean(means) < -5 and 2 < stdev(means) < 4.5  # some winters are hard


def test_a_local_chart_is_the_one_that_is_rolled_on_the_printed_matrix(world):
    world("region", "add", "Potsdam", "--lat", 52.38, "--lon", 13.06)
    shown = world("region", "show", "Potsdam")
    assert "Deutscher Wetterdienst" in shown
    front, dry = re.search(r"\nJuly .* 1-(\d+) +1-(\d+) ", shown).groups()
    days = played(world, 100, "Potsdam")
    july = [day for day in days if day["season"] == "local-jul"]
    fronts = [day for day in july if day["source"] == "front"]
    assert len(fronts) / len(july) == pytest.approx(int(front) / 10, abs=0.03)
    assert fmean(day["condition"] not in WET for day in fronts) == pytest.approx(
        int(dry) / 1000, abs=0.04)

    after_showers = [today for yesterday, today in zip(days, days[1:])
                     if yesterday["condition"] == "showers" and today["source"] == "change"]
    printed = 3 * [{"clear", "hot"}] + 4 * [{"showers", "flurries"}] + 3 * [{"rain", "snow"}]
    assert all(day["condition"] in printed[int(day["roll"])] for day in after_showers)
    faces = Counter(day["roll"] for day in after_showers)
    assert all(faces[str(face)] / len(after_showers) == pytest.approx(0.1, abs=0.02)
               for face in range(10))


def test_a_regions_page_gives_its_climate_with_the_credit(world):
    world("region", "add", "Keep", "--like", "Smolensk")
    world("publish", "site")
    page = (world.folder / "site" / "region-1-keep.html").read_text()
    assert "Smolensk, Russia" in page and "Deutscher Wetterdienst" in page


def test_height_warmth_and_a_real_place(world):
    low, high = january(world("region", "add", "Keep", "--like", "smolensk"))
    assert january(world("region", "set", "Keep", "--height", 1238)) == [low - 5, high - 5]
    world("campaign", "set", "--warmth", 5)
    assert january(world("region", "show", "Keep")) == [low, high]
    world("report", "regions", "-o", "regions.csv")
    copy = world.another("copy")
    copy("init", "--start", "1812-06-24")
    copy("load", "regions", "../regions.csv")
    assert january(copy("region", "show", "Keep")) == [low - 6, high - 6]

    assert "winter-cold" in world("region", "set", "Keep", "--climate", "cold")
    assert "London-Heathrow" in world.refused("region", "set", "Keep", "--like", "London")
    assert "Moskva" in world.refused("region", "set", "Keep", "--like", "Moscow")
    assert "needs a position" in world.refused("region", "set", "Keep", "--climate", "local")


def test_choosing_among_the_printed_charts_is_choosing_them(world):
    world("region", "add", "Minsk", "--lat", 53.9, "--lon", 27.57, "--charts", "area")
    assert "on its chart alone" in world("region", "show", "Minsk")
    assert "Made from" in world("region", "set", "Minsk", "--charts", "both")


def test_clearing_a_box_at_the_desk_gives_back_the_places_own_climate(world):
    world("region", "add", "Riga", "--lat", 56.95, "--lon", 24.11,
          "--like", "Wien", "--height", 900)
    with open_desk(world) as desk:
        desk.do("/region-1-riga.html", "region set", {"like": "", "height": ""})
    [riga] = world.rows("report", "regions")
    assert (riga["like"], riga["height"], riga["lat"]) == ("", "", "56.95")
    assert "Wien" not in world("region", "show", "Riga")


def test_doubtful_climates_are_pointed_out(world):
    assert "is a guess" in world("region", "add", "Ocean", "--lat", -40, "--lon", -130)
    world.write("regions.csv", "name,area,lat,lon\nDelhi,europe,28.6,77.2")
    said = world("load", "regions", "regions.csv")
    assert re.search(r"real one is about \d\d °C", " ".join(said.split()))
    world("region", "set", "Delhi", "--climate", "local")
    world("turn")
    assert world.run("undo").stderr == ""
    assert "Made from" in world("region", "show", "Delhi")


def test_days_one_by_one_and_other_regions_change_no_roll(world):
    twin = world.another("twin")
    twin("init", "--start", "2000-12-31", "--seed", 3)
    twin("region", "add", "Wavre", "--lat", 50.72, "--lon", 4.61)
    for umpire in world, twin:
        umpire("region", "add", "Ligny", "--lat", 50.51, "--lon", 4.57)
    world("turn")
    for _ in range(7):
        twin("turn", "--days", 1)
        twin("forecast", "Ligny", "--runs", 100)
    week, days = (umpire.rows("report", "weather", "--region", "Ligny") for umpire in (world, twin))
    assert [{**day, "turn": 0} for day in week] == [{**day, "turn": 0} for day in days]


def test_a_very_cold_climate_keeps_its_mean(world):
    world.write("icecap.csv", every_month("icecap", "winter-cold", -34, 3))
    assert "rule out showers in winter-cold" in world.run("rules", "check", "icecap.csv").stderr
    world("rules", "load", "icecap.csv")
    world("region", "add", "Summit", "--climate", "icecap")
    days = played(world, 10, "Summit")
    assert fmean(map(middle, days)) == pytest.approx(-34, abs=0.5)
    assert {day["condition"] for day in days} == {"clear", "flurries", "snow", "blizzard"}


def test_a_climate_of_ones_own_keeps_its_faces(world):
    (world.folder / "own").mkdir()
    world.write("own/c.csv", "chart,low,high,condition\nwet,1,9,rain\nwet,10,10,deluge")
    world.write("own/s.csv", "season,chart,front_faces\nwet,wet,10")
    world.write("own/k.csv", every_month("savanna", "wet", 25, 2))
    assert "lacks: deluge in wet" in world.run("rules", "check", "own").stderr
    world("rules", "load", "own")
    world("region", "add", "Kano", "--climate", "savanna")
    days = played(world, 10, "Kano")
    assert fmean(day["condition"] == "deluge" for day in days) == pytest.approx(0.1, abs=0.02)


def test_a_climate_that_can_never_change_is_not_called_sound(world):
    world("rules", "load", world.write("s.csv", "season,chart,front_faces\ncalm,summer-moderate,0"))
    checked = world.run("rules", "check", world.write("k.csv", every_month("still", "calm", 18, 3)))
    assert "can never change" in checked.stderr and "sound" not in checked.stdout
