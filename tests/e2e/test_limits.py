"""docs/limits.md is true, and one past a limit is refused in little time and memory."""

import gzip
import math
import os
import re
import resource

import pytest
from conftest import ROOT

LIMITS = {name: math.prod(map(int, product.split("*"))) for name, product in re.findall(
    r"(MAX_\w+) = ([\d *]+),", (ROOT / "include/mudmarch/base/limits.h").read_text())}

# With room for the sanitizers, which also rule out a cap on address space.
CPU_SECONDS, MEGABYTES = 60, 1024


def test_the_manual_lists_every_limit_at_its_value():
    rows = re.findall(r"\| ([\d,]+) \| `(MAX_\w+)` \|", (ROOT / "docs/limits.md").read_text())
    assert {name: int(value.replace(",", "")) for value, name in rows} == LIMITS
    assert len(LIMITS) == (ROOT / "include/mudmarch/base/limits.h").read_text().count(" = ")


def sheet(mm, header, row, count):
    return mm.write("big.csv", header + "\n" + "".join(row(n) + "\n" for n in range(count)))


def with_regions(mm, count):
    mm("load", "regions", sheet(mm, "name", "R{}".format, count))


def too_many_routes(mm, n):
    with_regions(mm, 700)
    routes = sheet(mm, "from,to,km", lambda i: f"R{i % 350},R{350 + i // 350},9", n)
    return ["load", "routes", routes]


def too_many_region_days(mm, n):
    with_regions(mm, 199)
    return ["turn", "--days", math.ceil(n / 200)]


def too_many_pins(mm, n):
    with_regions(mm, 1999)
    return ["weather", "set", "--all", "rain", "--days", math.ceil(n / 2000)]


def packed(mm, head, piece, copies):
    """Gzip files may be joined end to end, so a huge one takes no time to make."""
    return mm.write("big.gz", gzip.compress(head) + gzip.compress(piece) * copies)


def too_many_megabytes(mm, n):
    return ["history", "import", packed(mm, b"date,tmax_c\n", (b" " * 1023 + b"\n") * 1024, n)]


def too_many_records(mm, n):
    return ["history", "import",
            packed(mm, b"date,tmax_c\n", b"1990-01-01,1\n" * 100000, math.ceil(n / 100000))]


# Each is given a number one past the limit, and returns the command that must be refused.
EXCESSES = {
    "MAX_NAME_CHARS": lambda mm, n: ["region", "add", "é" * n],
    "MAX_FIELD_BYTES":
        lambda mm, n: ["load", "regions", mm.write("a.csv", 'name\n"' + "x" * n * 99)],
    "MAX_COLUMNS": lambda mm, n: ["load", "regions", mm.write("a.csv", "name\n" + "x," * n * 99)],
    "MAX_SHEET_ROWS": lambda mm, n: ["load", "regions", sheet(mm, "name", "R{}".format, 5 * n)],
    "MAX_PROBLEMS_LISTED":
        lambda mm, n: ["load", "regions", sheet(mm, "name,lat", "R{},x".format, n)],
    "MAX_STATIONS": lambda mm, n: [
        "history", "import", sheet(mm, "date,station,tmax_c", "1990-01-01,S{},1".format, n)],
    "MAX_REGIONS": lambda mm, n: ["load", "regions", sheet(mm, "name", "R{}".format, n - 1)],
    "MAX_ROUTES": too_many_routes,
    "MAX_SIDES":
        lambda mm, n: ["load", "forces", sheet(mm, "name,side,region", "{0},{0},Ligny".format, n)],
    "MAX_FORCES":
        lambda mm, n: ["load", "forces", sheet(mm, "name,side,region", "F{},Red,Ligny".format, n)],
    "MAX_DIE_FACES": lambda mm, n: [
        "rules", "load", mm.write("charts.csv", f"chart,low,high,condition\nodd,1,{n},rain\n")],
    "MAX_ROUNDS": lambda mm, n: ["roll", "grid", "--rounds", n],
    "MAX_TURNS_AT_ONCE": lambda mm, n: ["turn", "-n", n],
    "MAX_TURN_DAYS": lambda mm, n: ["turn", "--days", n],
    "MAX_REGION_DAYS_AT_ONCE": too_many_region_days,
    "MAX_PINS_AT_ONCE": too_many_pins,
    "MAX_FORECAST_DAYS": lambda mm, n: ["forecast", "Ligny", "--days", n],
    "MAX_FORECAST_RUNS": lambda mm, n: ["forecast", "Ligny", "--runs", n],
    "MAX_FORECAST_STEPS":
        lambda mm, n: ["forecast", "Ligny", "--days", 100, "--runs", math.ceil(n / 100)],
    "MAX_ROLLED_ROUNDS":
        lambda mm, n: ["roll", "grid", "--rounds", 1000, "--count", math.ceil(n / 1000)],
}

# To reach these is to read gigabytes, so they run only on request, and on a release build.
if os.environ.get("MUDMARCH_HUGE"):
    EXCESSES |= {"MAX_FILE_MEGABYTES": too_many_megabytes, "MAX_RECORD_ROWS": too_many_records}


@pytest.mark.parametrize("name", EXCESSES)
def test_past_the_limit(mm, name):
    mm("init", "--start", "1815-06-15", "--seed", 1)
    mm("region", "add", "Ligny")
    words = EXCESSES[name](mm, LIMITS[name] + 1)
    before = mm.campaign.read_bytes()
    with mm.start(*words, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))) as process:
        errors = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) == 1, errors[:999]
    assert usage.ru_maxrss < MEGABYTES * 1024
    assert mm.campaign.read_bytes() == before
    if name == "MAX_PROBLEMS_LISTED":
        assert errors.count("big.csv line") == LIMITS[name] and "1001 things" in errors
    else:
        assert str(LIMITS[name]) in errors.replace(",", ""), errors[:999]
