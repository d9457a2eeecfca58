-- Days are Julian Day Numbers throughout.

CREATE TABLE campaign (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    seed INTEGER NOT NULL,
    calendar TEXT NOT NULL CHECK (calendar IN ('julian', 'gregorian')),
    units TEXT NOT NULL CHECK (units IN ('metric', 'imperial')),
    die TEXT NOT NULL CHECK (die IN ('d10', 'd6')),
    extremes INTEGER NOT NULL CHECK (extremes IN (0, 1)),
    turn_days INTEGER NOT NULL CHECK (turn_days > 0)
) STRICT;

-- Turn 0 is the campaign's first day. The last turn's last day is today.
CREATE TABLE turns (
    turn INTEGER PRIMARY KEY CHECK (turn >= 0),
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL UNIQUE CHECK (last_day >= first_day)
) STRICT;

-- What each turn and each command changed, as SQLite changesets for undo to reverse.
CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    turn INTEGER NOT NULL,
    typed TEXT, -- the command, or NULL for the turn itself
    changeset BLOB NOT NULL,
    checksum TEXT NOT NULL CHECK (length(checksum) = 32)
) STRICT;
CREATE INDEX changes_by_turn ON changes (turn);

CREATE TABLE regions (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    dice_key INTEGER NOT NULL UNIQUE,
    area TEXT NOT NULL,
    climate TEXT, -- NULL for the area's
    terrain TEXT NOT NULL CHECK (terrain IN ('plain', 'desert', 'glacier', 'volcanic')),
    charts TEXT NOT NULL CHECK (charts IN ('both', 'area', 'season')),
    lat REAL CHECK (lat BETWEEN -90 AND 90),
    lon REAL CHECK (lon BETWEEN -180 AND 180),
    replay TEXT,
    replay_year INTEGER,
    first_day INTEGER NOT NULL
) STRICT;
