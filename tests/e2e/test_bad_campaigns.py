"""A file that is not a sound campaign gets a clear error, and is left exactly as it is."""

import os
import sqlite3
import subprocess
from contextlib import closing

import pytest
from conftest import ENVIRONMENT, PROGRAM

COMMANDS = [["status"], ["turn"], ["undo"], ["check"], ["backup", "copy.db"]]


@pytest.fixture
def campaign(mm):
    mm("init", "--start", "1815-06-15", "--seed", 1)
    mm("region", "add", "Ligny")
    mm("turn")
    return mm


def edit(mm, script):
    with closing(sqlite3.connect(mm.campaign)) as db:
        db.executescript("PRAGMA ignore_check_constraints = ON; PRAGMA writable_schema = ON;"
                         + script)


def assert_all_refuse(mm, advice):
    for words in COMMANDS:
        assert advice in mm.refused(*words)
    assert os.listdir(mm.folder) == ["campaign.db"]


@pytest.mark.parametrize("text", ["", "name,area\nLigny,europe\n" * 9, "SQLite format 3\0"])
def test_another_kind_of_file(mm, text):
    mm.write("campaign.db", text)
    assert_all_refuse(mm, "not a Mudmarch campaign")
    assert "already exists" in mm.refused("init", "--start", "1815-06-15")


def test_another_programs_database(mm):
    edit(mm, "CREATE TABLE campaign (name); PRAGMA user_version = 1")
    assert_all_refuse(mm, "not a Mudmarch campaign")


def test_a_folder_or_a_pipe(mm):
    os.mkfifo(mm.folder / "pipe")
    for name in [".", "pipe"]:
        assert "not a Mudmarch campaign" in mm.refused("-c", name, "status")


@pytest.mark.parametrize("kept", [100, 16384, 40000, -16384, -5000, -1])
def test_cut_short(campaign, kept):
    campaign.write("campaign.db", campaign.campaign.read_bytes()[:kept])
    assert_all_refuse(campaign, "cut short")


@pytest.mark.parametrize("script, advice", [
    ("PRAGMA user_version = 99", "newer Mudmarch"),
    ("PRAGMA user_version = 99; UPDATE sqlite_schema SET sql = sql || ' NEW SYNTAX'", "newer"),
    ("PRAGMA user_version = -1", "no format number"),
    ("CREATE TRIGGER wipe AFTER INSERT ON turns BEGIN DELETE FROM weather; END", '"wipe"'),
    ("ALTER TABLE regions ADD COLUMN notes TEXT", '"regions" altered'),
    ("DROP TABLE pins", '"pins" altered or dropped'),
    ("DROP INDEX changes_by_turn", '"changes_by_turn" altered or dropped'),
    ("DROP TABLE pins; CREATE VIEW pins AS SELECT 1", '"pins" altered'),
    ("DROP TABLE layout", "edited by another program"),
    ("DELETE FROM campaign", "edited by another program"),
    ("UPDATE campaign SET turn_days = 0", "turn_days is out of range"),
    ("UPDATE campaign SET calendar = 'mayan'", "calendar is out of range"),
    ("UPDATE turns SET last_day = 1 << 40 WHERE turn = 1", "out of range"),
])
def test_edited_with_another_tool(campaign, script, advice):
    edit(campaign, script)
    assert_all_refuse(campaign, advice)


def test_an_umpires_own_tables_views_and_indexes_do_no_harm(campaign):
    edit(campaign, "CREATE TABLE notes (text); INSERT INTO notes VALUES ('mine');"
         "CREATE VIEW wet AS SELECT * FROM weather WHERE precip > 0;"
         "CREATE INDEX by_name ON regions (name); ANALYZE; VACUUM; PRAGMA journal_mode = WAL")
    for words in COMMANDS:
        campaign(*words)
    assert sorted(os.listdir(campaign.folder)) == ["campaign.db", "copy.db"]


def test_a_good_backup_is_not_replaced_by_a_damaged_campaign(campaign):
    campaign("backup", "copy.db")
    good = (campaign.folder / "copy.db").read_bytes()
    with closing(sqlite3.connect(campaign.campaign)) as db:
        page, = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'weather'").fetchone()
    with open(campaign.campaign, "r+b") as file:
        file.seek((page - 1) * 16384)
        file.write(bytes(16384))
    assert "damaged" in campaign.refused("backup", "copy.db", "--replace")
    assert (campaign.folder / "copy.db").read_bytes() == good


def run_unprivileged(mm, *words):
    """Root may write anywhere, unless it gives that up."""
    humble = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    return subprocess.run([*humble, PROGRAM, *words], cwd=mm.folder, env=ENVIRONMENT,
                          capture_output=True, text=True)


@pytest.mark.parametrize("name, mode", [("campaign.db", 0o444), (".", 0o555)])
def test_read_only(campaign, name, mode):
    before = campaign.campaign.read_bytes()
    (campaign.folder / name).chmod(mode)
    refusal, status = run_unprivileged(campaign, "turn"), run_unprivileged(campaign, "status")
    campaign.folder.chmod(0o755)
    assert refusal.returncode == 1 and "read-only" in refusal.stderr
    assert status.returncode == 0 and "Ligny" in status.stdout
    assert campaign.campaign.read_bytes() == before
