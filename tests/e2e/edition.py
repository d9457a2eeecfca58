"""The browser edition, mudmarch.html, which scripts/browser builds."""

import shutil
from contextlib import contextmanager

import pytest

from browser import Browser, start_chromium
from conftest import ROOT

BUILT = ROOT / "build" / "browser"


class Edition(Browser):
    def go(self, address):
        self.leave_by(lambda: self.driver.get(address))

    def words_in(self, xpath):
        return " ".join(self.until(lambda: self.find(xpath)).get_attribute("textContent").split())

    @property
    def notice(self):
        return self.words_in('//*[contains(@class, "notice ")]')

    @property
    def question(self):
        return self.words_in("//dialog[not(progress)]/p")

    @property
    def filing(self):
        """What the top of the page says of the umpire's file, once it has done saving."""
        def settled():
            words = self.words_in("//aside/span")
            return words != "Saving…" and words
        return self.until(settled)

    @property
    def turn(self):
        return int(self.words_in('//*[@class="dateline"]').split()[1])

    @property
    def asks_before_closing(self):
        return not self.driver.execute_script(
            'return dispatchEvent(new Event("beforeunload", {cancelable: true}))')

    def press(self, words):
        self.find(f'//button[.="{words}"]').click()

    def choose_file(self, path):
        self.find('//*[@class="opener"]/input').send_keys(str(path))

    def open_file(self, path):
        self.leave_by(lambda: self.choose_file(path))

    def shelf(self):
        """Goes to the front page, and returns what it says of each campaign."""
        self.follow("Your campaigns")
        return [row.text for row in self.driver.find_elements("css selector", ".shelf li")]

    def saved_copy(self):
        """Of the campaign that was last changed, once any earlier download is over."""
        expected = {".db"} if "Sent to your downloads" in self.filing else set()
        self.until(lambda: expected <= {one.suffix for one in self.downloads.iterdir()} <= {".db"})
        self.shelf()
        return self.download_by(lambda: self.leave_by(lambda: self.press("Download a copy")), ".db")

    def play_turn(self, typed=None):
        """Returns the copy that comes with it."""
        copy = self.download_by(lambda: self.submit("Play the turn", typed), ".db")
        assert "Sent to your downloads" in self.filing
        return copy


def require_built():
    if not (BUILT / "mudmarch.html").exists():
        pytest.skip("scripts/browser has not been run")


@contextmanager
def open_edition(folder, address=None, start=start_chromium):
    """Unless it is at an `address`, the one file is put in the folder and opened from there."""
    require_built()
    if not address:
        shutil.copy(BUILT / "mudmarch.html", folder)
    with start(folder) as driver:
        browser = Edition(driver, folder)
        browser.go(address or (folder / "mudmarch.html").as_uri())
        yield browser
