"""The file asks the network for nothing, and could not if it tried."""

import json
from functools import partial

from browser import start_chromium
from edition import open_edition
from host import open_host


def requests_made(browser):
    events = (json.loads(line["message"])["message"]
              for line in browser.driver.get_log("performance"))
    return [event["params"]["request"]["url"] for event in events
            if event["method"] == "Network.requestWillBeSent"]


def test_an_evening_makes_no_request(mm):
    with open_edition(mm.folder, start=partial(start_chromium, log="performance")) as browser:
        page = browser.driver.current_url.split("?")[0]
        browser.submit("Open an example")
        browser.play_turn()
        browser.submit("Add a battle", {"Name": "Mir", "Region": "Minsk"})
        browser.submit("Print the briefing")
        for link in ("Back to the desk", "Map", "Calendar", "Reports", "Your campaigns"):
            browser.follow(link)
        made = requests_made(browser)
    since_opening = made[made.index(page) + 1:]
    assert [url for url in since_opening if not url.startswith(("blob:", "data:"))] == []


def test_the_policy_stops_any_request(mm):
    with open_host(mm.folder) as host, open_edition(mm.folder) as browser:
        assert browser.driver.execute_script("""
            const image = Object.assign(new Image(), {src: arguments[0]});
            return Promise.allSettled([fetch(arguments[0], {mode: "no-cors"}), image.decode()])
                .then(tries => tries.map(one => one.status))
            """, f"{host.origin}/club/mudmarch-192.png") == ["rejected", "rejected"]
        assert host.asked == []
