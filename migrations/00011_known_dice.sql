-- +goose Up

-- The skills that seats chose for rolls that were undone without new dice.
ALTER TABLE games ADD COLUMN seen_skills json;

-- An import keeps a game's id and seed, so a reveal has to find the game's copies in other campaigns.
CREATE INDEX ON games (id) WHERE first_seed IS NOT NULL;
