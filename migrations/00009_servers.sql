-- +goose Up

-- The servers that are running. One that finds itself alone here may answer reads from memory.
-- The table is left over if a backup from before it was restored.
CREATE TABLE IF NOT EXISTS servers (
    id    bigint PRIMARY KEY,
    until timestamptz NOT NULL
);
