package service

import (
	"context"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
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
	lines, err := s.store.Ledger(ctx, c.Campaign.ID, filter, page)
	for i, line := range lines.Items {
		if line.Other != nil && c.viewer().knows(line.Other.ID, line.Other.Kind) {
			lines.Items[i].Reason = reasonWithName(line)
		}
	}
	return lines, err
}

// reasonWithName puts the other side's name into a transfer's reason. What is stored calls an NPC "someone", since
// players read it too, and is in the language that the campaign had at the time.
func reasonWithName(line store.Line) string {
	key := "reason.received"
	if line.To == game.Transit {
		key = "reason.given"
	}
	for _, tag := range locale.Languages {
		language := locale.Of(tag)
		unnamed := language.T(key, "name", language.T("character.someone"))
		rest, found := strings.CutPrefix(line.Reason, unnamed)
		separator := language.T("reason.because", "what", "", "why", "")
		if found && (rest == "" || strings.HasPrefix(rest, separator)) {
			return language.T(key, "name", locale.Isolate(line.Other.Name)) + rest
		}
	}
	return line.Reason
}

// Leaderboard ranks the characters that the caller knows.
func (s *Service) Leaderboard(ctx context.Context, c *Caller, page store.Page) (store.List[store.Standing], error) {
	return s.store.Leaderboard(ctx, c.Campaign.ID, c.viewer().visibleNPCs(), page)
}
