-- +goose Up

ALTER TABLE characters ADD gm_notes text NOT NULL DEFAULT '';

ALTER TABLE presets
    ADD open_to_players boolean NOT NULL DEFAULT false,
    ADD visits          integer NOT NULL DEFAULT 0,
    ADD enters_rolls    boolean NOT NULL DEFAULT false,
    -- How many times it has been opened to players. Visits are counted afresh for each opening.
    ADD opening         integer NOT NULL DEFAULT 0;

ALTER TABLE games
    ADD gm_notes text NOT NULL DEFAULT '',
    ADD archived boolean NOT NULL DEFAULT false,
    -- A game that is a visit to a den has that preset's id, opening and enters_rolls. It outlasts the preset.
    ADD den_id           text COLLATE "C",
    ADD den_opening      integer NOT NULL DEFAULT 0,
    ADD den_enters_rolls boolean NOT NULL DEFAULT false;

CREATE INDEX ON games (den_id, den_opening, campaign_id) WHERE den_id IS NOT NULL;
CREATE INDEX ON games (kind, campaign_id, created_seq) WHERE archived;
