"""A command that is killed, interrupted, starved of disk or raced leaves the old or new campaign.

tests/app/test_disk_faults.c fails each single write. These use real processes and signals.
"""

import datetime
import os
import random
import resource
import shutil
import signal
import sqlite3
import time
from contextlib import closing

import pytest
from desk import open_desk

JOBS = {
    "turn": ["turn", "--days", 1500],
    "undo": ["undo", "--force"],
    "load": ["load", "regions", "../more.csv"],
    "import": ["history", "import", "../record.csv", "--station", "Uccle"],
}


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        tables = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        return {name: db.execute(f"SELECT * FROM {name}").fetchall() for name, in tables}


def regions_file(prefix, count):
    return "name\n" + "".join(f"{prefix}{n}\n" for n in range(count))


class Trial:
    """A job, the campaign before and after it, and a folder in which to try it again and again."""

    def __init__(self, mm, words):
        mm("init", "--start", "1900-01-01", "--seed", 1)
        mm("load", "regions", mm.write("regions.csv", regions_file("R", 30)))
        mm("turn", "--days", 400)
        mm("region", "add", "Typed since")
        mm.write("more.csv", regions_file("S", 2000))
        days = (datetime.date(1800, 1, 1) + datetime.timedelta(n) for n in range(40000))
        mm.write("record.csv", "date,tmax_c\n" + "".join(f"{day},{day.day}\n" for day in days))
        self.start, self.words, self.mm = mm.campaign, words, mm.another("trial")

        self.reset()
        began = time.monotonic()
        self.mm(*words)
        self.seconds = time.monotonic() - began
        self.old, self.new = contents(self.start), contents(self.mm.campaign)
        assert self.old != self.new

    def reset(self):
        for path in self.mm.folder.iterdir():
            path.unlink()
        shutil.copy(self.start, self.mm.campaign)

    def signalled(self, number, seed):
        self.reset()
        with self.mm.start(*self.words) as process:
            time.sleep(random.Random(seed).uniform(0, self.seconds))
            process.send_signal(number)
            output, errors = process.communicate()
        assert process.returncode in (0, -number), errors
        return output, errors

    def litter(self):
        return [name for name in os.listdir(self.mm.folder) if not name.endswith((".db", ".bak"))]


@pytest.fixture(params=JOBS)
def trial(mm, request):
    return Trial(mm, JOBS[request.param])


@pytest.fixture
def campaign(mm):
    mm("init", "--start", "1900-01-01", "--seed", 1)
    mm("load", "regions", mm.write("regions.csv", regions_file("R", 100)))
    (mm.folder / "regions.csv").unlink()
    return mm


# More, for a longer trial by hand.
MOMENTS = range(int(os.environ.get("MUDMARCH_MOMENTS", 6)))


def test_killed_at_any_moment(trial):
    for seed in MOMENTS:
        trial.signalled(signal.SIGKILL, seed)
        trial.mm("region", "list")
        assert contents(trial.mm.campaign) in (trial.old, trial.new)


def test_interrupted_at_any_moment(trial):
    for seed in MOMENTS:
        number = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)[seed % 3]
        output, errors = trial.signalled(number, seed)
        assert trial.litter() == []
        allowed = [trial.new] if output else [trial.old] if errors else [trial.old, trial.new]
        assert contents(trial.mm.campaign) in allowed


def test_a_disk_with_too_little_room(trial):
    before, after = trial.start.stat().st_size, trial.mm.campaign.stat().st_size
    caps = [before, (before + after) // 2, after - 1] if after > before else [before - 1]
    for cap in [0, 20000, *caps]:
        trial.reset()
        result = trial.mm.run(*trial.words, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (cap, cap)))
        assert result.returncode == 1 and "free space" in result.stderr
        assert trial.litter() == [] or "Keep" in result.stderr and cap < before
        assert contents(trial.mm.campaign) == trial.old


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_stopped_when_the_file_is_half_written(campaign, number):
    before = campaign.campaign.read_bytes()
    with campaign.start("turn", "--days", 400000) as process:
        wait_for(lambda: campaign.campaign.stat().st_size > len(before))
        process.send_signal(number)
        errors = process.communicate()[1]
    assert process.returncode == -number
    if number == signal.SIGKILL:
        campaign("status")
    else:
        assert "as it was" in errors
    assert os.listdir(campaign.folder) == ["campaign.db"]
    assert campaign.campaign.read_bytes() == before


