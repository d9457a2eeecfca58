"""The desk does just what its boxes say, and shows what it knows."""

import re
from urllib.parse import unquote

import pytest
from desk import open_desk
from published import publish
from test_desk import record
from test_held import start_duel, tables


@pytest.fixture
def desk(mm):
    start_duel(mm)
    with open_desk(mm) as opened:
        yield opened


def values(form):
    return {name: [value for key, value in form.values if key == name and value]
            for name, found in form.inputs.items()
            if found.get("type") not in ("hidden", "checkbox")}


def another_value(form, name):
    """For a list, another of its choices. Otherwise one that any of today's fields can take."""
    now = values(form)[name]
    if name in form.options:
        return [next(choice for choice in reversed(form.options[name]) if choice not in now)]
    return {"date": ["1815-06-03"], "board": ["9x9"], "side": ["France"],
            "result": ["showers"]}.get(name, ["2"])


def test_each_box_that_is_filled_in_can_be_changed_cleared_or_left(mm, desk):
    mm("region", "set", "Far", "--climate", "cold", "--lat", 50, "--lon", 4)
    mm("battle", "add", "Own", "--region", "Far", "--side", "France", "--side", "Prussia",
       "--weather", "rain", "--ground", "mud", "--result", "rain")
    mm("battle", "add", "Squares", "--region", "Far", "--rules", "grid")
    mm("battle", "setup", "Own", "--interval", 3)
    mm("battle", "setup", "Squares", "--board", "7x7")
    saved, tried = mm.campaign.read_bytes(), set()
    pages = [page for page in desk.crawl("/") if not re.search("middle|west|east|south", page.path)]
    for page, task, form in [(page, *found) for page in pages for found in page.forms.items()]:
        shown = values(form)
        for name in [name for name in shown if shown[name] and "_shown" in form.inputs]:
            assert "Nothing changed" in desk.do(page.path, task).text
            for typed in (another_value(form, name), [""]):
                answer = desk.send(desk.get(page.path), task, {name: typed})
                if answer.status == 422:
                    assert mm.campaign.read_bytes() == saved and 'aria-invalid' in str(answer.body)
                    continue
                now = values(desk.get(answer.headers["Location"]).forms.get(task, form))
                usual = {"interval": ["1"], "board": ["12x12"]}.get(name, [])
                assert now == {**shown, name: typed if typed[0] else usual}, (task, name)
                tried.add((task, name, bool(typed[0])))
                mm.campaign.write_bytes(saved)
    assert {("region set", "climate", False), ("battle set", "side", False),
            ("battle setup", "board", False), ("campaign set", "die", True)} < tried
    assert len(tried) > 24


def test_a_tick_clears_what_the_boxes_still_show(mm, desk):
    mm("region", "set", "Far", "--lat", 50, "--lon", 4)
    far = desk.get("/regions.html").link("far")
    assert "lat from 50 to none" in desk.do(far, "region set", {"no-position": "yes"}).text
    mm("battle", "add", "Own", "--region", "Far", "--weather", "blizzard")
    assert "weather from blizzard to none" in desk.do(desk.get().link("own"), "battle set",
                                                      {"world-weather": "yes"}).text


def test_a_retreat_that_stands_cannot_be_cleared_in_silence(mm, desk):
    path = desk.get().link("/battle-")
    desk.do(path, "battle result", {"_pick": "draw=yes", "retreat.Reds": "West"})
    mm("turn")
    assert "moved on" in desk.refused(path, "battle result", {"retreat.Reds": ""}).text


def test_every_uploaded_table_is_read_or_refused(mm, desk):
    grounds = ("grounds.csv", mm("rules", "show", "grounds", "--format", "csv").encode())
    page = desk.refused("/settings.html", "rules load",
                        {"path": [grounds, ("figures.xlsx", b"PK\3\4\0\0")]})
    assert "figures.xlsx" in page.text and "Nothing was loaded" in page.text
    figures = ("figures.txt", mm("rules", "show", "figures", "--format", "csv").encode())
    assert "figures: " in desk.do("/settings.html", "rules load", {"path": [grounds, figures]}).text


def test_an_older_tab_puts_no_setting_back(mm, desk):
    older = desk.get("/settings.html")
    mm("campaign", "set", "--units", "imperial")
    assert desk.send(older, "campaign set", {"name": "Mine"}).status == 303
    assert re.search("^Mine.*imperial", mm("status"), re.DOTALL)


def test_a_reply_is_shown_only_while_it_holds_and_its_action_can_be_taken_back(mm, desk):
    before = tables(mm)
    reply = desk.do("/", "order", {"force": "Blues", "order": "hold"})
    assert "Blues will hold" in reply.text and "That was: Give an order: Blues hold" in reply.text
    desk.do("/", "undo last")
    assert tables(mm) == before and "Blues will hold" not in desk.get(reply.path).text
    assert desk.send(reply, "undo last").status == 422 and tables(mm) == before


