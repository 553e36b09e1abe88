-- +goose Up

-- Older games have none of these, and so no proof.
ALTER TABLE games
    -- What everyone is told of the dice.
    ADD fairness   json,
    -- The seed that was committed to, before any cut or reroll. A seed that the game master chose is not kept here.
    ADD first_seed bytea,
    ADD cuts       json;
