-- +goose Up

-- The campaign's page looks up each PC's biggest results, so that it never has to read past those of the NPCs.
DROP INDEX seats_campaign_id_final_net_idx;
CREATE INDEX ON seats (character_id, campaign_id, final_net) WHERE final_net <> 0;
