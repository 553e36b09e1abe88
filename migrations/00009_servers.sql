-- +goose Up

-- The servers that are running. One that finds itself alone here may answer reads from memory.
CREATE TABLE servers (
    id    bigint PRIMARY KEY,
    until timestamptz NOT NULL
);
