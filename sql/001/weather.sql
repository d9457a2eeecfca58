-- A played day keeps its season's name, whatever becomes of the seasons table.
CREATE TABLE season_names (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT;

-- Every played day. The daily_weather view spells out the codes. The key leads with the day so
-- that a turn only appends.
CREATE TABLE weather (
    day INTEGER NOT NULL,
    region INTEGER NOT NULL,
    season INTEGER NOT NULL,
    condition INTEGER NOT NULL CHECK (condition BETWEEN 0 AND 7),
    ground INTEGER NOT NULL CHECK (ground BETWEEN 0 AND 5),
    tmax INTEGER NOT NULL, -- tenths of C
    tmin INTEGER NOT NULL CHECK (tmin <= tmax),
    precip INTEGER NOT NULL, -- tenths of mm
    wind INTEGER NOT NULL, -- tenths of km/h
    wind_from INTEGER NOT NULL,
    fog INTEGER NOT NULL,
    snow INTEGER NOT NULL, -- thousandths of cm
    frost INTEGER NOT NULL, -- thousandths of a degree-day
    water INTEGER NOT NULL, -- thousandths of mm
    source INTEGER NOT NULL,
    roll INTEGER,
    PRIMARY KEY (day, region)
) STRICT, WITHOUT ROWID;

-- What the umpire has fixed. NULL is left to the dice.
CREATE TABLE pins (
    day INTEGER NOT NULL,
    region INTEGER NOT NULL REFERENCES regions ON DELETE CASCADE,
    condition INTEGER CHECK (condition BETWEEN 0 AND 7),
    ground INTEGER CHECK (ground BETWEEN 0 AND 5),
    tmax INTEGER,
    tmin INTEGER,
    precip INTEGER,
    wind INTEGER,
    fog INTEGER,
    -- The day as it was, if it was pinned after being played. Its rules may have changed since.
    was_season INTEGER, was_condition INTEGER, was_ground INTEGER, was_tmax INTEGER,
    was_tmin INTEGER, was_precip INTEGER, was_wind INTEGER, was_wind_from INTEGER, was_fog INTEGER,
    was_snow INTEGER, was_frost INTEGER, was_water INTEGER, was_source INTEGER, was_roll INTEGER,
    PRIMARY KEY (day, region)
) STRICT, WITHOUT ROWID;
