-- A row of `sessions` holds a table, and `channel` is its key.

-- Rises by one with each save, so that a save can tell whether it, or another, has landed.
ALTER TABLE sessions ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;
-- The shape of the JSON in `state`. The first two schemas share one.
ALTER TABLE sessions ADD COLUMN format BIGINT NOT NULL DEFAULT 2;
-- The channel whose deletion takes the table with it: its own, or a thread's parent.
ALTER TABLE sessions ADD COLUMN anchor BIGINT;

-- Rows of `sessions` that could not be read or played.
CREATE TABLE set_aside (
    channel BIGINT NOT NULL,
    set_aside_at BIGINT NOT NULL,
    home BIGINT NOT NULL,
    format BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- Results outlive their channel's row in `sessions`, so a server's are found through this.
CREATE INDEX rounds_by_home ON rounds (home, channel);
