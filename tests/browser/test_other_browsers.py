"""The main path in Firefox and WebKit, from a file that Chromium saved the week before."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService

from edition import open_edition

GAMES = ["skirmish", "barons-war", "quick-d6", "conquest", "grid"]


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def start_firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder / "downloads"))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    service = FirefoxService(program("geckodriver"), log_path=str(folder / "driver.log"))
    return webdriver.Firefox(service=service, options=options)


@contextmanager
def start_webkit(folder):
    """It cannot do without a screen, so it is given one that nobody sees."""
    driver = program("WebKitWebDriver")
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"],
                          stdout=subprocess.PIPE, encoding="utf-8") as screen:
        try:
            with patch.dict(os.environ, DISPLAY=f":{screen.stdout.readline().strip()}",
                            HOME=str(folder)), \
                    webdriver.WebKitGTK(driver, service_log_path=str(folder / "driver.log")) as it:
                yield it
        finally:
            screen.terminate()


def test_firefox_carries_on_from_chromiums_file_and_prints_on_one_sheet(mm):
    with open_edition(mm.folder) as chromium:
        chromium.submit("Open an example")
        last_week = chromium.play_turn()
    with open_edition(mm.another("firefox").folder, start=start_firefox) as firefox:
        firefox.open_file(last_week)
        this_week = firefox.play_turn()
        firefox.go(firefox.driver.current_url.split("?")[0])
        firefox.follow("Russia 1812")
        firefox.leave_by(firefox.driver.refresh)
        assert firefox.turn == 2
        for game in GAMES:
            firefox.follow("This week")
            firefox.submit("Add a battle",
                           {"Name": f"Mir {game}", "Region": "Minsk", "Game": game})
            firefox.submit("Print the briefing")
            [sheet] = firefox.printed_pages()
            assert f"mir{game}" in sheet and "yourcampaigns" not in sheet
            assert "playedas" in sheet or "effects" in sheet
            firefox.leave_by(firefox.driver.back)
        saved = firefox.download_by(lambda: firefox.press("Save to a file"), ".db")
    mm("-c", last_week, "turn")
    assert mm("-c", this_week, "report", "weather") == mm("-c", last_week, "report", "weather")
    assert len(mm.rows("-c", saved, "report", "battles")) == len(GAMES)


def test_webkit_opens_a_file_plays_a_turn_and_keeps_it(mm):
    mm("init", "--example", "russia-1812")
    with open_edition(mm.folder, start=start_webkit) as webkit:
        webkit.open_file(mm.campaign)
        webkit.submit("Add a battle", {"Name": "Mir", "Region": "Minsk"})
        webkit.submit("Print the briefing")
        assert "Minsk" in webkit.text
        webkit.follow("Back to the desk")
        webkit.follow("This week")
        webkit.submit("Play the turn")
        assert "Sent to your downloads" in webkit.filing
        webkit.leave_by(webkit.driver.refresh)
        assert webkit.turn == 1 and "Mir" in webkit.text
