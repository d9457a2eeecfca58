-- Mudmarch's own tables and indexes as it last laid them out, to tell if another tool alters one.
CREATE TABLE layout (
    name TEXT PRIMARY KEY,
    sql TEXT NOT NULL
) STRICT;
