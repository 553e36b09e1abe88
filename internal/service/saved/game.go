// Package saved reads and writes games as they are stored. It has what play, the importer and the audit all need:
// a row's state and side bets, what follows from those, and the proof of its dice.
package saved

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/game/kinds"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// Game is what a game's row holds, decoded.
type Game struct {
	Kind  *game.Kind
	State game.State
	// Book is nil if the game never had one.
	Book *book.Book
}

// Decode reads a game's row.
func Decode(row *store.Game) (Game, error) {
	kind, err := kinds.Named(row.Kind)
	if err != nil {
		return Game{}, err
	}
	state, err := kind.DecodeState(row.State)
	g := Game{Kind: kind, State: state}
	if err != nil || row.Book == nil {
		return g, err
	}
	g.Book = &book.Book{}
	return g, book.Format.Decode(row.Book, g.Book)
}

// Encode writes the state and the book to a row.
func (g Game) Encode(row *store.Game) error {
	var stateErr, bookErr error
	row.State, stateErr = g.Kind.StateFormat.Encode(g.State)
	if g.Book != nil {
		row.Book, bookErr = book.Format.Encode(g.Book)
	}
	return errors.Join(stateErr, bookErr)
}

// Summarize fills in the columns that repeat the state, for lists.
func (g Game) Summarize(row *store.Game) {
	progress := g.State.CurrentProgress()
	row.Status, row.RoundsPlayed = progress.Status, progress.RoundsPlayed
	row.SeatCount, row.Winners = len(g.State.AllSeats()), g.winners()
}

func (g Game) winners() (names []string) {
	for _, seat := range g.State.AllSeats() {
		if seat.Status == game.Winner {
			names = append(names, seat.Name)
		}
	}
	return names
}

// Held is what the game's account should hold, with the stakes of its open bets.
func (g Game) Held() money.Amount { return g.State.Held() + cmp.Or(g.Book, &book.Book{}).Held() }

// SeatRows is each character's part in the game, its bets included, as the leaderboard counts it.
func (g Game) SeatRows() map[string]store.Seat {
	ended := g.State.CurrentProgress().Status != game.Open
	wonOutright := len(g.winners()) == 1
	rows := map[string]store.Seat{}
	for _, seat := range g.State.AllSeats() {
		if seat.CharacterID == "" {
			continue
		}
		row := store.Seat{
			Net:    seat.Net,
			Played: seat.Played || ended && seat.Net != 0,
			Won:    wonOutright && seat.Status == game.Winner,
			Ended:  ended,
		}
		if ranked, ok := g.State.(game.Ranked); ok {
			row.Place, row.Prize = ranked.PlaceOf(seat.Number)
		}
		rows[seat.CharacterID] = row
	}
	for id, bettor := range cmp.Or(g.Book, &book.Book{}).Bettors {
		row := rows[id]
		row.Net += bettor.Net
		row.Played = row.Played || bettor.Played
		row.Ended = ended
		rows[id] = row
	}
	return rows
}

// StoredSeats is SeatRows as a game's row is stored with them. An archived game keeps its nets, which must still match
// the ledger, but does not count on the leaderboard.
func (g Game) StoredSeats(row *store.Game) map[string]store.Seat {
	rows := g.SeatRows()
	if row.Archived {
		for id, seat := range rows {
			seat.Played, seat.Won = false, false
			rows[id] = seat
		}
	}
	return rows
}

// Audit checks a game's row against what the rules make of its state, and returns a sentence for each thing wrong.
func Audit(row *store.Game) (findings []string) {
	g, err := Decode(row)
	if err != nil {
		return []string{fmt.Sprintf("game %s: %v", row.ID, err)}
	}
	if due := g.Held(); due != row.Escrow {
		findings = append(findings,
			fmt.Sprintf("game %s: its account holds %d, but by its state it should hold %d", row.ID, row.Escrow, due))
	}
	if p := g.State.CurrentProgress(); p.Status != row.Status || p.RoundsPlayed != row.RoundsPlayed {
		findings = append(findings, fmt.Sprintf("game %s: it is listed as %s after %d rounds, but by its state it is %s after %d",
			row.ID, row.Status, row.RoundsPlayed, p.Status, p.RoundsPlayed))
	}
	return findings
}
