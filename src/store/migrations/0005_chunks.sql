-- The older items of a table's long lists, so that a guess need not write them again.
CREATE TABLE chunks (
    channel BIGINT NOT NULL REFERENCES sessions (channel) ON DELETE CASCADE,
    ledger TEXT NOT NULL,
    -- From 0. The list in the table's own `state` follows the last.
    number BIGINT NOT NULL,
    items TEXT NOT NULL,
    PRIMARY KEY (channel, ledger, number)
);
