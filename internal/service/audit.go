package service

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/store"
)

// Audit checks every campaign's books, and returns a sentence for each thing wrong.
func Audit(ctx context.Context, st *store.Store) ([]string, error) {
	sessions, pots, tournaments := newSessions(nil), newPots(nil), newTournaments(nil)
	auditors := map[string]func(*store.Game) []string{
		sessions.kind: sessions.audit, pots.kind: pots.audit, tournaments.kind: tournaments.audit,
	}
	return st.Audit(ctx, func(row *store.Game) []string {
		if audit := auditors[row.Kind]; audit != nil {
			return audit(row)
		}
		return []string{fmt.Sprintf("game %s: its kind, %q, is unknown", row.ID, row.Kind)}
	})
}

// audit checks a game's row against what the rules make of its state.
func (g Games[S, R]) audit(row *store.Game) (findings []string) {
	state, bets, err := g.openWithBook(row)
	if err != nil {
		return []string{fmt.Sprintf("game %s: %v", row.ID, err)}
	}
	if due := held(state, bets); due != row.Escrow {
		findings = append(findings, fmt.Sprintf("game %s: its account holds %d, but by its state it should hold %d", row.ID, row.Escrow, due))
	}
	if p := state.SoFar(); p.Status != row.Status || p.RoundsPlayed != row.RoundsPlayed {
		findings = append(findings, fmt.Sprintf("game %s: it is listed as %s after %d rounds, but by its state it is %s after %d",
			row.ID, row.Status, row.RoundsPlayed, p.Status, p.RoundsPlayed))
	}
	return findings
}
