-- +goose Up

-- Servers answer nothing from memory without asking the database, so they need not know of each other.
DROP TABLE IF EXISTS servers;
