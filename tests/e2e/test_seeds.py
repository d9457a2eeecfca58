"""The catalogue of seeds: the same seed gives the same weather in every release.

A change that is meant to alter it is a change for users too. Rewrite the catalogue by running this
test with MUDMARCH_REWRITE=1, and say so in the changelog.
"""

import os
from pathlib import Path

CATALOGUE = Path(__file__).with_name("seeds.txt")
REGIONS = """name,area,climate,terrain,charts,lat,lon
Smolensk,europe,cold,,,54.78,32.05
Cannae,med-europe,,,,41.30,16.13
Delhi,india,,,,,
Tobruk,north-africa,,desert,,32.08,23.96
Ulundi,south-africa,,,area,,
Potsdam,,,,,52.38,13.06
"""
CAMPAIGNS = [
    "--seed 0 --start 1812-11-20",
    "--seed 1 --start 1815-03-25 --die d6",
    "--seed 1066 --start 1066-07-28 --no-extremes",
    "--seed 18446744073709551615 --start 1944-02-22 --units imperial",
]


def test_seeds_give_their_catalogued_weather(mm):
    entries = []
    for number, options in enumerate(CAMPAIGNS):
        umpire = mm.another(str(number))
        umpire("init", *options.split())
        umpire("load", "regions", umpire.write("regions.csv", REGIONS))
        umpire("turn", "--days", 9)
        entries.append(f"# init {options}\n" + umpire("report", "weather"))
    if os.environ.get("MUDMARCH_REWRITE"):
        CATALOGUE.write_text("\n".join(entries))
    assert "\n".join(entries) == CATALOGUE.read_text()
