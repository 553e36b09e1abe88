package service

import (
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/store"
)

// Ledger lists the lines that the caller may see, of one character or game if one is named.
func (s *Service) Ledger(
	ctx context.Context, c *Caller, characterID, gameID string, page store.Page,
) (store.List[store.Line], error) {
	filter := store.LedgerFilter{CharacterIDs: c.viewer().ledger(), GameID: gameID}
	if characterID != "" {
		if !c.viewer().controls(characterID) {
			return store.List[store.Line]{}, fault.New(fault.Forbidden,
				"Only the game master and a character's own player may read its ledger.")
		}
		filter.CharacterIDs = []string{characterID}
	}
	return s.store.Ledger(ctx, c.Campaign.ID, filter, page)
}

// Leaderboard ranks the characters that the caller knows.
func (s *Service) Leaderboard(ctx context.Context, c *Caller, page store.Page) (store.List[store.Standing], error) {
	return s.store.Leaderboard(ctx, c.Campaign.ID, c.viewer().visibleNPCs(), page)
}
