"""What the desk turns away, tried on a desk of the test's own."""

import re
import signal
import socket
import threading
from pathlib import Path

import pytest

from desk import BOUNDARY, PATIENCE, open_desk

REGIONS = b"name\nRiga\n"


@pytest.fixture
def desk(mm):
    mm("init", "--start", "1812-06-24", "--seed", 1)
    mm("region", "add", "Vilna")
    with open_desk(mm) as opened:
        yield opened


def turns_played(mm):
    return int(mm.rows("report", "weather")[-1]["turn"])


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_closes_cleanly_and_makes_no_campaign_by_itself(mm, stop):
    with open_desk(mm, stop) as desk:
        assert desk.get().status == 200
    assert not mm.campaign.exists()


def test_a_port_in_use_is_named(mm, desk):
    assert f"port {desk.port} is in use" in mm.refused("serve", "--port", desk.port)


def test_a_file_that_is_no_campaign_is_refused_at_once(mm):
    mm.write("campaign.db", "a shopping list")
    assert "not a Mudmarch campaign" in mm.refused("serve", "--port", 0)


@pytest.mark.skipif(not Path("/proc/net/tcp").exists(), reason="asks Linux what is listening")
def test_it_listens_on_loopback_alone(desk):
    rows = [line.split() for table in Path("/proc/net").glob("tcp*")
            for line in table.read_text().splitlines()[1:]]
    listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{desk.port:04X}")]
    assert listening == [f"{socket.htonl(socket.INADDR_LOOPBACK):08X}:{desk.port:04X}"]


def test_a_foreign_host_sees_nothing(desk):
    assert desk.call("GET", "/", headers={"Host": f"LocalHost:{desk.port}"}).status == 200
    for host in (f"club.example:{desk.port}", f"127.0.0.1:{desk.port}.club.example", "127.0.0.1",
                 f"localhost.example:{desk.port}", ""):
        answer = desk.call("GET", "/", headers={"Host": host})
        assert answer.status == 403 and b"Vilna" not in answer.body


def test_a_foreign_origin_changes_nothing_even_with_the_token(mm, desk):
    page = desk.get()
    for origin in ("http://club.example", "null", "http://127.0.0.1",
                   f"https://127.0.0.1:{desk.port}"):
        assert desk.send(page, "turn", headers={"Origin": origin}).status == 403
    assert turns_played(mm) == 0


def test_every_change_needs_the_token(mm, desk):
    before = mm.campaign.read_bytes()
    tried = set()
    for page in desk.crawl("/"):
        for task, form in page.forms.items():
            if form.method == "post" and task not in tried:
                tried.add(task)
                for token in (None, "", form["_token"][:-1]):
                    assert desk.send(page, task, {"_token": token}).status == 403
    assert {"turn", "region remove", "load regions", "campaign set"} <= tried
    assert mm.campaign.read_bytes() == before


def test_a_link_changes_nothing(mm, desk):
    page = desk.get()
    page.forms["turn"].method = "get"
    assert desk.send(page, "turn").status == 200
    assert desk.call("PUT", "/").status == 405
    assert turns_played(mm) == 0


def test_a_page_from_before_a_restart_changes_nothing(mm, desk):
    with open_desk(mm) as restarted:
        answer = restarted.send(desk.get(), "turn")
    assert answer.status == 403 and "restarted" in answer.text
    assert turns_played(mm) == 0


def test_only_the_desks_own_tasks_can_be_run(mm, desk):
    page = desk.get()
    for command in ("serve", "publish", "rules export", "backup"):
        answer = desk.send(page, "turn", {"_task": command, "dir": "out", "file": "out"})
        assert answer.status == 400
    assert not (mm.folder / "out").exists()


def test_no_form_names_a_path(mm, desk):
    mm.write("private.csv", REGIONS)
    assert "cannot name a file" in desk.refused("/regions.html", "load regions",
                                                {"file": "private.csv"}).text
    assert desk.get("/settings.html?_task=backup&file=out").status == 422
    assert desk.get("/desk.html?_task=report+weather&output=out").status == 422
    assert not (mm.folder / "out").exists() and "Riga" not in mm("region", "list")


