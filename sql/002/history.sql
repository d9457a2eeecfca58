-- A lasting action, such as an import, stays when its turn is undone. An entry that continues the one
-- before it is a later turn of the same command. An empty changeset was too large to keep.
ALTER TABLE changes ADD COLUMN lasting INTEGER NOT NULL DEFAULT 0 CHECK (lasting IN (0, 1));
ALTER TABLE changes ADD COLUMN continues INTEGER NOT NULL DEFAULT 0 CHECK (continues IN (0, 1));

-- Rule tables have no keys, so a changeset cannot hold their rows. It holds each table as it was, in
-- JSON, as a row that was deleted from here. Between commands this is empty.
CREATE TABLE former_rules (
    name TEXT PRIMARY KEY,
    rows TEXT NOT NULL
) STRICT;

-- What regions.replay calls a station: its first name, which it keeps through renaming.
ALTER TABLE stations ADD COLUMN replay_key TEXT;
UPDATE stations SET replay_key = name;
CREATE UNIQUE INDEX stations_by_replay_key ON stations (replay_key);
