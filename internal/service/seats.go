package service

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/store"
)

// fill completes a seat as it was asked for: a character's is filled in from
// the character, and a guest is an NPC unless it says otherwise.
func (w *write) fill(seat *game.Seat) error {
	if seat.CharacterID == "" {
		if seat.Name == "" {
			return fault.New(fault.InvalidSeat, "A seat needs a character_id, or a name to seat a guest.")
		}
		seat.Kind = cmp.Or(seat.Kind, game.NPC)
		return nil
	}
	if seat.Name != "" || seat.Kind != "" || seat.ExternalID != "" {
		return fault.New(fault.InvalidSeat, "A character's seat takes its name, kind and external_id from the character. Leave them out, or leave out character_id to seat a guest.")
	}
	character, exists := w.Characters[seat.CharacterID]
	if !exists {
		return errNoSuch("character").At("/character_id")
	}
	if character.Archived {
		return fault.New(fault.InvalidSeat, `%s is archived. Patch the character with "archived": false first.`, character.Name).At("/character_id")
	}
	seat.Name, seat.Kind, seat.ExternalID = character.Name, character.Kind, character.ExternalID
	seat.Skills, seat.OwnSkills = character.Skills.With(seat.Skills), seat.Skills
	return nil
}

// fillAll fills the seats that a game is created with.
func (w *write) fillAll(seats []*game.Seat) error {
	for i, seat := range seats {
		if err := w.fill(seat); err != nil {
			return fault.Under(err, "/seats/%d", i)
		}
	}
	return nil
}

func characterIDs(seats ...*game.Seat) []string {
	var ids []string
	for _, seat := range seats {
		if seat.CharacterID != "" {
			ids = append(ids, seat.CharacterID)
		}
	}
	return ids
}

// beginOnSeat is begin for a call whose path names a seat, which must be the caller's to act for.
func (g Games[S, R]) beginOnSeat(ctx context.Context, c *Caller, ref Ref, number int, load store.Load) (*action[S, R], error) {
	a, err := g.beginWith(ctx, c, ref, load)
	if err != nil {
		return nil, err
	}
	seat, err := game.Find(a.state.AllSeats(), number, fault.NotFound)
	if err == nil {
		err = c.checkRuns(*seat)
	}
	if err != nil {
		a.end()
		return nil, err
	}
	return a, nil
}

// SeatChange is a change to a seat. Refresh first copies the name and skills that its character has now.
type SeatChange struct {
	game.SeatChange
	Refresh bool
}

// UpdateSeat renames a seat or changes its skills.
func (g Games[S, R]) UpdateSeat(ctx context.Context, c *Caller, ref Ref, number int, change SeatChange) (Update[S, R], error) {
	a, err := g.beginOnSeat(ctx, c, ref, number, store.Load{Seated: change.Refresh})
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	return a.finish(a.changeSeat(number, change))
}

func (a *action[S, R]) changeSeat(number int, change SeatChange) error {
	seat := a.state.AllSeats()[number-1]
	if character, exists := a.Characters[seat.CharacterID]; change.Refresh {
		if !exists {
			return fault.New(fault.InvalidSeat, "%s is a guest, with no character to refresh from.", seat.Name).At("/refresh")
		}
		if err := seat.Change(a.step, a.state.SoFar(), game.SeatChange{Name: character.Name, Skills: game.SkillsChange{Give: character.Skills}}); err != nil {
			return err
		}
		seat.OwnSkills = seat.OwnSkills.Beyond(character.Skills)
	}
	if err := seat.Change(a.step, a.state.SoFar(), change.SeatChange); err != nil {
		return err
	}
	return a.state.Equip(number)
}

func winners(seats []*game.Seat) []string {
	var names []string
	for _, seat := range seats {
		if seat.Status == game.Winner {
			names = append(names, seat.Name)
		}
	}
	return names
}

// seatRows is each character's part in a game, its bets included, as the leaderboard counts it.
func seatRows(state State, bets *book.Book) map[string]store.Seat {
	seats, ended := state.AllSeats(), state.SoFar().Status != game.Open
	outright := len(winners(seats)) == 1
	rows := map[string]store.Seat{}
	for _, seat := range seats {
		if seat.CharacterID != "" {
			row := store.Seat{Net: seat.Net, Played: seat.Played || ended && seat.Net != 0, Won: outright && seat.Status == game.Winner, Ended: ended}
			if t, ok := state.(*tournament.Tournament); ok {
				row.Place, row.Prize = t.Seat(seat.Number).Place, t.Seat(seat.Number).Prize
			}
			rows[seat.CharacterID] = row
		}
	}
	for id, bettor := range cmp.Or(bets, &book.Book{}).Bettors {
		row := rows[id]
		row.Net, row.Played, row.Ended = row.Net+bettor.Net, row.Played || bettor.Played, ended
		rows[id] = row
	}
	return rows
}