def test_the_page_after_a_turn_has_no_button_in_view_to_play_another(desk):
    folded = re.compile(rb"<details[^>]*><summary>Play another turn")
    assert not folded.search(desk.get().body)
    answer = desk.send(desk.get(), "turn", {"leave-open": "yes"})
    assert folded.search(desk.get(answer.headers["Location"]).body)


def test_pins_are_rows_of_runs_that_can_be_lifted(mm, desk):
    page = desk.get()
    assert len([form for form in page.all_forms if form["_task"] == "lift pin"]) == 5
    far = desk.get("/regions.html").link("far")
    assert "1815-06-08 to 1815-07-30 clear" in desk.get(far).text
    assert "Lifted 53 pins" in desk.do(far, "lift pin").text
    assert "Far" not in mm("weather", "list")


def test_replays_and_stations_are_in_view_for_the_umpire_alone(mm, desk):
    reply = desk.do("/records.html", "history import", {"file": ("Aachen.csv", record(2))})
    assert "such as 1940" in reply.text
    assert re.search("Aachen +1940-01-01", desk.get("/records.html").text)
    mm("region", "set", "Far", "--replay", "Aachen", "--replay-year", 1940)
    for path in ("/regions.html", desk.get("/regions.html").link("far")):
        assert "replays Aachen, from 1940" in desk.get(path).text
        assert not re.search("Aachen|pinned", desk.get("/public" + path).text)


def test_names_are_offered_in_lists(mm, desk):
    roll, battle = desk.get("/battles.html").forms["roll"], desk.get(desk.get().link("/battle-"))
    assert "europe" in roll.options["area"] and {"mild", "fall"} < set(roll.options["season"])
    assert "snowstorm" in roll.options["weather"]
    lists = dict(re.findall(r'<datalist id="(.*?)-names">(.*?)</datalist>', battle.body.decode()))
    assert "deluge" in lists["battle-set-result"] and "snowstorm" not in lists["battle-set-result"]
    assert "Blues" in lists["battle-token-unit"]
    mm("battle", "add", "Own", "--region", "Far")
    assert b'id="battle-result-winner-names"' in desk.get(desk.get().link("own")).body


def test_downloads_of_different_ranges_have_different_names(desk):
    page = desk.get("/reports.html")
    names = {unquote(desk.send(page, "report weather", typed).headers["Content-Disposition"])
             for typed in ({}, {"turn": "0"}, {"from": "1815-06-03"}, {"to": "1815-06-03"},
                           {"region": "Far"}, {"public": "yes"})}
    assert len(names) == 6


def test_forces_have_their_pace_and_keep_their_colours(mm, desk):
    assert re.search("Reds France 48,000 fresh foot 20 km", desk.get("/forces.html").text)
    badges = re.compile(rb'badge side-\d">\w+</b>\w+')
    before = badges.findall(desk.get("/index.html").body)
    mm("side", "add", "Florence")
    assert badges.findall(desk.get("/index.html").body) == before != []


def test_view_as_keeps_the_page_where_that_view_has_it(desk):
    assert "Standings" in desk.get(desk.get("/standings.html").link("/public/")).body.decode(
        ).split("</title>")[0]
    assert desk.get(desk.get("/forces.html").link("/public/")).headers["Location"] == "/public/"


def test_words_fit_a_turn_of_one_day(mm, desk):
    mm("campaign", "set", "--turn-days", 1)
    text = desk.get().text
    assert "This week" not in text and "The next turn Friday 1815-06-09 " in text
    assert "1815-06-09 to" not in text


def test_pages_and_the_file_grow_no_faster_than_the_job(mm):
    sizes = []
    for umpire, scale in ((mm, 1), (mm.another("large"), 10)):
        umpire("init", "--start", "1815-06-01", "--seed", 1)
        umpire("load", "regions", umpire.write("r.csv", "name\n" + "".join(
            f"R{n}\n" for n in range(12 * scale))))
        umpire("load", "forces", umpire.write("f.csv", "name,side,region,alliance\n" + "".join(
            f"F{n},S{n // 10},R0,All\n" for n in range(30 * scale))))
        umpire("load", "battles", umpire.write("b.csv", "name,region\n" + "".join(
            f"Fixture {n},R1\n" for n in range(3 * scale))))
        umpire("turn")
        site = publish(umpire)
        sizes.append((sum(map(len, tables(umpire).values())), site["campaign.html"].count("<tr>")))
        days = [name for name in site if name.startswith("day-") and "Fixture 1<" in site[name]]
        assert days == ["day-0-1815-06-01.html"]
        assert sum(text.count('class="timeline" height="32"') for name, text in site.items()
                   if name.startswith("campaign")) == 12 * scale
    assert sizes[1][0] < 10 * sizes[0][0] and sizes[1][1] == 51


def test_only_the_first_unknown_names_of_a_long_list_are_searched_for(mm):
    mm("init", "--start", "1815-06-01")
    mm("load", "regions", mm.write("r.csv", "name\n" + "".join(f"R{n}\n" for n in range(50))))
    error = mm.refused("load", "routes", mm.write("w.csv", "from,to\n" + "X1,R1\n" * 200))
    assert (error.count("no region called"), error.count("Did you mean")) == (200, 20)
