-- The regions in which a side saw others' forces, on each day before today. Days that were played in
-- format 1 are in `sightings`, which has a row for each force.
CREATE TABLE watched (
    day INTEGER NOT NULL,
    side INTEGER NOT NULL,
    region INTEGER NOT NULL,
    PRIMARY KEY (day, side, region)
) STRICT, WITHOUT ROWID;

-- A force's last day with a side that it left, which its new side must not read. The columns are
-- those of moves.
CREATE TABLE partings (
    day INTEGER NOT NULL,
    force INTEGER NOT NULL REFERENCES forces ON DELETE CASCADE,
    side INTEGER NOT NULL REFERENCES sides,
    region INTEGER NOT NULL REFERENCES regions,
    toward INTEGER REFERENCES regions,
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
    goal INTEGER REFERENCES regions ON DELETE SET NULL,
    note TEXT,
    PRIMARY KEY (day, side, force)
) STRICT, WITHOUT ROWID;

-- Format 1 kept a removed battle's forces barred, and a removed side's former names.
UPDATE moves SET approach = NULL
WHERE day = (SELECT max(last_day) FROM turns) AND battle NOT IN (SELECT id FROM battles);
DELETE FROM former_names WHERE kind = 'side' AND id NOT IN (SELECT id FROM sides);
