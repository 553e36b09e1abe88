-- +goose Up

-- Every key begins with the campaign, so that a campaign's rows can be copied
-- with their ids, or kept together on one machine. A round of play writes six
-- rows at most: its rounds, its undo and its idempotency key are on its event.

SET LOCAL work_mem = '64MB';
SET LOCAL maintenance_work_mem = '128MB';
SET LOCAL jit = off;

-- A server of the release before may still be running. Each of its writes locks a
-- campaign first, so none can commit after its table has been copied.
LOCK campaigns IN EXCLUSIVE MODE;

-- +goose StatementBegin
CREATE FUNCTION croupier_progress(step text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM campaigns) THEN
        RAISE NOTICE '%', step;
    END IF;
END $$;
-- +goose StatementEnd

SELECT croupier_progress('step 1 of 6: campaigns, tokens, characters and games');

-- Tokens and share links are looked up before their campaign is known. These
-- two directories are the only tables whose keys do not begin with it.
CREATE TABLE token_directory (
    hash        bytea PRIMARY KEY,
    campaign_id text COLLATE "C" NOT NULL,
    token_id    text COLLATE "C" NOT NULL
);
CREATE INDEX ON token_directory (campaign_id, token_id);
INSERT INTO token_directory SELECT hash, campaign_id, id FROM tokens;

CREATE TABLE share_directory (
    slug        text COLLATE "C" PRIMARY KEY,
    campaign_id text COLLATE "C" NOT NULL,
    game_id     text COLLATE "C" NOT NULL
);
CREATE INDEX ON share_directory (campaign_id);
INSERT INTO share_directory SELECT share_slug, campaign_id, id FROM games WHERE share_slug IS NOT NULL;

ALTER TABLE campaigns
    DROP CONSTRAINT campaigns_number_key,
    -- A new random number with every change, whether or not that makes an event.
    ADD stamp        bigint NOT NULL DEFAULT 0,
    -- About what the campaign takes on disk, for its quota.
    ADD stored_bytes bigint NOT NULL DEFAULT 0;
CREATE INDEX ON campaigns (number);

ALTER TABLE seats RENAME TO old_seats;
ALTER TABLE old_seats DROP CONSTRAINT seats_pkey, DROP CONSTRAINT seats_game_id_fkey, DROP CONSTRAINT seats_character_id_fkey;

ALTER TABLE tokens DROP hash, DROP CONSTRAINT tokens_pkey, ADD PRIMARY KEY (campaign_id, id);

ALTER TABLE characters
    DROP CONSTRAINT characters_pkey, ADD PRIMARY KEY (campaign_id, id),
    -- The leaderboard: sums over the seats that have played. They have no
    -- index, which would have to be written at every round.
    ADD net   bigint NOT NULL DEFAULT 0,
    ADD games integer NOT NULL DEFAULT 0,
    ADD wins  integer NOT NULL DEFAULT 0;
UPDATE characters c SET net = s.net, games = s.games, wins = s.wins
FROM (SELECT character_id, sum(net) AS net, count(*) AS games, count(*) FILTER (WHERE won) AS wins FROM old_seats WHERE played GROUP BY 1) s
WHERE s.character_id = c.id;
-- Where most campaigns have one row, Postgres finds any index that begins with the
-- campaign as good as the key, and then reads all of a large campaign to find a row.
-- So the indexes for lists begin with another column where they can.
CREATE INDEX ON characters (archived, campaign_id, created_seq);

DROP INDEX games_share_slug_idx, games_campaign_id_kind_created_seq_idx;
ALTER TABLE games DROP CONSTRAINT games_pkey, ADD PRIMARY KEY (campaign_id, id);
CREATE INDEX ON games (kind, campaign_id, created_seq);
CREATE INDEX ON games (status, kind, campaign_id, created_seq);

