"""What the tests of importing share."""

import io
import zipfile

COLUMNS = ["tmax_c", "tmin_c", "tmean_c", "precip_mm", "snow_cm", "wind_kmh", "fog", "cloud"]


def stored(mm, *options):
    """The campaign's records, as {(station, date): {"tmax": 1.5, ...}} without the unknown."""
    return {(row["station"], row["date"]):
            {column.split("_")[0]: float(row[column]) for column in COLUMNS if row[column]}
            for row in mm.rows("report", "observations", *options)}


def imported(mm, text, *options, name="Leuthen.csv"):
    mm("history", "import", mm.write(name, text), *options)
    return stored(mm)


def refusal(mm, text, *options, name="Leuthen.csv", **expected):
    return mm.refused("history", "import", mm.write(name, text), *options, **expected)


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()
