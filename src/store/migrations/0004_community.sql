-- A `day` is a date, counted from 1970-01-01.

-- Written by whoever opens it first, and never changed.
CREATE TABLE puzzles (
    game TEXT NOT NULL,
    day BIGINT NOT NULL,
    language TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (game, day, language)
);

CREATE TABLE attempts (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    day BIGINT NOT NULL,
    language TEXT NOT NULL,
    revision BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    -- Whether a guess has counted, which a streak needs.
    played BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (player, game, day, language)
);

CREATE INDEX attempts_played ON attempts (player, game, played, day);
CREATE INDEX attempts_by_day ON attempts (player, day, opened_at);

-- An attempt in each home that it was opened in, with a copy of its score so that ranks need no join.
CREATE TABLE entries (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    day BIGINT NOT NULL,
    language TEXT NOT NULL,
    home BIGINT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT,
    out_of BIGINT,
    -- By a moderator. It then never has a score again.
    cleared BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, game, day, language, home)
);

CREATE INDEX entries_by_score ON entries (home, game, day, language, score, player);

CREATE TABLE bars (
    home BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (home, player)
);

CREATE TABLE listed_words (
    home BIGINT NOT NULL,
    word TEXT NOT NULL,
    allowed BIGINT NOT NULL,
    PRIMARY KEY (home, word)
);

-- The moderators' latest actions.
CREATE TABLE deeds (
    home BIGINT NOT NULL,
    done_at BIGINT NOT NULL,
    moderator BIGINT NOT NULL,
    measure TEXT NOT NULL,
    subject TEXT NOT NULL
);

CREATE INDEX deeds_by_home ON deeds (home, done_at);

-- That of `word`.
ALTER TABLE results ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

ALTER TABLE servers ADD COLUMN season_began BIGINT NOT NULL DEFAULT 0;
-- When to look at the daily post next; NULL if it is off.
ALTER TABLE servers ADD COLUMN announce_at BIGINT;
-- The last days for which the post was made, and for which it may have been.
ALTER TABLE servers ADD COLUMN announced BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN tried BIGINT NOT NULL DEFAULT 0;

CREATE INDEX servers_by_announcement ON servers (announce_at);

-- A week's standings used to be dropped at its end, and are now shown for one more.
WITH recent AS (
    SELECT *, ended_at / 86400000 - (ended_at / 86400000 + 3) % 7 AS first_day FROM results
    WHERE ranked = 1 AND (points > 0 OR (won = 1 AND words = 0 AND word <> ''))
    AND ended_at > (SELECT MAX(ended_at) FROM results) - 21 * CAST(86400000 AS BIGINT)
)
INSERT INTO standings (home, game, period, first_day, player, name, score)
SELECT home, game, 'week', first_day, player, MAX(name),
       CASE WHEN SUM(points) > 0 THEN SUM(points) ELSE COUNT(DISTINCT word) END
FROM recent WHERE TRUE
GROUP BY home, game, first_day, player
ON CONFLICT DO NOTHING;
