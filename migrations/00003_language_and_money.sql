-- +goose Up

ALTER TABLE campaigns
    ADD locale                 text NOT NULL DEFAULT 'en',
    ADD currency_name_one      text NOT NULL DEFAULT '',
    ADD currency_format        text NOT NULL DEFAULT '',
    -- A list of {format, value}, largest first.
    ADD currency_denominations json;
