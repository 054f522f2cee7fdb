-- Every stored JSON value says which format it is in. Those that had no number are in format 3.
ALTER TABLE attempts ADD COLUMN format BIGINT NOT NULL DEFAULT 3;
ALTER TABLE puzzles ADD COLUMN format BIGINT NOT NULL DEFAULT 3;
ALTER TABLE servers ADD COLUMN format BIGINT NOT NULL DEFAULT 3;
ALTER TABLE chunks ADD COLUMN format BIGINT NOT NULL DEFAULT 3;
