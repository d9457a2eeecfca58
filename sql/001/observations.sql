-- Where real weather was measured. Regions that replay one name it in regions.replay.
CREATE TABLE stations (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    code TEXT COLLATE NOCASE UNIQUE, -- its agency's, by which later files find it
    lat REAL,
    lon REAL
) STRICT;

-- NULL was not measured. Dates are Gregorian, so date(day) spells them.
CREATE TABLE observations (
    station INTEGER NOT NULL,
    day INTEGER NOT NULL,
    tmax INTEGER, -- tenths of C
    tmin INTEGER,
    precip INTEGER, -- tenths of mm
    snow INTEGER, -- tenths of cm on the ground
    wind INTEGER, -- tenths of km/h
    fog INTEGER,
    tmean INTEGER,
    PRIMARY KEY (station, day)
) STRICT, WITHOUT ROWID;
