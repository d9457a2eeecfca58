"""The command line itself, whatever the command."""

import os
import pty
import re
import shlex
import signal
import subprocess

import pytest
from conftest import ENVIRONMENT, PROGRAM


@pytest.fixture
def campaign(mm):
    mm("init", "--start", "1815-06-15", "--seed", 1)
    mm("region", "add", "Ligny")
    return mm


def turns_played(mm, *options):
    return int(mm.rows("report", "weather", *options)[-1]["turn"])


def on_terminal(mm, *words, **environment):
    master, slave = pty.openpty()
    with subprocess.Popen([PROGRAM, *words], cwd=mm.folder, stdout=slave, stderr=slave,
                          env={**ENVIRONMENT, "TERM": "xterm", **environment}) as process:
        os.close(slave)
        shown = b""
        try:
            while chunk := os.read(master, 65536):
                shown += chunk
        except OSError:  # how a terminal ends
            pass
    os.close(master)
    assert process.returncode == 0, shown
    return shown.decode()


def in_shell(mm, line):
    return subprocess.run(f"{shlex.quote(PROGRAM)} {line}", shell=True, cwd=mm.folder,
                          env=ENVIRONMENT, capture_output=True, text=True)


def test_every_command_has_help_with_an_example_that_it_understands(mm):
    names = mm.command_names()
    assert {"init", "turn", "region add", "report weather"} <= set(names)
    for name in names:
        text = mm(*name.split(), "--help")
        assert text.startswith(f"Usage: mudmarch {name}") and "(null)" not in text
        example = shlex.split(re.search(r"Example:\s+mudmarch (.*)", text)[1])
        assert example[:len(name.split())] == name.split()
        # Parsing stops at the first mistake, so it reaches --version only if there is none.
        assert mm(*example, "--version").startswith("mudmarch 1.")
    assert not list(mm.folder.iterdir())


def test_ways_to_ask_for_help(mm):
    text = mm("region", "add", "--help")
    assert mm("help", "region", "add") == mm("region", "add", "-h") == text
    assert mm("region", "add", "--lat", "north", "--help") == text
    assert "region add" in mm("region", "--help")
    assert mm.refused(status=2) == mm("--help")


@pytest.mark.parametrize("line, advice", [
    ("trun", '"turn"'),
    ("region ad Wavre", "region add"),
    ("region add", "NAME"),
    ("region add Wavre --climat cold", "--climate"),
    ("region add Wavre --LAT 3", "small letters"),
    ("region add Quatre Bras", "quotes"),
    ("region add Wavre --lat 1 --lat 2", "twice"),
    ("campaign set --extremes --no-extremes", "twice"),
    ("turn -n", "--turns has no value"),
    ("turn -x", "no option"),
    ("turn -c ''", "--campaign has no value"),
    ("report weather -o --from", "--output has no value"),
    ("undo --force=no", "takes no value"),
    ("undo -hx", "takes no value"),
])
def test_a_usage_error_exits_2_with_advice(campaign, line, advice):
    assert advice in campaign.refused(*shlex.split(line), status=2)
    assert os.listdir(campaign.folder) == ["campaign.db"]


def test_a_failure_exits_1_and_prints_only_to_standard_error(campaign):
    result = campaign.run("region", "show", "Lingy")
    assert (result.returncode, result.stdout) == (1, "")
    assert "Ligny" in result.stderr


def test_the_campaign_may_be_named_anywhere(campaign):
    campaign("backup", "file:b.db")
    for line in ["-c file:b.db turn", "turn -c file:b.db", "turn --campaign=file:b.db",
                 "-cfile:b.db turn -n1"]:
        campaign(*line.split())
    campaign("region", "-c", "file:b.db", "add", "Wavre")
    named = {**ENVIRONMENT, "MUDMARCH_CAMPAIGN": "file:b.db"}
    campaign.run("turn", env=named, check=True)
    campaign.run("turn", "-c", "campaign.db", env=named, check=True)
    assert (turns_played(campaign, "-c", "file:b.db"), turns_played(campaign)) == (5, 1)


def test_a_mistyped_campaign_is_never_created_or_passed_over_in_silence(mm):
    assert "no campaign at typo.db" in mm.refused("-c", "typo.db", "turn")
    assert "no campaign at typo.db" in mm.run("-c", "typo.db", "rules", "show").stderr
    assert mm.run("rules", "show").stderr == ""
    assert not list(mm.folder.iterdir())


