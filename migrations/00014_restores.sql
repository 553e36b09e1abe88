-- +goose Up

-- A restore skips the numbers that the lost events and ledger lines may have had.
ALTER TABLE campaigns
    ADD skipped_events bigint NOT NULL DEFAULT 0,
    ADD skipped_lines  bigint NOT NULL DEFAULT 0,
    -- The event that tells of the latest restore, or 0.
    ADD restored_seq   bigint NOT NULL DEFAULT 0;

-- The secret number from which the event derived new dice, if that was random.
ALTER TABLE events ADD reroll bigint;

-- The ids of tokens and webhooks, and the slugs and codes of links, that a restore must not bring back.
-- They outlast their campaign, which a restore may bring back too.
CREATE TABLE revoked (
    campaign_id text COLLATE "C" NOT NULL,
    credential  text COLLATE "C" NOT NULL,
    PRIMARY KEY (campaign_id, credential)
);
