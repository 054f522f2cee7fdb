-- Times are Unix milliseconds, and flags are 0 or 1.
-- `home` is the server of a channel, or the user of a DM.

CREATE TABLE sessions (
    channel BIGINT PRIMARY KEY,
    home BIGINT NOT NULL,
    direct BIGINT NOT NULL,
    -- The oldest round that is running or has a card to write; NULL if the channel is at rest.
    open_round BIGINT,
    state TEXT NOT NULL
);

CREATE TABLE rounds (
    channel BIGINT NOT NULL,
    game TEXT NOT NULL,
    round BIGINT NOT NULL,
    home BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    hints BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    points BIGINT NOT NULL,
    words BIGINT NOT NULL,
    computer_points BIGINT NOT NULL,
    computer_words BIGINT NOT NULL,
    PRIMARY KEY (channel, game, round)
);

-- One row for each player of a round, complete in itself so that no query needs a join.
CREATE TABLE results (
    channel BIGINT NOT NULL,
    game TEXT NOT NULL,
    round BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    home BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    won BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    points BIGINT NOT NULL,
    words BIGINT NOT NULL,
    word TEXT NOT NULL,
    word_points BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    par BIGINT,
    PRIMARY KEY (channel, game, round, player)
);

-- When each shard was last known to be running.
CREATE TABLE heartbeats (
    shard BIGINT PRIMARY KEY,
    beat_at BIGINT NOT NULL
);
