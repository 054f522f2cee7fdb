-- The names that the moderators' log and the list of barred players show.
CREATE TABLE moderation_names (
    home BIGINT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player, home)
);

CREATE INDEX moderation_names_by_home ON moderation_names (home);
