-- The campaign's own copy of the games' rules, column for column as `rules export` writes them.

CREATE TABLE games (
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    set_up TEXT NOT NULL,
    each_round TEXT,
    interval INTEGER,
    round_word TEXT,
    distances TEXT,
    unit TEXT,
    token TEXT,
    shed INTEGER,
    about TEXT,
    credit TEXT
) STRICT;

CREATE TABLE game_results (
    game TEXT NOT NULL,
    result TEXT NOT NULL,
    topic TEXT,
    title TEXT,
    amount INTEGER,
    lasts TEXT,
    becomes TEXT
) STRICT;

CREATE TABLE game_rolls (
    game TEXT NOT NULL,
    "table" TEXT NOT NULL,
    "when" TEXT,
    dice TEXT,
    low INTEGER,
    high INTEGER,
    result TEXT,
    "then" TEXT
) STRICT;

CREATE TABLE game_effects (
    game TEXT NOT NULL,
    "when" TEXT,
    topic TEXT NOT NULL,
    text TEXT NOT NULL,
    kind TEXT,
    percent REAL,
    change REAL,
    most REAL,
    per_token INTEGER
) STRICT;

CREATE TABLE game_inherits (
    game TEXT NOT NULL,
    "when" TEXT,
    results TEXT NOT NULL
) STRICT;

-- A game's rows as they stood when a battle inherited. Battles share one until the rules change.
CREATE TABLE game_editions (
    id INTEGER PRIMARY KEY,
    packed_rows TEXT NOT NULL
) STRICT;

-- What each battle took from the world. From season on, the columns are those of weather.
CREATE TABLE battle_weather (
    battle INTEGER PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    asked TEXT NOT NULL, -- the battle's place, day, game and choices at the time
    edition INTEGER NOT NULL REFERENCES game_editions,
    results TEXT NOT NULL, -- that it opens with, the weather's first
    wind_class INTEGER NOT NULL,
    terrain INTEGER NOT NULL,
    calendar_season INTEGER NOT NULL,
    lat REAL,
    lon REAL,
    season INTEGER NOT NULL,
    condition INTEGER NOT NULL CHECK (condition BETWEEN 0 AND 7),
    ground INTEGER NOT NULL CHECK (ground BETWEEN 0 AND 5),
    tmax INTEGER NOT NULL,
    tmin INTEGER NOT NULL CHECK (tmin <= tmax),
    precip INTEGER NOT NULL,
    wind INTEGER NOT NULL,
    wind_from INTEGER NOT NULL,
    fog INTEGER NOT NULL,
    snow INTEGER NOT NULL,
    frost INTEGER NOT NULL,
    water INTEGER NOT NULL,
    source INTEGER NOT NULL,
    roll INTEGER
) STRICT;

CREATE TABLE battle_setups (
    battle INTEGER PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    interval INTEGER CHECK (interval > 0), -- NULL for the game's own
    board_columns INTEGER NOT NULL,
    board_rows INTEGER NOT NULL
) STRICT;

CREATE TABLE battle_rounds (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    round INTEGER NOT NULL CHECK (round > 0),
    interval INTEGER NOT NULL CHECK (interval > 0),
    dice TEXT NOT NULL, -- each throw's total
    players_dice INTEGER NOT NULL, -- how many of those the players threw
    weather TEXT NOT NULL,
    PRIMARY KEY (battle, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE battle_tokens (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    folded_unit TEXT NOT NULL,
    round INTEGER NOT NULL,
    unit TEXT NOT NULL,
    gained INTEGER NOT NULL, -- in that round, less any taken off by hand
    PRIMARY KEY (battle, folded_unit, round)
) STRICT, WITHOUT ROWID;
