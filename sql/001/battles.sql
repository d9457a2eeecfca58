CREATE TABLE sides (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    alliance TEXT
) STRICT;

CREATE TABLE battles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE, -- to find it in any letter case
    dice_key INTEGER NOT NULL,
    region INTEGER NOT NULL REFERENCES regions,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    chosen_condition INTEGER CHECK (chosen_condition BETWEEN 0 AND 7),
    chosen_ground INTEGER CHECK (chosen_ground BETWEEN 0 AND 5),
    chosen_result TEXT,
    outcome TEXT NOT NULL CHECK (outcome IN ('open', 'win', 'draw', 'refused')),
    winner INTEGER REFERENCES sides CHECK ((winner IS NOT NULL) = (outcome = 'win')),
    result_day INTEGER CHECK ((result_day IS NULL) = (outcome = 'open')),
    contact INTEGER NOT NULL CHECK (contact IN (0, 1))
) STRICT;
CREATE INDEX battles_by_day ON battles (day);
CREATE INDEX battles_by_result_day ON battles (result_day, contact);

CREATE TABLE battle_sides (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    side INTEGER NOT NULL REFERENCES sides,
    won INTEGER NOT NULL CHECK (won IN (0, 1)), -- as the winner, or its ally at the time
    PRIMARY KEY (battle, side)
) STRICT, WITHOUT ROWID;
