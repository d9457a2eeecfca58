-- Distances are in metres.

CREATE TABLE routes (
    one_end INTEGER NOT NULL REFERENCES regions ON DELETE CASCADE,
    other_end INTEGER NOT NULL REFERENCES regions ON DELETE CASCADE CHECK (other_end > one_end),
    length INTEGER NOT NULL CHECK (length > 0),
    surface TEXT NOT NULL CHECK (surface IN ('road', 'off-road')),
    ford INTEGER NOT NULL CHECK (ford IN (0, 1)),
    PRIMARY KEY (one_end, other_end)
) STRICT, WITHOUT ROWID;

CREATE TABLE forces (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    dice_key INTEGER NOT NULL UNIQUE,
    kind TEXT NOT NULL CHECK (kind IN ('foot', 'mounted', 'wheeled')),
    pace INTEGER NOT NULL CHECK (pace > 0),
    last_day INTEGER -- the day that it left the map
) STRICT;

-- Every side that a force has been on, which keeps that side from being removed.
CREATE TABLE enlistments (
    force INTEGER NOT NULL REFERENCES forces ON DELETE CASCADE,
    side INTEGER NOT NULL REFERENCES sides,
    first_day INTEGER NOT NULL,
    PRIMARY KEY (force, side)
) STRICT, WITHOUT ROWID;

-- What a force, side, region or battle was called until it was renamed, for past dispatches.
CREATE TABLE former_names (
    kind TEXT NOT NULL CHECK (kind IN ('force', 'side', 'region', 'battle')),
    id INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (kind, id, last_day)
) STRICT, WITHOUT ROWID;

-- Each force at the end of each day; today's row is how it stands. core/force.h explains the columns.
-- It has no foreign keys, since each would make a removal read every day that was ever played.
CREATE TABLE moves (
    day INTEGER NOT NULL,
    force INTEGER NOT NULL,
    side INTEGER NOT NULL,
    region INTEGER NOT NULL,
    toward INTEGER,
    along INTEGER NOT NULL,
    length INTEGER NOT NULL,
    strength INTEGER,
    fatigue INTEGER NOT NULL,
    battle INTEGER,
    approach INTEGER,
    marched INTEGER NOT NULL,
    events INTEGER NOT NULL,
    condition INTEGER,
    ground INTEGER,
    goal INTEGER,
    note TEXT,
    PRIMARY KEY (day, force)
) STRICT, WITHOUT ROWID;

-- Who saw whom on each day before today. Today's can still change, so they are worked out afresh.
CREATE TABLE sightings (
    day INTEGER NOT NULL,
    side INTEGER NOT NULL,
    force INTEGER NOT NULL,
    PRIMARY KEY (day, side, force)
) STRICT, WITHOUT ROWID;

CREATE TABLE orders (
    force INTEGER NOT NULL REFERENCES forces ON DELETE CASCADE,
    from_day INTEGER NOT NULL,
    way TEXT NOT NULL, -- the ids of the regions on the way to its next stop
    attacks INTEGER NOT NULL,
    cancelled_by INTEGER, -- a battle's retreat; kept until the next turn, in case that is corrected
    PRIMARY KEY (force, from_day)
) STRICT, WITHOUT ROWID;

-- An order with no stops is a hold.
CREATE TABLE order_stops (
    force INTEGER NOT NULL,
    from_day INTEGER NOT NULL,
    step INTEGER NOT NULL,
    region INTEGER NOT NULL REFERENCES regions,
    PRIMARY KEY (force, from_day, step),
    FOREIGN KEY (force, from_day) REFERENCES orders ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Each force as it came to a battle, and what the result did to it.
CREATE TABLE combatants (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    force INTEGER NOT NULL REFERENCES forces ON DELETE CASCADE,
    side INTEGER NOT NULL REFERENCES sides,
    region INTEGER NOT NULL REFERENCES regions,
    toward INTEGER REFERENCES regions,
    along INTEGER NOT NULL,
    length INTEGER NOT NULL,
    strength INTEGER,
    fatigue INTEGER NOT NULL,
    approach INTEGER REFERENCES regions,
    losses INTEGER NOT NULL CHECK (losses >= 0),
    retreat INTEGER REFERENCES regions,
    kind TEXT NOT NULL,
    PRIMARY KEY (battle, force)
) STRICT, WITHOUT ROWID;

-- The campaign's own copy of the movement rules.
CREATE TABLE movement (
    sky_or_ground TEXT NOT NULL,
    kind TEXT,
    road_percent INTEGER NOT NULL,
    off_road_percent INTEGER NOT NULL,
    road_breakdown_faces INTEGER,
    off_road_breakdown_faces INTEGER,
    tiring_faces INTEGER,
    fords_closed TEXT,
    short_sight TEXT
) STRICT;

CREATE TABLE march_figures (
    rule TEXT NOT NULL,
    amount INTEGER NOT NULL,
    meaning TEXT
) STRICT;
