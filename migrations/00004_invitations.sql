-- +goose Up

-- A campaign has one invitation at most, with the requests to join that came through it.
CREATE TABLE invitations (
    campaign_id text COLLATE "C" PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    body        text NOT NULL
);

CREATE TABLE invitation_directory (
    code        text COLLATE "C" PRIMARY KEY,
    campaign_id text COLLATE "C" NOT NULL
);
CREATE INDEX ON invitation_directory (campaign_id);
