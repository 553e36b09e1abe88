-- +goose Up

-- Ids have the collation "C": comparing bytes is faster than a language's rules.
-- States and rounds are JSON, kept as text so that no write has to parse them.

-- Every change locks its campaign's row first. That one lock keeps event_seq and
-- ledger_seq free of gaps, and makes lock ordering a non-question.
-- Tables that are updated often leave room in each page, so that an update can
-- stay in its page and leave the indexes alone.
CREATE TABLE campaigns (
    id                text COLLATE "C" PRIMARY KEY,
    number            bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name              text NOT NULL,
    currency_name     text NOT NULL,
    currency_symbol   text NOT NULL,
    currency_decimals integer NOT NULL,
    ruleset           text NOT NULL,
    open_dice         boolean NOT NULL,
    house_balance     bigint NOT NULL DEFAULT 0,
    guests_balance    bigint NOT NULL DEFAULT 0,
    outside_balance   bigint NOT NULL DEFAULT 0,
    event_seq         bigint NOT NULL DEFAULT 0,
    ledger_seq        bigint NOT NULL DEFAULT 0,
    -- Rises when a token or a share link is revoked, so that streams know to look.
    revocations       bigint NOT NULL DEFAULT 0,
    created_at        timestamptz NOT NULL
) WITH (fillfactor = 50);

CREATE TABLE tokens (
    id            text COLLATE "C" PRIMARY KEY,
    campaign_id   text COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number        bigint GENERATED ALWAYS AS IDENTITY,
    hash          bytea NOT NULL UNIQUE,
    role          text NOT NULL CHECK (role IN ('gm', 'player', 'spectator')),
    label         text NOT NULL,
    character_ids text[] NOT NULL,
    enters_rolls  boolean NOT NULL,
    created_at    timestamptz NOT NULL
);
CREATE INDEX ON tokens (campaign_id, number);

CREATE TABLE characters (
    id          text COLLATE "C" PRIMARY KEY,
    campaign_id text COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    created_seq bigint NOT NULL,
    name        text NOT NULL,
    kind        text NOT NULL,
    balance     bigint NOT NULL DEFAULT 0,
    on_credit   boolean NOT NULL,
    skills      json NOT NULL,
    external_id text,
    archived    boolean NOT NULL,
    created_at  timestamptz NOT NULL,
    CONSTRAINT purse_not_overdrawn CHECK (balance >= 0 OR on_credit)
) WITH (fillfactor = 70);
CREATE INDEX ON characters (campaign_id, created_seq);
CREATE UNIQUE INDEX characters_external_id ON characters (campaign_id, external_id) WHERE external_id IS NOT NULL;

-- A game's row is a snapshot of how it stands. Its history is in events and
-- rounds, so the thousandth round costs what the first did.
CREATE TABLE games (
    id            text COLLATE "C" PRIMARY KEY,
    campaign_id   text COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    created_seq   bigint NOT NULL,
    kind          text NOT NULL,
    name          text NOT NULL,
    external_id   text,
    status        text NOT NULL,
    version       integer NOT NULL,
    rounds_played integer NOT NULL,
    seat_count    integer NOT NULL,
    winners       text[],
    escrow        bigint NOT NULL DEFAULT 0 CONSTRAINT escrow_not_overdrawn CHECK (escrow >= 0),
    seed          bytea NOT NULL,
    state         text NOT NULL,
    -- The event that an undo would take back, or 0.
    last_action   bigint NOT NULL,
    share_slug    text COLLATE "C",
    created_at    timestamptz NOT NULL,
    finished_at   timestamptz
) WITH (fillfactor = 50);
CREATE INDEX ON games (campaign_id, kind, created_seq);
CREATE UNIQUE INDEX games_external_id ON games (campaign_id, external_id) WHERE external_id IS NOT NULL;
CREATE UNIQUE INDEX ON games (share_slug) WHERE share_slug IS NOT NULL;

-- The characters of each game, for loading purses, filtering lists and the leaderboard.
CREATE TABLE seats (
    campaign_id  text COLLATE "C" NOT NULL,
    game_id      text COLLATE "C" NOT NULL REFERENCES games ON DELETE CASCADE,
    character_id text COLLATE "C" NOT NULL REFERENCES characters ON DELETE CASCADE,
    net          bigint NOT NULL,
    played       boolean NOT NULL,
    won          boolean NOT NULL,
    PRIMARY KEY (game_id, character_id)
) WITH (fillfactor = 70);
CREATE INDEX ON seats (character_id);

-- The four tables below are written under the campaign's lock, by the
-- transaction that has just read the rows they name. Foreign keys would check
-- that again on every insert, so they have none, and deleting a campaign
-- empties them itself.

CREATE TABLE events (
    campaign_id     text COLLATE "C" NOT NULL,
    seq             bigint NOT NULL,
    type            text NOT NULL,
    game_id         text COLLATE "C",
    character_id    text COLLATE "C",
    version         integer,
    summary         text NOT NULL,
    at              timestamptz NOT NULL,
    -- The event's ledger lines are those after ledger_before, up to ledger_after.
    ledger_before   bigint NOT NULL,
    ledger_after    bigint NOT NULL,
    -- An action that can be undone keeps the game as it found it.
    previous_action bigint,
    name_before     text,
    state_before    text,
    undone          boolean NOT NULL DEFAULT false,
    PRIMARY KEY (campaign_id, seq)
);
CREATE INDEX ON events (game_id, seq) WHERE game_id IS NOT NULL;

-- Rounds are stored as they were played and never worked out again, so that a
-- fix to the rules cannot rewrite past payouts.
CREATE TABLE rounds (
    campaign_id text COLLATE "C" NOT NULL,
    game_id     text COLLATE "C" NOT NULL,
    number      integer NOT NULL,
    body        text NOT NULL,
    PRIMARY KEY (game_id, number)
);

-- A line touches one purse at most, character_id's, and one game's account, game_id's.
CREATE TABLE ledger (
    campaign_id  text COLLATE "C" NOT NULL,
    seq          bigint NOT NULL,
    event_seq    bigint NOT NULL,
    from_kind    text NOT NULL,
    to_kind      text NOT NULL,
    character_id text COLLATE "C",
    game_id      text COLLATE "C",
    amount       bigint NOT NULL CHECK (amount > 0),
    reason       text NOT NULL,
    at           timestamptz NOT NULL,
    PRIMARY KEY (campaign_id, seq)
);
CREATE INDEX ON ledger (character_id, seq) WHERE character_id IS NOT NULL;
CREATE INDEX ON ledger (game_id, seq) WHERE game_id IS NOT NULL;

CREATE TABLE idempotency_keys (
    campaign_id text COLLATE "C" NOT NULL,
    token_id    text COLLATE "C" NOT NULL,
    key         text COLLATE "C" NOT NULL,
    fingerprint bytea NOT NULL,
    answer      bytea NOT NULL,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (campaign_id, token_id, key)
);
CREATE INDEX ON idempotency_keys (created_at);
