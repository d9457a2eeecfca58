"""Mudmarch beside the best tool that could do the same job."""

import os
import shutil

import inputs
from timing import (PROGRAM, ms, mudmarch, peak_megabytes, remove, restore, row, run,
                    side_by_side, table)

DUCKDB_TABLE = """CREATE TABLE observations (station TEXT, date DATE, tmax_c DECIMAL(5, 1),
    tmin_c DECIMAL(5, 1), precip_mm DECIMAL(5, 1), snow_cm DECIMAL(6, 1), wind_kmh DECIMAL(5, 1),
    fog TINYINT, PRIMARY KEY (station, date))"""


def compare(job, peer, ours, theirs, runs=5):
    """Each of `ours` and `theirs` is (words, prepare)."""
    our_time, their_time = side_by_side([ours, theirs], runs)
    row(job, peer, ms(our_time), ms(their_time), f"{their_time / our_time:.1f}",
        f"{peak_megabytes(*ours):.0f}", f"{peak_megabytes(*theirs):.0f}")


def playing_days():
    inputs.campaign("unplayed.db", 1000, 0)
    play = [PROGRAM, "-c", "played.db", "turn", "-n", 104], restore("unplayed.db", "played.db")
    play[1]()
    run(*play[0])
    mudmarch("played.db", "report", "weather", "-o", "days.csv")
    compare("Play and store 1,000 regions for two years", "`sqlite3` `.import`", play,
            (["sqlite3", "shell.db", ".import --csv days.csv weather"], remove("shell.db")))


def records(duckdb, label, stations, by_date=False, runs=5):
    inputs.observations("record.csv", stations, 25_000, by_date)
    compare(f"Import {label}", "DuckDB `COPY`",
            ([PROGRAM, "-c", "record.db", "history", "import", "record.csv"],
             restore("empty.db", "record.db")),
            ([duckdb, "duck.db", f"{DUCKDB_TABLE}; COPY observations FROM 'record.csv' (HEADER)"],
             remove("duck.db")), runs)
    if not by_date:
        export = "COPY (FROM observations ORDER BY station, date) TO 'out.csv' (HEADER)"
        compare(f"Export {label}", "DuckDB `COPY`",
                ([PROGRAM, "-c", "record.db", "report", "observations", "-o", "out.csv"],
                 remove("out.csv")),
                ([duckdb, "duck.db", export], remove("out.csv")), runs)


def measure():
    table("Beside other tools", "Job", "Peer", "Mudmarch ms", "Peer ms", "Times as fast",
          "Mudmarch MB", "Peer MB")
    playing_days()
    duckdb = os.environ.get("DUCKDB") or shutil.which("duckdb")
    if not duckdb:
        print("\nImport and export were not timed: put duckdb on PATH, or name it in $DUCKDB.")
        return
    mudmarch("empty.db", "init", "--start", "1900-01-01")
    records(duckdb, "a million rows", 40)
    records(duckdb, "a million rows in date order", 40, by_date=True)
    records(duckdb, "ten million rows", 400, runs=3)
    records(duckdb, "ten million rows in date order", 400, by_date=True, runs=3)
