CREATE TABLE servers (
    server BIGINT PRIMARY KEY,
    settings TEXT,
    removed_at BIGINT
);

-- A row lasts only until the rounds that were open at that time have closed.
CREATE TABLE erasures (
    player BIGINT PRIMARY KEY,
    erased_at BIGINT NOT NULL
);

-- Running totals of the ranked results, so that a leaderboard reads ten rows and not a million.
CREATE TABLE standings (
    home BIGINT NOT NULL,
    game TEXT NOT NULL,
    period TEXT NOT NULL,
    -- The period's first day, counted from 1970-01-01.
    first_day BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (home, game, period, first_day, player)
);

CREATE INDEX standings_by_score ON standings (home, game, period, first_day, score, player);
CREATE INDEX standings_by_player ON standings (player);
CREATE INDEX sessions_by_home ON sessions (home);

-- Holds all that a profile reads.
CREATE INDEX results_by_player ON results
    (player, home, game, word, won, ranked, ended_at, points, words, word_points, misses, par);

-- The two databases share no date function, so a month's first day is worked out from the days
-- since 2000-03-01: leap years then repeat every 1,461 days, and month lengths every 153.
WITH dated AS (
    SELECT *, ended_at / 86400000 AS day FROM results WHERE ranked = 1
), in_years AS (
    SELECT *, (4 * (day - 11017) + 3) % 1461 / 4 AS day_of_year FROM dated
), periods (period) AS (
    VALUES ('week'), ('month'), ('all')
), entries AS (
    SELECT *, CASE period
        WHEN 'week' THEN day - (day + 3) % 7
        WHEN 'month' THEN day - (5 * day_of_year + 2) % 153 / 5
        ELSE 0
    END AS first_day
    FROM in_years CROSS JOIN periods
    WHERE points > 0 OR (game = 'hangman' AND won = 1)
)
INSERT INTO standings (home, game, period, first_day, player, name, score)
SELECT home, game, period, first_day, player, MAX(name),
       CASE game WHEN 'boggle' THEN SUM(points) ELSE COUNT(DISTINCT word) END
FROM entries
GROUP BY home, game, period, first_day, player;
