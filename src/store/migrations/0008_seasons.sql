-- Standings name their season by when it began, so that a new season need not wait for the old
-- one's rows to be deleted.
CREATE TABLE season_standings (
    home BIGINT NOT NULL,
    season BIGINT NOT NULL DEFAULT 0,
    game TEXT NOT NULL,
    period TEXT NOT NULL,
    -- The period's first day, counted from 1970-01-01.
    first_day BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (home, season, game, period, first_day, player)
);

INSERT INTO season_standings (home, season, game, period, first_day, player, name, score)
SELECT home, COALESCE(season_began, 0), game, period, first_day, player, name, score
FROM standings LEFT JOIN servers ON server = home;

DROP TABLE standings;
ALTER TABLE season_standings RENAME TO standings;

CREATE INDEX standings_by_score ON standings (home, season, game, period, first_day, score, player);
CREATE INDEX standings_by_player ON standings (player);