-- The characters of each game, for loading purses and for listing a character's games.
CREATE TABLE seats (
    campaign_id  text COLLATE "C" NOT NULL,
    game_id      text COLLATE "C" NOT NULL,
    character_id text COLLATE "C" NOT NULL,
    game_kind    text NOT NULL,
    game_seq     bigint NOT NULL,
    net          bigint NOT NULL,
    played       boolean NOT NULL,
    won          boolean NOT NULL
) WITH (fillfactor = 70);
INSERT INTO seats SELECT s.campaign_id, s.game_id, s.character_id, g.kind, g.created_seq, s.net, s.played, s.won
FROM old_seats s JOIN games g ON g.campaign_id = s.campaign_id AND g.id = s.game_id;
DROP TABLE old_seats;
-- Before the key: of two indexes that look as good, Postgres takes the newer.
CREATE INDEX ON seats (character_id, campaign_id, game_kind, game_seq);
ALTER TABLE seats
    ADD PRIMARY KEY (campaign_id, game_id, character_id),
    ADD FOREIGN KEY (campaign_id, game_id) REFERENCES games ON DELETE CASCADE,
    ADD FOREIGN KEY (campaign_id, character_id) REFERENCES characters ON DELETE CASCADE;

SELECT croupier_progress('step 2 of 6: events and rounds');

ALTER TABLE events RENAME TO old_events;
CREATE TABLE events (
    seq            bigint NOT NULL,
    at             timestamptz NOT NULL,
    -- The event's ledger lines are those after ledger_before, up to ledger_after.
    ledger_before  bigint NOT NULL,
    ledger_after   bigint NOT NULL,
    undoes         bigint,
    version        integer,
    -- The rounds that the event finished or, if it is an undo, took back.
    first_round    integer,
    last_round     integer,
    undone         boolean NOT NULL DEFAULT false,
    new_dice       boolean NOT NULL DEFAULT false,
    campaign_id    text COLLATE "C" NOT NULL,
    game_id        text COLLATE "C",
    character_id   text COLLATE "C",
    type           text NOT NULL,
    by_role        text,
    status         text,
    summary        text NOT NULL,
    winners        text[],
    replaced_seats integer[],
    -- Rounds are stored as they were played and never worked out again, so that
    -- a fix to the rules cannot rewrite past payouts.
    rounds         bytea[],
    -- What turns the game back into what the event found. Like a round, it is JSON, packed if it is large.
    delta          bytea,
    -- The idempotency key, as a hash with its token, and what answers a repeat.
    key            bytea,
    fingerprint    bytea,
    answer         text
);

-- The rounds that an action finished lie between the state that it found and
-- the state that the next one found. Its delta replaces the state whole.
INSERT INTO events (seq, at, ledger_before, ledger_after, version, first_round, last_round, undone,
    campaign_id, game_id, character_id, type, summary, rounds, delta)
WITH found AS MATERIALIZED (
    SELECT campaign_id, game_id, seq, split_part(split_part(left(state_before, 100), '"rounds_played":', 2), ',', 1)::integer AS played
    FROM old_events WHERE state_before IS NOT NULL
), spans AS MATERIALIZED (
    SELECT f.campaign_id, f.seq, played + 1 AS first, lead(played, 1, g.rounds_played) OVER (PARTITION BY f.game_id ORDER BY seq) AS last
    FROM found f JOIN games g ON g.campaign_id = f.campaign_id AND g.id = f.game_id
)
SELECT e.seq, at, ledger_before, ledger_after, version, first, last, undone, e.campaign_id, game_id, character_id, type, summary,
    CASE WHEN first IS NOT NULL THEN ARRAY(SELECT convert_to(body, 'UTF8') FROM rounds r WHERE r.game_id = e.game_id AND number BETWEEN first AND last ORDER BY number) END,
    convert_to('{"format":1,"data":{"name":[' || to_json(name_before)::text || '],"last_action":[' || previous_action || '],"state":[' || state_before || ']}}', 'UTF8')
FROM old_events e LEFT JOIN spans s ON s.campaign_id = e.campaign_id AND s.seq = e.seq AND first <= last;
DROP TABLE old_events, rounds;

SELECT croupier_progress('step 3 of 6: indexing the events');

ALTER TABLE events ADD PRIMARY KEY (campaign_id, seq);
CREATE INDEX ON events (campaign_id, game_id, seq) WHERE game_id IS NOT NULL;
CREATE INDEX ON events (campaign_id, game_id, last_round) WHERE rounds IS NOT NULL AND NOT undone;
-- Not unique: a key may be used again once it has expired.
CREATE INDEX ON events (campaign_id, key) WHERE key IS NOT NULL;

