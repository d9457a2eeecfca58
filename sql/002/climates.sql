-- A region's area is '' if none was named.
ALTER TABLE regions ADD COLUMN like_station TEXT;
ALTER TABLE regions ADD COLUMN height_m REAL;

ALTER TABLE campaign ADD COLUMN warmth_c REAL; -- NULL for what its start suggests

ALTER TABLE climates ADD COLUMN cloud_oktas REAL;
ALTER TABLE climates ADD COLUMN lasting_percent REAL;
ALTER TABLE climates ADD COLUMN spells_percent REAL;
ALTER TABLE climates ADD COLUMN dry_means TEXT;
ALTER TABLE climates ADD COLUMN wet_means TEXT;
ALTER TABLE climates ADD COLUMN dry_ranges_c TEXT;
ALTER TABLE climates ADD COLUMN wet_ranges_c TEXT;
ALTER TABLE climates ADD COLUMN range_scatters TEXT;
ALTER TABLE climates ADD COLUMN amounts_mm TEXT;
