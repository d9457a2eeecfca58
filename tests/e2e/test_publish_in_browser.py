"""A published site, opened from disk in Chromium."""

import base64
import re

import pytest
from selenium.webdriver.common.keys import Keys

from browser import open_browser
from published import publish, start_war

BOXES = """
    return [...document.querySelectorAll(".town text:not(.range), .town circle, .counter rect")]
        .map(part => part.getBoundingClientRect())
        .map(box => [box.left, box.top, box.right, box.bottom])"""
PAGE_WIDTH = "document.documentElement.scrollWidth"
MAP_SCROLL = "document.querySelector('.map .scroll').scrollLeft"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with open_browser(tmp_path_factory.mktemp("chromium")) as opened:
        yield opened


def show(browser, mm, name, width=1280):
    browser.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False})
    browser.driver.get((mm.folder / "site" / name).as_uri())


def test_nothing_on_a_crowded_map_is_covered(mm, browser):
    names = ["Maloyaroslavets", "WOMMELGEM", "Ely", "Шевардино", "Saint-Amand-les-Eaux"]
    regions = [f"{names[i % 5]} {i}" for i in range(40)]
    mm("init", "--start", "1815-06-01")
    mm("load", "regions", mm.write("regions.csv", "name,lat,lon\n" + "".join(
        f"{name},{50 + i % 3},{i % 7}\n" for i, name in enumerate(regions))))
    mm("load", "forces", mm.write("forces.csv", "name,side,region\n" + "".join(
        f"Army of {name},Blue,{name}\n" for name in regions[::2])))
    publish(mm, "--umpire", folder="site")
    show(browser, mm, "index.html")
    boxes = browser.driver.execute_script(BOXES)
    assert len(boxes) == 100
    slack = 2  # a line of text is boxed a little taller than its letters
    for i, a in enumerate(boxes):
        for b in boxes[:i]:
            assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) - slack <= max(a[1], b[1])


def test_every_kind_of_page_fits_a_phone(mm, browser):
    start_war(mm)
    mm("region", "rename", "Eastby", "Llanfair" * 20)
    site = publish(mm, "--umpire", folder="site")
    kinds = {name.split("-")[0]: name for name in sorted(site) if name.endswith(".html")}
    for name in [*kinds.values(), *(name for name in site if "llanfair" in name)]:
        show(browser, mm, name, width=360)
        assert browser.driver.execute_script(f"return {PAGE_WIDTH}") <= 360, name
    assert browser.driver.get_log("browser") == []


def test_the_arrow_keys_step_the_map_and_keep_the_view(mm, browser):
    mm("init", "--example", "russia-1812")
    mm("turn")
    publish(mm, folder="site")
    show(browser, mm, "index.html", width=400)
    browser.driver.execute_script(f"{MAP_SCROLL} = 77")
    browser.leave_by(lambda: browser.find("//body").send_keys(Keys.ARROW_LEFT))
    assert browser.find("//h1").text == "Tuesday 30 June 1812"
    assert browser.driver.execute_script(f"return {MAP_SCROLL}") == 77


def test_a_battle_prints_on_one_sheet(mm, browser):
    start_war(mm)
    site = publish(mm, "--umpire", folder="site")
    show(browser, mm, next(name for name in site if name.startswith("battle-")))
    pdf = base64.b64decode(browser.driver.execute_cdp_cmd("Page.printToPDF", {})["data"])
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
