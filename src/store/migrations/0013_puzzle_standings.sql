-- An attempt's own score, which goes on changing after its entries have been fixed.
ALTER TABLE attempts ADD COLUMN score BIGINT;
ALTER TABLE attempts ADD COLUMN out_of BIGINT;

-- Whether a guess has counted, and whether this is the language that the player opened first that day.
ALTER TABLE entries ADD COLUMN played BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN is_first BIGINT NOT NULL DEFAULT 0;
-- The midnight of the entry's home, after which it no longer changes; 0 while that has to be worked out.
ALTER TABLE entries ADD COLUMN fixed_at BIGINT NOT NULL DEFAULT 0;
-- What it added to the standings; NULL until its day has been added.
ALTER TABLE entries ADD COLUMN points BIGINT;

UPDATE attempts SET score = best.score, out_of = best.out_of
FROM (SELECT player, game, day, language, MAX(score) AS score, MAX(out_of) AS out_of
      FROM entries WHERE score IS NOT NULL GROUP BY player, game, day, language) AS best
WHERE attempts.player = best.player AND attempts.game = best.game AND attempts.day = best.day
      AND attempts.language = best.language;

UPDATE entries SET played = ordered.played * (1 - cleared), is_first = CASE ordered.place WHEN 1 THEN 1 ELSE 0 END
FROM (SELECT player, game, day, language, home, attempts.played,
             ROW_NUMBER() OVER (PARTITION BY player, game, day, home ORDER BY opened_at, language) AS place
      FROM entries JOIN attempts USING (player, game, day, language)) AS ordered
WHERE entries.player = ordered.player AND entries.game = ordered.game AND entries.day = ordered.day
      AND entries.language = ordered.language AND entries.home = ordered.home;

CREATE INDEX entries_due ON entries (fixed_at, home) WHERE points IS NULL;
CREATE INDEX entries_not_added ON entries (home, fixed_at, day, game) WHERE points IS NULL;
CREATE INDEX entries_that_count ON entries (home, game, day, language, score, player, name, points)
    WHERE played = 1 AND is_first = 1;

-- The days in a row on which somebody in the server played a daily puzzle, and the last of them.
ALTER TABLE servers ADD COLUMN streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN streak_day BIGINT NOT NULL DEFAULT 0;

-- Within a run of days, a day plus its place from the end is always the same.
UPDATE servers SET streak = runs.days, streak_day = runs.last_day
FROM (SELECT home, COUNT(*) AS days, MAX(day) AS last_day
      FROM (SELECT home, day, ROW_NUMBER() OVER latest + day - 1 AS run, MAX(day) OVER latest AS newest
            FROM (SELECT DISTINCT home, day FROM entries WHERE played = 1) AS played_days
            WINDOW latest AS (PARTITION BY home ORDER BY day DESC)) AS numbered
      WHERE run = newest GROUP BY home) AS runs
WHERE server = runs.home;

-- Who has been given a crown, since Discord does not list a role's members to the bot.
CREATE TABLE crowns (
    home BIGINT NOT NULL,
    player BIGINT NOT NULL,
    role BIGINT NOT NULL,
    PRIMARY KEY (home, player, role)
);

-- A player's latest try at a closed puzzle of each game.
CREATE TABLE practice (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    day BIGINT NOT NULL,
    language TEXT NOT NULL,
    revision BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    state TEXT NOT NULL,
    format BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);

-- The best places of each leaderboard at the end of a season.
CREATE TABLE final_standings (
    home BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    place BIGINT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (home, ended_at, game, player)
);

CREATE INDEX final_standings_by_player ON final_standings (player);

-- Last month's standings, which earlier schemas did not keep. A month's first day is worked out from
-- the days since 2000-03-01, as in the second migration.
WITH recent AS (
    SELECT results.*, COALESCE(season_began, 0) AS season, COALESCE(ranked_points, results.points) AS earned,
           COALESCE(ranked_day, ended_at / 86400000) AS day
    FROM results JOIN careers USING (player, home, game) LEFT JOIN servers ON server = results.home
    WHERE ranked = 1 AND ended_at > cleared_until AND ended_at >= COALESCE(season_began, 0)
          AND ended_at > (SELECT MAX(ended_at) FROM results) - 64 * CAST(86400000 AS BIGINT)
), dated AS (
    SELECT *, day - (5 * ((4 * (day - 11017) + 3) % 1461 / 4) + 2) % 153 / 5 AS first_day FROM recent
    WHERE earned > 0 OR (won = 1 AND words = 0 AND word <> '')
)
INSERT INTO standings (home, season, game, period, first_day, player, name, score)
SELECT home, season, game, 'month', first_day, player, MAX(name),
       CASE WHEN SUM(earned) > 0 THEN SUM(earned) ELSE COUNT(DISTINCT word) END
FROM dated WHERE TRUE
GROUP BY home, season, game, first_day, player
ON CONFLICT DO NOTHING;
