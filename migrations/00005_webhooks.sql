-- +goose Up

-- The events are the outbox, so a webhook is only an address and a cursor.
CREATE TABLE webhooks (
    campaign_id   text COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id            text COLLATE "C" NOT NULL,
    url           text NOT NULL,
    format        text NOT NULL,
    secret        text NOT NULL,
    types         text[],
    created_at    timestamptz NOT NULL,
    delivered_seq bigint NOT NULL,
    -- No server takes it before due_at, which is the end of a lease or of a wait.
    lease         text,
    due_at        timestamptz NOT NULL DEFAULT now(),
    tested_at     timestamptz NOT NULL DEFAULT '-infinity',
    failures      integer NOT NULL DEFAULT 0,
    disabled      boolean NOT NULL DEFAULT false,
    error_reason  text NOT NULL DEFAULT '',
    error_status  integer NOT NULL DEFAULT 0,
    error_at      timestamptz,
    PRIMARY KEY (campaign_id, id)
);

-- The chat message that told an event, for when the event is undone.
CREATE TABLE webhook_posts (
    campaign_id text COLLATE "C" NOT NULL,
    webhook_id  text COLLATE "C" NOT NULL,
    seq         bigint NOT NULL,
    message_id  text NOT NULL,
    PRIMARY KEY (campaign_id, webhook_id, seq),
    FOREIGN KEY (campaign_id, webhook_id) REFERENCES webhooks ON DELETE CASCADE
);