def test_an_uploads_name_cannot_choose_its_folder(mm, desk):
    answer = desk.refused("/regions.html", "load regions",
                          {"file": ("../../planted.csv", b"name,lat\nRiga,91\n")})
    assert "planted.csv line 2" in answer.text
    assert not list(mm.folder.rglob("planted.csv"))


def test_no_file_is_served_by_path(mm, desk):
    mm.write("notes.html", "private")
    for path in ("/campaign.db", "/notes.html", "/public/../campaign.db", "/%2e%2e/notes.html",
                 f"/{mm.campaign}", "/public/%2e%2e%2fcampaign.db", "/a%0d%0aX:%20y", "/%ff",
                 "/side-1/", "/" + "a" * 500):
        assert desk.get(path).status == 404, path


def test_an_oversized_upload_is_refused_before_it_is_read(desk):
    answer = desk.call("POST", "/", b"", {"Content-Length": str((256 << 20) + 1)})
    assert answer.status == 413 and b"256 MB" in answer.body
    assert desk.call("POST", "/", None, {"Transfer-Encoding": "chunked"}).status == 411


def test_a_broken_body_is_refused(desk):
    for kind, body in (("text/plain", "_task=turn"), ("multipart/form-data", "_task=turn"),
                       (f"multipart/form-data; boundary={BOUNDARY}", f"--{BOUNDARY}\r\n\r\nturn")):
        assert desk.call("POST", "/", body, {"Content-Type": kind}).status == 400


def test_an_abandoned_upload_holds_nothing_up_and_leaves_nothing_behind(desk):
    with socket.create_connection(("127.0.0.1", desk.port), PATIENCE) as connection:
        connection.sendall(
            f"POST / HTTP/1.1\r\nHost: 127.0.0.1:{desk.port}\r\nContent-Length: 9000000\r\n"
            f"Cookie: {desk.cookie}\r\n"
            f"Content-Type: multipart/form-data; boundary={BOUNDARY}\r\n\r\n--{BOUNDARY}\r\n"
            'Content-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n'.encode()
            + REGIONS * 20000)
        for _ in range(1000):
            assert desk.get().status == 200
            if list(desk.temporary.iterdir()):
                break
        assert list(desk.temporary.glob("*/a.csv"))


def test_every_answer_has_the_policy_and_no_page_needs_more(desk):
    for page in [*desk.crawl("/"), desk.get("/missing.html"), desk.call("PUT", "/")]:
        policy = page.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and page.headers["X-Content-Type-Options"] == "nosniff"
        for tag, attributes in page.tags:
            assert tag != "style" and (tag != "script" or "src" in attributes)
            assert not [name for name in attributes if re.match("style$|on", name)]


def test_a_double_click_plays_one_turn_and_shows_it(mm, desk):
    page, answers = desk.get(), []
    clicks = [threading.Thread(target=lambda: answers.append(desk.send(page, "turn")))
              for _ in range(4)]
    for click in clicks:
        click.start()
    for click in clicks:
        click.join()
    assert [answer.status for answer in answers] == [303] * 4
    for answer in answers:
        assert "Turn 1: 1812-06-25 to 1812-07-01" in desk.get(answer.headers["Location"]).text
    assert turns_played(mm) == 1


def test_a_stale_tab_neither_plays_nor_undoes(mm, desk):
    mm("turn")
    stale = desk.get()
    mm("turn")
    for task in ("turn", "undo"):
        answer = desk.send(stale, task)
        assert answer.status == 422 and "a turn has been played or undone" in answer.text
        assert desk.send(desk.get(), task, {"_standing": None}).status == 422
    assert turns_played(mm) == 2
    assert desk.send(answer, "turn").status == 303
    assert turns_played(mm) == 3


def test_the_command_line_works_beside_it(mm, desk):
    page = desk.get()
    mm("region", "add", "Riga")
    assert desk.send(page, "turn").status == 303
    assert "Riga" in desk.get().text and turns_played(mm) == 1