SELECT croupier_progress('step 4 of 6: the ledger');

-- A line touches one purse at most, character_id's, and one game's account, game_id's.
ALTER TABLE ledger RENAME TO old_ledger;
CREATE TABLE ledger (
    seq          bigint NOT NULL,
    event_seq    bigint NOT NULL,
    at           timestamptz NOT NULL,
    amount       bigint NOT NULL CONSTRAINT amount_is_positive CHECK (amount > 0),
    -- What the purse held afterwards.
    balance      bigint,
    campaign_id  text COLLATE "C" NOT NULL,
    character_id text COLLATE "C",
    game_id      text COLLATE "C",
    from_kind    text NOT NULL,
    to_kind      text NOT NULL,
    reason       text NOT NULL
);
INSERT INTO ledger
SELECT seq, event_seq, at, amount,
    sum(CASE 'purse' WHEN to_kind THEN amount WHEN from_kind THEN -amount END) OVER (PARTITION BY character_id ORDER BY seq),
    campaign_id, character_id, game_id, from_kind, to_kind, reason
FROM old_ledger;
DROP TABLE old_ledger;
ALTER TABLE ledger ADD PRIMARY KEY (campaign_id, seq);
CREATE INDEX ON ledger (campaign_id, character_id, seq) WHERE character_id IS NOT NULL;
CREATE INDEX ON ledger (campaign_id, game_id, seq) WHERE game_id IS NOT NULL;

SELECT croupier_progress('step 5 of 6: idempotency keys');

-- The keys that have no event to be kept on: those of calls that changed
-- nothing. Such a call on a game names it, and the campaign's last event.
CREATE TABLE spare_keys (
    seq         bigint NOT NULL,
    at          timestamptz NOT NULL,
    campaign_id text COLLATE "C" NOT NULL,
    game_id     text COLLATE "C",
    key         bytea NOT NULL,
    fingerprint bytea NOT NULL,
    answer      text NOT NULL
);
INSERT INTO spare_keys
SELECT 0, created_at, campaign_id, NULL, substring(sha256(convert_to(token_id || ' ' || key, 'UTF8')) FOR 16),
    substring(fingerprint FOR 16), convert_from(answer, 'UTF8')
FROM idempotency_keys;
DROP TABLE idempotency_keys;
ALTER TABLE spare_keys ADD PRIMARY KEY (campaign_id, key);
CREATE INDEX ON spare_keys (at);

SELECT croupier_progress('step 6 of 6: measuring the campaigns');

UPDATE campaigns c SET stored_bytes = sizes.total FROM (
    SELECT campaign_id, sum(size) AS total FROM (
        SELECT campaign_id, 400 + octet_length(summary) + coalesce(pg_column_size(rounds), 0) + coalesce(pg_column_size(delta), 0) FROM events
        UNION ALL SELECT campaign_id, 400 + octet_length(reason) FROM ledger
        UNION ALL SELECT campaign_id, 400 + octet_length(state) FROM games
        UNION ALL SELECT campaign_id, 400 FROM seats
        UNION ALL SELECT campaign_id, 400 FROM characters
        UNION ALL SELECT campaign_id, 400 FROM tokens
    ) rows (campaign_id, size) GROUP BY 1
) sizes WHERE sizes.campaign_id = c.id;

-- These two are also listed by campaign alone. Have every plan expect a large one.
ALTER TABLE tokens ALTER campaign_id SET (n_distinct = 10);
ALTER TABLE characters ALTER campaign_id SET (n_distinct = 10);

-- Not in a new database: told that a table is empty, Postgres plans to scan it, and
-- each connection keeps that plan as the table grows.
-- +goose StatementBegin
DO $$ BEGIN
    IF EXISTS (SELECT FROM campaigns) THEN
        ANALYZE campaigns, tokens, characters, games, seats, events, ledger;
    END IF;
END $$;
-- +goose StatementEnd
DROP FUNCTION croupier_progress;
