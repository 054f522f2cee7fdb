-- Scheduled matches.
CREATE TABLE events (
    home BIGINT NOT NULL,
    event BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    -- The channel itself, or a thread's parent.
    anchor BIGINT NOT NULL,
    -- When the bot next has something to do for it; NULL while it is paused.
    due_at BIGINT,
    format BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (home, event)
);

CREATE INDEX events_due ON events (due_at) WHERE due_at IS NOT NULL;
