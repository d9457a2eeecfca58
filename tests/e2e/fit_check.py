"""Compares fitted climates with their records, using none of the program's own sums."""

import calendar
from collections import Counter
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

import pytest
from conftest import ROOT

RECORDS = ROOT.parent / "shared" / "records"
real_records = pytest.mark.skipif(not RECORDS.is_dir(), reason="needs the real records")

FILES = {"Aachen": "dwd/aachen*", "Prague": "long-records/prague*"}
OPTIONS = {"Prague": "--map year=rok --map month=měsíc --map day=den --map tmax=TMA "
                     "--map tmin=TMI --map precip=SRA --units metric"}


class Day(NamedTuple):
    month: int
    condition: str
    wet: bool
    mean: float
    on_snow: bool


def condition_of(high, mean, precip):
    if precip < 1:
        return "hot" if high >= 30 else "clear"
    if mean <= 1:
        return "flurries" if precip < 5 else "snow" if precip < 20 else "blizzard"
    return "showers" if precip < 5 else "rain" if precip < 25 else "deluge"


def days_in(rows):
    """The days with both temperatures and precipitation. Snow not measured is worked out."""
    snow = 0
    for row in rows:
        if not (row["tmax_c"] and row["tmin_c"] and row["precip_mm"]):
            continue
        high, precip = float(row["tmax_c"]), float(row["precip_mm"])
        mean = round((high + float(row["tmin_c"])) / 2, 2)
        snow = max(0, snow + (precip if mean <= 1 else 0) - 3 * max(0, mean))
        snow = float(row["snow_cm"] or snow)
        yield Day(int(row["date"][5:7]), condition_of(high, mean, precip), precip >= 1, mean,
                  snow >= 2.5)


def without_patchy_months(rows):
    """A month that lacks over a third of its precipitation mostly lacks its dry days."""
    amounts = Counter(row["date"][:7] for row in rows if row["precip_mm"])
    whole = {month for month, count in amounts.items()
             if 3 * count >= 2 * calendar.monthrange(*map(int, month.split("-")))[1]}
    return [row for row in rows if row["date"][:7] in whole]


class Figures:
    def __init__(self, rows):
        days = list(days_in(rows))
        years = len(days) / 365.25
        months = [[day for day in days if day.month == month] for month in range(1, 13)]
        spells = [(wet, len(list(run))) for wet, run in groupby(day.wet for day in days)]
        self.conditions = Counter({name: count / years for name, count
                                   in Counter(day.condition for day in days).items()})
        self.wet_shares = [fmean(day.wet for day in month) for month in months]
        self.means = [fmean(day.mean for day in month) for month in months]
        self.spells = [fmean(n for wet, n in spells if wet == kind) for kind in (True, False)]
        self.snow_cover = sum(day.on_snow for day in days) / years


class Misses(NamedTuple):
    """The worst miss of each kind, as a share of what is allowed."""
    conditions: float
    wet_share: float
    mean: float
    spells: float
    snow_cover: float


def misses(real, rolled):
    return Misses(
        max(abs(rolled.conditions[name] - real.conditions[name])
            / max(1, real.conditions[name] / 10) for name in real.conditions | rolled.conditions),
        max(abs(a - b) for a, b in zip(real.wet_shares, rolled.wet_shares)) / 0.04,
        max(abs(a - b) for a, b in zip(real.means, rolled.means)) / 0.7,
        max(abs(b / a - 1) for a, b in zip(real.spells, rolled.spells)) / 0.1,
        abs(rolled.snow_cover - real.snow_cover) / max(3, real.snow_cover / 5))


def import_station(mm, records, station):
    files = sorted(records.glob(FILES.get(station, f"ghcn-dly/{station.lower()}*")))
    mm("history", "import", *files, "--station", station, *OPTIONS.get(station, "").split())


def fit_and_play(mm, station, first_year, centuries=1):
    """The figures of 30 years of a station, and of each century played on its climate."""
    window = ("--from", f"{first_year}-01-01", "--to", f"{first_year + 29}-12-31")
    mm("history", "fit", station, "--as", "fitted", *window)
    for century in range(centuries):
        mm("region", "add", f"{station} {first_year} {century}", "--climate", "fitted")
    mm("turn", "--days", 36524)
    played = [mm.rows("report", "weather", "--region", f"{station} {first_year} {century}")
              for century in range(centuries)]
    observed = mm.rows("report", "observations", "--station", station, *window)
    return Figures(without_patchy_months(observed)), [Figures(rows) for rows in played]
