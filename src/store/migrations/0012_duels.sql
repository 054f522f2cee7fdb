-- A player's result in a match that counts for the standings.
CREATE TABLE match_results (
    player BIGINT NOT NULL,
    home BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    began BIGINT NOT NULL,
    won BIGINT NOT NULL,
    PRIMARY KEY (player, home, channel, began)
);

CREATE INDEX match_results_by_home ON match_results (home);

CREATE TABLE duels (
    duel BIGINT PRIMARY KEY,
    home BIGINT NOT NULL,
    direct BIGINT NOT NULL,
    challenger BIGINT NOT NULL,
    -- NULL until somebody takes up an open invitation.
    opponent BIGINT,
    is_open BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    -- When the sweep next looks at it; 0 if its public card is out of date, and NULL for never.
    due_at BIGINT,
    is_result_posted BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL,
    format BIGINT NOT NULL,
    state TEXT NOT NULL
);

CREATE INDEX duels_by_challenger ON duels (challenger, is_open);
CREATE INDEX duels_by_opponent ON duels (opponent, is_open);
CREATE INDEX duels_by_home ON duels (home);
CREATE INDEX duels_by_closing ON duels (closes_at);
CREATE INDEX duels_due ON duels (due_at) WHERE due_at IS NOT NULL;

-- The 3x3 blocks of the boards of open duels.
CREATE TABLE duel_blocks (
    block BIGINT NOT NULL,
    duel BIGINT NOT NULL REFERENCES duels (duel) ON DELETE CASCADE,
    PRIMARY KEY (duel, block)
);

CREATE INDEX duel_blocks_by_block ON duel_blocks (block);

-- A player's running totals against each opponent. Those who have been erased are all -1.
CREATE TABLE duel_records (
    player BIGINT NOT NULL,
    home BIGINT NOT NULL,
    opponent BIGINT NOT NULL,
    won BIGINT NOT NULL,
    drawn BIGINT NOT NULL,
    lost BIGINT NOT NULL,
    PRIMARY KEY (player, home, opponent)
);

CREATE INDEX duel_records_by_opponent ON duel_records (opponent);
CREATE INDEX duel_records_by_home ON duel_records (home);

-- All the time for which the shard has been unable to play, up to `beat_at`.
ALTER TABLE heartbeats ADD COLUMN lost BIGINT NOT NULL DEFAULT 0;
