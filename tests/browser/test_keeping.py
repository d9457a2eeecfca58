"""Whatever befalls the tab, the store or the file, the campaign is the old one or the new."""

import os
import signal
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from edition import open_edition
from host import PICK_A_FILE, open_host

MEGABYTE = 2 ** 20
ENDLESS = {"Turns to play": 100000}

READ_PICKED = "return picked().then(h => h.getFile()).then(f => f.arrayBuffer())" \
              ".then(bytes => [...new Uint8Array(bytes)])"
SCRIBBLE_ON_PICKED = "return picked().then(h => h.createWritable())" \
                     ".then(async file => { await file.write('theirs'); await file.close() })"


@pytest.fixture
def league(mm):
    """A campaign with no forces, so that no battle stops a long run of turns."""
    mm("init", "--start", "1815-06-11", "--name", "League")
    mm("load", "regions", mm.write("regions.csv", "name\n" + "".join(f"R{n}\n" for n in range(50))))
    return mm.campaign


def descendants(process):
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        with suppress(OSError):
            for child in map(int, listing.read_text().split()):
                yield child
                yield from descendants(child)


def kill(browser):
    for process in list(descendants(browser.driver.service.process.pid)):
        with suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)


def start_endless_turn(browser):
    browser.fill("Play the turn", ENDLESS).click()
    browser.until(lambda: browser.find("//dialog/p").text == "Playing…")


def start_held_turn(browser):
    """The page has read the store, but the engine does not get the turn until `goOn()`."""
    browser.driver.execute_script("""
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (job) {
            Worker.prototype.postMessage = post;
            self.goOn = () => post.call(this, job);
        }""")
    browser.fill("Play the turn").click()
    browser.until(lambda: browser.driver.execute_script("return Boolean(self.goOn)"))


def test_a_browser_killed_in_mid_turn_or_just_after_a_reply_comes_back_whole(mm, league):
    with open_edition(mm.folder) as browser:
        browser.open_file(league)
        browser.submit("Pin the weather", {"Region": "R7", "Sky": "deluge"})
        address = browser.driver.current_url
        kill(browser)
    with open_edition(mm.folder, address) as browser:
        assert browser.filing == "There are changes that no file has."
        start_endless_turn(browser)
        kill(browser)
    with open_edition(mm.folder, address) as browser:
        assert browser.turn == 0
        copy = browser.play_turn()
    assert "is ok: 1 turn" in mm("-c", copy, "check")
    assert mm.rows("-c", copy, "report", "weather", "--region", "R7")[0]["condition"] == "deluge"


def test_long_work_is_cancelled_with_nothing_changed(mm, league):
    with open_edition(mm.folder) as browser:
        browser.open_file(league)
        start_endless_turn(browser)
        browser.leave_by(lambda: browser.press("Cancel"))
        assert browser.notice == "Nothing was changed. It was cancelled."
        assert browser.saved_copy().read_bytes() == league.read_bytes()


def test_every_page_says_what_no_file_has_and_closing_asks(mm):
    with open_edition(mm.folder) as browser:
        assert not browser.asks_before_closing
        browser.submit("Open an example")
        assert browser.filing == "This campaign is in no file yet."
        assert browser.asks_before_closing
        assert browser.play_turn().match("Russia 1812 - turn 1 - ????-??-?? ??.??.??.db")
        assert not browser.asks_before_closing

        browser.submit("Add a battle", {"Name": "Mir", "Region": "Minsk", "Sides": "France"})
        assert browser.filing == "There are changes that no file has."
        assert browser.asks_before_closing
        browser.find('//label[normalize-space()="France won"]').click()
        copy = browser.download_by(lambda: browser.submit("Record the result"), ".db")
        assert mm.rows("-c", copy, "report", "battles")[-1]["winner"] == "France"


def test_a_store_cleared_under_an_open_tab_is_filled_again_and_a_closed_one_says_so(mm):
    with open_host(mm.folder) as host, open_edition(mm.folder, host.address) as browser:
        def clear():
            browser.driver.execute_cdp_cmd("Storage.clearDataForOrigin",
                                           {"origin": host.origin, "storageTypes": "indexeddb"})
        browser.submit("Open an example")
        browser.play_turn()
        clear()
        browser.follow("This week")
        assert browser.turn == 1 and "has been put back" in browser.notice
        assert browser.filing == "This campaign is in no file yet."

        start_held_turn(browser)
        clear()
        copy = browser.download_by(lambda: browser.driver.execute_script("goOn()"), ".db")
        assert "Sent to your downloads" in browser.filing and "has been put back" in browser.notice
        browser.leave_by(browser.driver.refresh)
        assert browser.turn == 2

        clear()
        browser.leave_by(browser.driver.refresh)
        assert "no longer has that campaign" in browser.notice
        browser.open_file(copy)
        assert browser.turn == 2


def test_a_full_store_is_an_error_and_the_same_turn_works_once_there_is_room(mm, league):
    with open_host(mm.folder) as host, open_edition(mm.folder, "data:,") as browser:
        def allow(size):
            browser.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin",
                                           {"origin": host.origin, "quotaSize": size})
        allow(5 * MEGABYTE)
        browser.go(host.address)
        browser.open_file(league)
        browser.submit("Play the turn", {"Turns to play": 1000})
        assert browser.notice.startswith("Nothing was changed. This browser's store is full")
        assert browser.turn == 0 and not list(browser.downloads.iterdir())
        allow(500 * MEGABYTE)
        assert "is ok: 1000 turns" in mm("-c", browser.play_turn({"Turns to play": 1000}), "check")


