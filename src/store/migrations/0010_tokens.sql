-- The interaction token that edits each live card, sealed with a key that is not stored.
CREATE TABLE card_tokens (
    channel BIGINT NOT NULL,
    round BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    sealed TEXT NOT NULL,
    PRIMARY KEY (channel, round)
);

CREATE INDEX card_tokens_by_expiry ON card_tokens (expires_at);
