-- The campaign's own copy of the weather rules, column for column as `rules export` writes them.

CREATE TABLE charts (
    chart TEXT NOT NULL,
    low INTEGER NOT NULL,
    high INTEGER,
    condition TEXT NOT NULL
) STRICT;

CREATE TABLE matrices (
    matrix TEXT NOT NULL,
    yesterday TEXT NOT NULL,
    ground TEXT,
    low INTEGER NOT NULL,
    high INTEGER,
    today TEXT NOT NULL
) STRICT;

CREATE TABLE seasons (
    season TEXT NOT NULL,
    chart TEXT NOT NULL,
    front_faces INTEGER NOT NULL,
    fog_percent REAL,
    matrix TEXT
) STRICT;

CREATE TABLE climates (
    climate TEXT NOT NULL,
    month INTEGER NOT NULL,
    season TEXT NOT NULL,
    mean_c REAL NOT NULL,
    range_c REAL NOT NULL,
    spread_c REAL NOT NULL,
    shift_c REAL,
    persistence REAL,
    amount_percent REAL,
    wind_kmh REAL,
    melt_cm_per_c REAL,
    own_hemisphere TEXT
) STRICT;

CREATE TABLE areas (
    area TEXT NOT NULL,
    chart TEXT NOT NULL,
    climate TEXT NOT NULL,
    southern TEXT
) STRICT;

CREATE TABLE grounds (
    ground TEXT NOT NULL,
    snow_cm REAL NOT NULL,
    frost REAL NOT NULL,
    water_mm REAL NOT NULL
) STRICT;

CREATE TABLE figures (
    figure TEXT NOT NULL,
    value REAL NOT NULL,
    meaning TEXT
) STRICT;
