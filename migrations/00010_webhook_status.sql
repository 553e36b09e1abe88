-- +goose Up

ALTER TABLE webhooks
    -- The game master chose to drop the events up to this one. The cursor still walks them, to strike out undone posts.
    ADD drop_through   bigint NOT NULL DEFAULT 0,
    -- The latest event that the chat would never take, and why.
    ADD skipped_seq    bigint NOT NULL DEFAULT 0,
    ADD skipped_reason text NOT NULL DEFAULT '',
    ADD skipped_status integer NOT NULL DEFAULT 0,
    ADD skipped_at     timestamptz;

-- An error now means that the webhook is failing, so those that have recovered lose theirs.
UPDATE webhooks SET error_reason = '', error_status = 0, error_at = NULL WHERE failures = 0 AND NOT disabled;
