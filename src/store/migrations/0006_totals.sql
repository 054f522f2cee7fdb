-- What a result added to the standings, and on which of its server's days, so that it can be taken
-- out again. NULL stands for all of `points`, and for the day of `ended_at`.
ALTER TABLE results ADD COLUMN ranked_points BIGINT;
ALTER TABLE results ADD COLUMN ranked_day BIGINT;

CREATE INDEX results_ranked ON results (channel, round) WHERE ranked = 1;
CREATE INDEX results_by_word_points ON results (player, home, game, word_points DESC, word)
    WHERE word_points > 0;
CREATE INDEX results_by_par ON results (player, home, game, (misses - par), word)
    WHERE won = 1 AND par IS NOT NULL;

-- The next four tables are running totals, so that no command reads a whole history.

CREATE TABLE careers (
    player BIGINT NOT NULL,
    home BIGINT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    rounds BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    points BIGINT NOT NULL,
    words BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    best_round BIGINT NOT NULL,
    last_at BIGINT NOT NULL,
    -- A moderator has taken the results up to this time out of the standings.
    cleared_until BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, home, game)
);

CREATE INDEX careers_by_home ON careers (home);

-- A player's first and last results of a day in UTC. They show every day that was played in any zone.
CREATE TABLE play_days (
    player BIGINT NOT NULL,
    home BIGINT NOT NULL,
    day BIGINT NOT NULL,
    first_at BIGINT NOT NULL,
    last_at BIGINT NOT NULL,
    PRIMARY KEY (player, home, day)
);

CREATE TABLE channel_totals (
    channel BIGINT NOT NULL,
    game TEXT NOT NULL,
    home BIGINT NOT NULL,
    -- The totals, and those in `player_totals`, cover the rounds after this one.
    after_round BIGINT NOT NULL,
    rounds BIGINT NOT NULL,
    -- The rounds that were won, lost or drawn.
    contests BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    -- The rounds since the last loss.
    streak BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    points BIGINT NOT NULL,
    words BIGINT NOT NULL,
    computer_points BIGINT NOT NULL,
    computer_words BIGINT NOT NULL,
    PRIMARY KEY (channel, game)
);

CREATE INDEX channel_totals_by_home ON channel_totals (home);

CREATE TABLE player_totals (
    channel BIGINT NOT NULL,
    game TEXT NOT NULL,
    player BIGINT NOT NULL,
    home BIGINT NOT NULL,
    name TEXT NOT NULL,
    rounds BIGINT NOT NULL,
    points BIGINT NOT NULL,
    words BIGINT NOT NULL,
    PRIMARY KEY (channel, game, player)
);

CREATE INDEX player_totals_by_points ON player_totals (channel, game, points DESC, player);
CREATE INDEX player_totals_by_player ON player_totals (player, home);

-- The first day of the run of played puzzles that this one is in.
ALTER TABLE attempts ADD COLUMN streak_began BIGINT NOT NULL DEFAULT 0;

-- All that is kept of an erased player's attempt, until its puzzle closes.
CREATE TABLE erased_attempts (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    day BIGINT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (player, game, day, language)
);

-- The player's results up to this time have yet to be deleted. NULL once they are.
ALTER TABLE erasures ADD COLUMN results_until BIGINT;

-- The questions that have been answered with Yes, by their messages.
CREATE TABLE confirmations (
    message BIGINT PRIMARY KEY,
    confirmed_at BIGINT NOT NULL
);

-- The totals of what is stored already.

INSERT INTO careers (player, home, game, name, rounds, wins, points, words, misses, best_round, last_at)
SELECT player, home, game,
       (SELECT MAX(name) FROM results WHERE player = sums.player AND home = sums.home
                                      AND game = sums.game AND ended_at = sums.last_at),
       rounds, wins, points, words, misses, best_round, last_at
FROM (SELECT player, home, game, COUNT(*) AS rounds, SUM(won) AS wins, SUM(points) AS points,
             SUM(words) AS words, SUM(misses) AS misses, MAX(points) AS best_round, MAX(ended_at) AS last_at
      FROM results GROUP BY player, home, game) AS sums;

INSERT INTO play_days (player, home, day, first_at, last_at)
SELECT player, home, ended_at / 86400000, MIN(ended_at), MAX(ended_at)
FROM results GROUP BY player, home, ended_at / 86400000;

INSERT INTO channel_totals (channel, game, home, after_round, rounds, contests, wins, streak, misses,
                            hints, points, words, computer_points, computer_words)
SELECT channel, game, home, 0, played, played, wins,
       (SELECT COUNT(*) FROM rounds WHERE channel = sums.channel AND game = sums.game AND round > sums.last_loss),
       misses, hints, points, words, computer_points, computer_words
FROM (SELECT channel, game, MAX(home) AS home, COUNT(*) AS played,
             COUNT(*) FILTER (WHERE outcome = 'won') AS wins,
             COALESCE(MAX(round) FILTER (WHERE outcome = 'lost'), -1) AS last_loss,
             SUM(misses) AS misses, SUM(hints) AS hints, SUM(points) AS points, SUM(words) AS words,
             SUM(computer_points) AS computer_points, SUM(computer_words) AS computer_words
      FROM rounds GROUP BY channel, game) AS sums;

INSERT INTO player_totals (channel, game, player, home, name, rounds, points, words)
SELECT latest.channel, latest.game, latest.player, latest.home, latest.name, sums.rounds, sums.points, sums.words
FROM (SELECT channel, game, player, MAX(round) AS round, COUNT(*) AS rounds, SUM(points) AS points,
             SUM(words) AS words
      FROM results GROUP BY channel, game, player) AS sums
JOIN results AS latest ON latest.channel = sums.channel AND latest.game = sums.game
     AND latest.round = sums.round AND latest.player = sums.player;

-- Within a run of days, a day less its place in the list is always the same.
UPDATE attempts SET streak_began = runs.began
FROM (SELECT player, game, day, MIN(day) OVER (PARTITION BY player, game, run) AS began
      FROM (SELECT player, game, day, day - ROW_NUMBER() OVER (PARTITION BY player, game ORDER BY day) AS run
            FROM (SELECT DISTINCT player, game, day FROM attempts WHERE played = 1) AS days) AS numbered) AS runs
WHERE attempts.player = runs.player AND attempts.game = runs.game AND attempts.day = runs.day;