def test_a_refused_store_is_an_error(mm):
    with open_edition(mm.folder) as browser:
        browser.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": """
            indexedDB.open = () => { throw new DOMException("", "SecurityError") }"""})
        browser.leave_by(browser.driver.refresh)
        browser.submit("Open an example")
        assert browser.notice.startswith("Nothing was changed. This browser would not let")
        assert "Play turn 1" not in browser.text


def test_two_tabs_never_write_over_each_other_and_the_projector_keeps_up(mm, league):
    with open_edition(mm.folder) as browser:
        driver = browser.driver
        browser.open_file(league)
        address, tabs = driver.current_url, [driver.current_window_handle]
        for page in ("", "public/"):
            driver.switch_to.new_window("window")
            browser.go(address + page)
            tabs.append(driver.current_window_handle)
        first, second, projector = tabs

        driver.switch_to.window(first)
        browser.play_turn()
        driver.switch_to.window(projector)
        browser.until(lambda: browser.turn == 1)
        driver.switch_to.window(second)
        browser.submit("Play the turn")
        assert "a turn has been played or undone" in browser.text and browser.turn == 1

        start_held_turn(browser)
        driver.switch_to.window(first)
        browser.submit("Add a battle", {"Name": "Quatre Bras", "Region": "R1"})
        driver.switch_to.window(second)
        browser.leave_by(lambda: driver.execute_script("goOn()"))
        assert browser.notice.startswith("Nothing was changed. The campaign was changed meanwhile")
        assert browser.turn == 1 and "Quatre Bras" in browser.text


def test_an_older_file_is_opened_only_beside_newer_work(mm, league):
    with open_edition(mm.folder) as browser:
        browser.open_file(league)
        latest = browser.play_turn()
        for choice, turn, kept in [("Carry on with the browser's", 1, 1),
                                   ("Open the file beside it", 0, 2)]:
            browser.shelf()
            browser.choose_file(league)
            assert "browser's is at turn 1, and the file is at turn 0" in browser.question
            browser.leave_by(lambda: browser.press(choice))
            assert browser.turn == turn and len(browser.shelf()) == kept
            browser.follow("League")

        browser.shelf()
        browser.press("Remove")
        assert "at turn 0" in browser.question
        browser.leave_by(lambda: browser.press("Remove it"))
        browser.open_file(latest)
        assert browser.turn == 1 and len(browser.shelf()) == 1


def test_a_file_that_is_damaged_newer_or_too_big_is_refused_and_nothing_is_stored(mm, league):
    whole = league.read_bytes()
    with closing(sqlite3.connect(league)) as db:
        db.execute("PRAGMA user_version = 999")
    with open(mm.folder / "huge.db", "wb") as huge:
        huge.truncate(256 * MEGABYTE + 1)
    cases = {"campaign.db": "saved by a newer Mudmarch", "huge.db": "is over 256 MB",
             mm.write("short.db", whole[:-5000]): "damaged",
             mm.write("empty.db", b""): "is not a Mudmarch campaign",
             mm.write("letter.db", "Dear umpire"): "is not a Mudmarch campaign"}
    with open_edition(mm.folder) as browser:
        for name, reason in cases.items():
            browser.open_file(mm.folder / name)
            assert name in browser.notice and reason in browser.notice

        league.write_bytes(whole)
        with closing(sqlite3.connect(league)) as db, db:
            db.execute("DELETE FROM regions WHERE name = 'R3'")
        browser.choose_file(league)
        assert "is damaged" in browser.question
        browser.leave_by(lambda: browser.press("Leave it"))
        assert not browser.driver.find_elements("css selector", ".shelf li")


def test_a_campaign_or_an_upload_past_its_limit_is_refused(mm, league):
    with closing(sqlite3.connect(league)) as db, db:
        db.execute("CREATE TABLE ballast AS SELECT zeroblob(?) AS bytes", [253 * MEGABYTE])
    with open(mm.folder / "huge.csv", "wb") as huge:
        huge.truncate(256 * MEGABYTE + 1)
    with open_edition(mm.folder) as browser:
        browser.open_file(league)
        browser.submit("Play the turn", {"Turns to play": 1000})
        assert "Nothing was changed. That would take the campaign over 256 MB" in browser.notice
        assert browser.turn == 0
        browser.follow("Real weather")
        browser.fill("Upload a weather record", {"File": mm.folder / "huge.csv"})
        field = browser.field("Upload a weather record", "File")
        assert "over the limit of 256 MB" in field.get_attribute("validationMessage")


def test_a_chosen_file_takes_every_change_until_something_else_writes_to_it(mm):
    with open_host(mm.folder) as host, open_edition(mm.folder, host.address) as browser:
        run = browser.driver.execute_script
        browser.submit("Open an example")
        run(PICK_A_FILE, "Ours.db")
        browser.press("Save to a file")
        browser.until(lambda: browser.filing == "Saved in “Ours.db”.")
        browser.submit("Play the turn")
        assert browser.filing == "Saved in “Ours.db”."
        browser.leave_by(browser.driver.refresh)
        browser.submit("Add a battle", {"Name": "Mir", "Region": "Minsk"})
        assert browser.filing == "Saved in “Ours.db”." and not browser.asks_before_closing
        assert not list(browser.downloads.iterdir())
        run(PICK_A_FILE, "Ours.db")
        mm.campaign.write_bytes(bytes(run(READ_PICKED)))
        assert "is ok: 1 turn" in mm("check") and "Mir" in mm("report", "battles")

        browser.shelf()
        browser.leave_by(lambda: browser.press("Open a saved campaign"))
        run(SCRIBBLE_ON_PICKED)
        copy = browser.play_turn()
        assert "Something else has changed it" in browser.notice
        assert bytes(run(READ_PICKED)) == b"theirs"
        assert "is ok: 2 turns" in mm("-c", copy, "check")
