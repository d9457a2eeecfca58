-- For people with their own SQL tools. Mudmarch itself never reads through a view.

-- Each played day, with its date in the campaign's calendar. The arithmetic is that of core/date.c.
CREATE VIEW dates AS
WITH RECURSIVE
    days(day, turn, last_day) AS (
        SELECT first_day, turn, last_day FROM turns
        UNION ALL SELECT day + 1, turn, last_day FROM days WHERE day < last_day),
    in_century AS (
        SELECT day, turn, iif(calendar = 'julian', 0, (4 * day + 128179) / 146097) AS c,
               day + iif(calendar = 'julian', 32082, 32044) AS n FROM days, campaign),
    in_year AS (
        SELECT day, turn, 100 * c + (4 * (n - 146097 * c / 4) + 3) / 1461 - 4800 AS y,
               (4 * (n - 146097 * c / 4) + 3) % 1461 / 4 * 5 + 2 AS e FROM in_century),
    parts AS (
        SELECT day, turn, y + e / 1530 AS y, (e / 153 + 2) % 12 + 1 AS m, e % 153 / 5 + 1 AS d
        FROM in_year)
SELECT day, turn, printf('%04d-%02d-%02d%s', iif(y < 1, 1 - y, y), m, d, iif(y < 1, ' BC', '')) AS date
FROM parts;

CREATE VIEW daily_weather AS
SELECT date, turn, regions.name AS region, season_names.name AS season,
       '["clear","hot","showers","rain","deluge","flurries","snow","blizzard"]' ->> condition
           AS condition,
       '["dry","mud","deep-mud","frozen","snow","deep-snow"]' ->> ground AS ground,
       tmax / 10.0 AS tmax_c, tmin / 10.0 AS tmin_c, precip / 10.0 AS precip_mm,
       snow / 100 / 10.0 AS snow_cm, wind / 10.0 AS wind_kmh,
       '["N","NE","E","SE","S","SW","W","NW"]' ->> wind_from AS wind_from, fog,
       '["front","change","set","record","mixed"]' ->> source AS source, roll, day
FROM dates JOIN weather USING (day)
JOIN regions ON regions.id = weather.region
JOIN season_names ON season_names.id = weather.season;
