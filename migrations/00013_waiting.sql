-- +goose Up

-- Whom an event's game was waiting for afterwards: for each need, a bit for each seat.
ALTER TABLE events ADD COLUMN waiting json;
