CREATE TABLE word_lists (
    home BIGINT NOT NULL,
    -- The name, folded.
    list TEXT NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    -- The time of the last save, so that no revision comes twice, even after a deletion.
    revision BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (home, list)
);

-- What a moderator last typed for a list, if it could not all be saved.
CREATE TABLE word_list_drafts (
    player BIGINT NOT NULL,
    home BIGINT NOT NULL,
    list TEXT NOT NULL,
    typed_at BIGINT NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (player, home, list)
);
