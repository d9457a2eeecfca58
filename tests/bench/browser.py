"""The browser edition against `serve`, in one Chromium, from a click to the next page's frame."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import inputs
from timing import PROGRAM, ms, mudmarch, once, row, table

TESTS = Path(__file__).resolve().parents[1]
RUNS = 15
PAGES = ["Map", "Calendar", "Campaign", "Regions", "Forces", "Battles", "Standings", "Dispatches",
         "Reports", "Real weather", "Settings", "This week"]

# `serve` brings a new document, and the edition a new body. Either ends at the frame that follows.
STOPWATCH = """
    const now = () => performance.timeOrigin + performance.now();
    const stop = () => requestAnimationFrame(() => setTimeout(() => sessionStorage.ended = now()));
    self.timeClick = target => {
        sessionStorage.clear();
        setTimeout(() => { sessionStorage.began = now(); target.click() }, 30);
    };
    addEventListener("DOMContentLoaded", () => {
        stop();
        new MutationObserver(stop).observe(document.documentElement, {childList: true});
    })"""


def measure():
    """Selenium is Debian's, and so needs Debian's Python. The tests' `browser` is another file."""
    subprocess.run(["/usr/bin/python3", "-B", __file__], check=True,
                   env={**os.environ, "MUDMARCH": shutil.which(PROGRAM)})


def new_window(browser, address):
    browser.driver.switch_to.new_window("window")
    browser.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": STOPWATCH})
    browser.go(address)
    return browser.driver.current_window_handle


def click(browser, window, xpath):
    browser.driver.switch_to.window(window)
    browser.driver.execute_script("timeClick(arguments[0])", browser.find(xpath))
    time.sleep(0.3)  # to ask sooner would slow it
    return browser.until(lambda: browser.driver.execute_script(
        "return (sessionStorage.ended - sessionStorage.began) / 1000 || null"))


def compare(job, browser, windows, xpath):
    """The windows take turns, so both meet the same noise."""
    rounds = [[click(browser, window, xpath) for window in windows] for _ in range(RUNS)]
    base, ours = map(statistics.median, zip(*rounds))
    row(job, ms(base), ms(ours), f"{ours / base:.2f}")


def club(path, years):
    mudmarch(path, "init", "--start", "1800-01-01", "--seed", years)
    mudmarch(path, "load", "regions", inputs.regions(16))
    mudmarch(path, "load", "routes", inputs.routes(16))
    mudmarch(path, "load", "forces", inputs.forces(8, 16))
    mudmarch(path, "turn", "-n", 52 * years + 1)
    mudmarch(path, "battle", "add", "Fixture", "--region", "R1", "--date", "1899-01-01")
    return Path(path).resolve()


def opened(browser, address, campaign):
    window = new_window(browser, address)
    browser.open_file(campaign)
    return window


def largest(browser, page):
    """Once each, and near the limits."""
    def report(job, file, act):
        took = once(act)
        row(job, f"{Path(file).stat().st_size / 2 ** 20:.0f}", f"{took:.1f}")
    table("Near the limits", "Job", "MB", "Seconds")
    big = Path(inputs.campaign("big.db", 1000, 15)).resolve()
    new_window(browser, page)
    report("Open and check 1,000 regions, 15 years in", big, lambda: browser.open_file(big))
    report("Reload it", big, lambda: browser.leave_by(browser.driver.refresh))
    report("Play its turn, and download a copy", big, browser.play_turn)
    inputs.observations("record.csv", 160, 31250)
    record = Path("record.csv").resolve()
    browser.shelf()
    browser.submit("Open an example")
    browser.follow("Real weather")
    report("Upload five million days of records", record,
           lambda: browser.submit("Upload a weather record", {"File": record}))
    assert browser.find('//*[@role="status"][contains(@class, "reply")]')


def main():
    sys.path[:0] = [str(TESTS / "e2e"), str(TESTS / "browser")]
    from conftest import Umpire
    from desk import open_desk
    from edition import BUILT, open_edition
    from host import PICK_A_FILE, open_host

    folder, turn = Path.cwd(), '//form[@aria-label="Play the turn"]//button'
    new, old = club("new.db", 0), club("old.db", 10)
    shutil.copy(club("year.db", 1), "campaign.db")
    with open_desk(Umpire(folder)) as desk, open_host(folder) as host, \
            open_edition(folder) as browser:
        page = (folder / "mudmarch.html").as_uri()
        table("The browser edition", "What", "Figure")
        row("mudmarch.html, MB", f"{(BUILT / 'mudmarch.html').stat().st_size / 1e6:.2f}")
        row("Opening it, ms", ms(statistics.median(once(lambda: browser.go(page))
                                                   for _ in range(RUNS))))

        table("A club's clicks", "Click", "serve, ms", "mudmarch.html, ms", "Ratio")
        windows = [new_window(browser, desk.printed), opened(browser, page, folder / "year.db")]
        compare("Play the turn", browser, windows, turn)
        for name in PAGES:
            compare(name, browser, windows, f'//nav/a[.="{name}"]')

        table("Saving", "A turn, and", "New, ms", "Ten years in, ms", "Ratio")
        compare("a download", browser, [opened(browser, page, file) for file in (new, old)], turn)
        windows = []
        for file in (new, old):
            windows.append(opened(browser, host.address, file))
            browser.driver.execute_script(PICK_A_FILE, file.name)
            browser.press("Save to a file")
            browser.until(lambda: browser.filing.startswith("Saved in"))
        compare("a write to the chosen file", browser, windows, turn)
        largest(browser, page)


if __name__ == "__main__":
    main()
