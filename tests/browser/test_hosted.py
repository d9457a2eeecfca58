"""A copy on a static host: installing it, using it offline, and its next release."""

from edition import open_edition
from host import open_host


def wait_until_kept(browser):
    browser.driver.execute_script("return navigator.serviceWorker.ready.then(() => true)")


def test_it_installs_works_offline_and_keeps_campaigns_through_a_new_release(mm):
    with open_host(mm.folder) as host, open_edition(mm.folder, host.address) as browser:
        driver = browser.driver
        wait_until_kept(browser)
        assert driver.execute_cdp_cmd("Page.getInstallabilityErrors", {}) == {
            "installabilityErrors": []}

        host.online = False
        driver.execute_cdp_cmd("Network.clearBrowserCache", {})
        browser.leave_by(driver.refresh)
        browser.submit("Open an example")
        browser.play_turn()
        browser.leave_by(driver.refresh)
        assert browser.turn == 1

        page, worker = (host.folder / "club" / name
                        for name in ("mudmarch.html", "mudmarch-offline.js"))
        page.write_text(page.read_text().replace('<html lang="en">', '<html lang="en" id="next">'))
        worker.write_text(worker.read_text().replace('RELEASE = "', 'RELEASE = "next'))
        host.online = True

        def is_next_release():
            driver.execute_script("return navigator.serviceWorker.ready.then(r => r.update())"
                                  ".then(() => true)")
            browser.leave_by(driver.refresh)
            return browser.find("/html").get_attribute("id") == "next"
        browser.until(is_next_release)
        browser.until(lambda: len(driver.execute_script("return caches.keys()")) == 1)
        assert "is ok: 2 turns" in mm("-c", browser.play_turn(), "check")
