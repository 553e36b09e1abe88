-- +goose Up

-- In share_directory, a campaign's own slug has an empty game_id.
ALTER TABLE campaigns ADD share_slug text COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX ON games (campaign_id, created_seq) WHERE share_slug IS NOT NULL;

ALTER TABLE seats
    ADD place integer NOT NULL DEFAULT 0,
    ADD prize bigint NOT NULL DEFAULT 0,
    -- The net again, once the game has ended. An index on net itself would be written at every round.
    ADD final_net bigint;

UPDATE seats s SET final_net = net FROM games g WHERE g.campaign_id = s.campaign_id AND g.id = s.game_id AND g.status <> 'open';
UPDATE seats s SET place = seat.place, prize = coalesce(seat.prize, 0)
FROM games g, json_to_recordset(g.state::json -> 'data' -> 'seats') seat (character_id text, place integer, prize bigint)
WHERE g.kind = 'tournament' AND g.campaign_id = s.campaign_id AND g.id = s.game_id AND seat.character_id = s.character_id AND seat.place > 0;
CREATE INDEX ON seats (campaign_id, final_net) WHERE final_net <> 0;