def test_an_interrupted_report_leaves_no_draft(campaign):
    campaign("turn", "--days", 4000)
    with campaign.start("report", "weather", "-o", "weather.csv") as process:
        wait_for(lambda: len(os.listdir(campaign.folder)) > 1)
        process.send_signal(signal.SIGINT)
    assert set(os.listdir(campaign.folder)) <= {"campaign.db", "weather.csv"}
    report = campaign.folder / "weather.csv"
    assert not report.exists() or report.read_text().count("\n") == 1 + 100 * 4001


@pytest.mark.parametrize("words", ["forecast Ligny --days 50 --runs 1000000",
                                   "roll skirmish --count 1000000 --rounds 20 -c none.db"])
def test_a_long_reckoning_stops_when_interrupted(mm, words):
    mm("init", "--start", "1815-06-01")
    mm("region", "add", "Ligny")
    with mm.start(*words.split(), "-o", "odds.txt") as process:
        wait_for(lambda: len(os.listdir(mm.folder)) > 1)
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        process.communicate()
    assert process.returncode == -signal.SIGINT
    assert os.listdir(mm.folder) == ["campaign.db"]


def test_rival_turns_are_each_played_once(campaign):
    alone = campaign.another("alone")
    campaign("backup", alone.campaign)
    rivals = [campaign.start(command) for command in ["turn", "turn", "check"] * 4]
    replies = [rival.communicate() for rival in rivals]
    assert [rival.returncode for rival in rivals] == [0] * 12, replies
    played = sorted(output.split(":")[0] for output, _ in replies if output.startswith("Turn"))
    assert played == [f"Turn {n}" for n in range(1, 9)]
    alone("turn", "-n", 8)
    assert campaign("report", "weather") == alone("report", "weather")


def test_turns_beside_the_desk_are_each_played_once(campaign):
    played = 0
    with open_desk(campaign) as desk:
        for seed in MOMENTS:
            page = desk.get()
            rival = campaign.start("turn")
            time.sleep(random.Random(seed).uniform(0, 0.05))
            answer = desk.send(page, "turn")
            rival.communicate()
            assert rival.returncode == 0 and answer.status in (303, 422)  # 422: the page was stale
            played += 1 + (answer.status == 303)
    assert f"is ok: {played} turns" in campaign("check")


def test_of_rivals_for_one_name_only_one_starts_a_campaign(mm):
    rivals = [mm.start("init", "--start", "1900-01-01", "--name", f"Rival {n}") for n in range(6)]
    for rival in rivals:
        rival.communicate()
    winners = [n for n, rival in enumerate(rivals) if rival.returncode == 0]
    assert len(winners) == 1 and f"Rival {winners[0]}" in mm("status")
    assert os.listdir(mm.folder) == ["campaign.db"]


def test_a_command_waits_for_another_program(campaign):
    with closing(sqlite3.connect(campaign.campaign, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        patient, impatient = campaign.start("turn"), campaign.start("turn")
        time.sleep(0.5)
        impatient.send_signal(signal.SIGINT)
        impatient.communicate()
        assert (patient.poll(), impatient.returncode) == (None, -signal.SIGINT)
    assert patient.communicate()[0].startswith("Turn 1:")


def test_a_backup_is_the_campaign_and_replaces_only_when_told_to(campaign):
    campaign("backup", "copy.db")
    campaign("turn")
    assert "--replace" in campaign.refused("backup", "copy.db")
    assert "itself" in campaign.refused("backup", "./campaign.db", "--replace")
    campaign("backup", "copy.db", "--replace")
    assert contents(campaign.folder / "copy.db") == contents(campaign.campaign)


def test_a_journal_is_never_played_into_another_file_or_thrown_away(campaign):
    campaign.write("old.db-journal", "left by a crash")
    assert "old.db-journal" in campaign.refused("backup", "old.db")
    assert "old.db-journal" in campaign.refused("init", "-c", "old.db", "--start", "1900-01-01")
    assert sorted(os.listdir(campaign.folder)) == ["campaign.db", "old.db-journal"]
