-- +goose Up

ALTER TABLE characters
    ADD credit_limit bigint,
    ADD CONSTRAINT credit_not_exceeded CHECK (balance >= -credit_limit);

ALTER TABLE games
    ADD notes      text NOT NULL DEFAULT '',
    -- The side bets, as JSON.
    ADD book       text,
    -- The last round whose dice were seen, and then undone without new ones. Nobody may bet up to it.
    ADD seen_round integer NOT NULL DEFAULT 0;

-- Older undos did not say which rounds they took back, so allow for the most that they could have.
UPDATE games g SET seen_round = CASE kind WHEN 'pot' THEN rounds_played + undos ELSE seat_count END
FROM (SELECT campaign_id, game_id, count(*) AS undos FROM events WHERE undone GROUP BY 1, 2) u
WHERE u.campaign_id = g.campaign_id AND u.game_id = g.id AND kind <> 'session';

CREATE TABLE presets (
    campaign_id text COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id          text COLLATE "C" NOT NULL,
    name        text NOT NULL,
    kind        text NOT NULL,
    created_at  timestamptz NOT NULL,
    body        text NOT NULL,
    PRIMARY KEY (campaign_id, id)
);