def test_negative_numbers_and_names_with_dashes(campaign):
    campaign("region", "add", "--lat", "-33.9", "-1 Corps", "--lon=-.5")
    campaign("region", "add", "--", "--help")
    regions = {row["name"].lstrip("'"): row for row in campaign.rows("report", "regions")}
    assert (regions["-1 Corps"]["lat"], regions["-1 Corps"]["lon"]) == ("-33.9", "-0.5")
    assert "--help" in regions


def test_any_language_in_the_c_locale(mm):
    plain = {"env": {**ENVIRONMENT, "LC_ALL": "C"}, "check": True}
    mm.run("init", "-c", "Россия.db", "--start", "1812-06-24", "--name", "Отечество", **plain)
    mm.run("region", "add", "Łódź 東", "-c", "Россия.db", **plain)
    status = mm.run("status", "-c", "Россия.db", **plain).stdout
    assert "Отечество" in status and "Łódź 東" in status


def test_control_codes_are_never_echoed(campaign):
    for words in [["\x1b[2J"], ["turn", "--\x1b[2J"], ["-c", "\x1b[2J", "turn"]]:
        assert "\x1b" not in campaign.run(*words).stderr


def test_colour_is_for_a_terminal_that_wants_it(campaign):
    assert "\x1b[" in on_terminal(campaign, "turn")
    assert "\x1b[" in on_terminal(campaign, "turn", NO_COLOR="")
    assert "\x1b" not in on_terminal(campaign, "turn", NO_COLOR="1")
    assert "\x1b" not in on_terminal(campaign, "turn", TERM="dumb")
    assert "\x1b" not in campaign("turn")


def test_progress_is_for_a_terminal_and_a_long_job(campaign):
    campaign.write("many.csv", "name\n" + "".join(f"R{n}\n" for n in range(100)))
    campaign("load", "regions", "many.csv")
    for days in (2000, 10000, 50000):  # until it is long, on however quick a machine
        if "\rPlaying" in on_terminal(campaign, "turn", "--days", str(days)):
            break
    else:
        pytest.fail("no progress bar")
    assert campaign.run("turn", "--days", days).stderr == ""


@pytest.mark.parametrize("redirection", ["> /dev/full", ">&-"])
def test_output_that_cannot_be_written_is_a_failure_that_says_what_was_saved(campaign, redirection):
    for line in ["--help", "--version", "status", "report weather", "turn"]:
        result = in_shell(campaign, f"{line} {redirection}")
        assert result.returncode == 1 and "could not be written" in result.stderr
        assert ("do not repeat" in result.stderr) == (line == "turn")
    assert turns_played(campaign) == 1
    campaign("check")


def test_a_reader_that_leaves_early_ends_the_command_quietly(campaign):
    campaign("turn", "--days", 5000)
    with campaign.start("report", "weather") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", -signal.SIGPIPE)


def test_an_output_file_is_replaced_only_by_a_whole_one(campaign):
    out = campaign.folder / campaign.write("out", "old")
    campaign.write("out-journal", "the umpire's own")
    out.chmod(0o600)
    campaign.refused("report", "weather", "--region", "Nowhere", "-o", "out")
    assert out.read_text() == "old"
    assert campaign("report", "weather", "-o", "out") == ""
    assert out.read_text() == campaign("report", "weather", "-o", "-")
    assert out.stat().st_mode & 0o777 == 0o600
    assert sorted(os.listdir(campaign.folder)) == ["campaign.db", "out", "out-journal"]
    assert "full" in campaign.refused("report", "weather", "-o", "/dev/full")


@pytest.mark.parametrize("line, name, written_as", [
    ("status", "today.HTML", "html"),
    ("status", "today.md", "markdown"),
    ("status", "today.csv", "text"),
    ("forecast Ligny", "odds.csv", "csv"),
])
def test_an_output_files_name_gives_its_format(campaign, line, name, written_as):
    for options, expected in [([], written_as), (["--format", "text"], "text")]:
        campaign(*line.split(), "-o", name, *options)
        assert (campaign.folder / name).read_text() == campaign(*line.split(), "--format", expected)


def test_output_never_replaces_a_campaign(campaign):
    (campaign.folder / "link.csv").symlink_to("campaign.db")
    campaign("backup", "copy.db")
    for name in ["campaign.db", "link.csv", "copy.db"]:
        assert "never written over" in campaign.refused("report", "weather", "-o", name)
