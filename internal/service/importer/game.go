package importer

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

func (im *importer) addGame(g *archive.Game) error {
	subject, err := im.arrive(g.ID, g.Kind)
	if err != nil {
		return err
	}
	row := store.Game{State: g.State, Book: g.Book, GameInfo: store.GameInfo{
		ID: g.ID, Kind: g.Kind, Name: g.Name, Notes: g.Notes, ExternalID: g.ExternalID,
		Version: subject.version, CreatedAt: g.CreatedAt, FinishedAt: g.FinishedAt, LastAction: g.LastAction,
	}}
	if err := importDice(&row, g.Dice, subject); err != nil {
		return err
	}
	if err := game.RequireAll("a game's external_id or time", game.Fits(200, g.ExternalID), IsTime(g.CreatedAt)); err != nil {
		return err
	}
	if err := im.admit(row, subject.seq); err != nil {
		return fmt.Errorf("in the game %s, %w", g.ID, err)
	}
	return nil
}

func importDice(row *store.Game, d archive.Dice, subject *created) error {
	seed, _ := hex.DecodeString(d.Seed)
	copy(row.Seed[:], seed)
	ok := row.Seed.String() == d.Seed && game.Within(0, 1<<30, d.SeenRound) && len(d.Cuts) <= 1001
	for _, cut := range d.Cuts {
		row.Cuts = append(row.Cuts, store.Cut(cut))
		ok = ok && game.IsName(cut.Words) && game.Within(0, 1000, cut.Seat)
	}
	for _, seen := range d.SeenSkills {
		ok = ok && game.Within(1, d.SeenRound, seen.Round) && game.Within(1, 1000, seen.Seat) && game.Fits(50, seen.Skill)
	}
	row.SeenRound, row.SeenSkills = d.SeenRound, d.SeenSkills
	if d.ChosenBy != "" {
		row.Fairness = store.Fairness{ChosenBy: d.ChosenBy, Cuts: len(d.Cuts), Rerolls: subject.rerolls, Revealed: d.Revealed}
	}
	if d.ChosenBy != saved.ChosenByServer {
		return game.RequireAll("a game's dice",
			ok, game.OneOf(d.ChosenBy, "", saved.ChosenByGM), d.FirstSeed == "", len(d.Cuts) == 0, !d.Revealed)
	}
	row.FirstSeed, _ = hex.DecodeString(d.FirstSeed)
	if len(row.FirstSeed) != len(row.Seed) {
		return errors.New("a game's first seed")
	}
	row.Fairness.Commitment = dice.Seed(row.FirstSeed).Commitment()
	return game.RequireAll("a game's dice", ok)
}

// checked is a game that has been found valid, and the money that it accounts for.
type checked struct {
	saved.Game
	row   store.Game
	seats map[string]store.Seat
}

// check validates a game as it is, or as an undo would leave it. What it has in common with a later one is not checked again.
func (im *importer) check(row store.Game, later checked) (c checked, err error) {
	c = checked{Game: later.Game, row: row}
	if later.State != nil && bytes.Equal(row.State, later.row.State) {
		c.Book, err = saved.DecodeBook(&row)
	} else {
		c.Game, err = saved.Decode(&row)
		if err == nil {
			err = c.State.Valid()
		}
	}
	if err != nil {
		return c, err
	}
	if c.Book != nil {
		if _, isContest := c.State.(game.Contest); !isContest {
			return c, errors.New("a book")
		}
		if err := c.Book.Valid(c.State.CurrentProgress(), len(c.State.AllSeats())); err != nil {
			return c, err
		}
	}
	c.seats = c.SeatRows()
	for id := range c.seats {
		if !im.characters[id] {
			return c, errors.New("a seat's character")
		}
	}
	return c, validLabels(row.Name, row.Notes, c.Kind.NeedsName)
}

// admit writes a game, and checks its past and its dice.
func (im *importer) admit(row store.Game, seq int64) error {
	now, err := im.check(row, checked{})
	if err != nil {
		return err
	}
	now.Summarize(&row)
	open := row.Status == game.Open
	if open != (row.FinishedAt == nil) || open && row.Fairness.Revealed || !open && !IsTime(*row.FinishedAt) {
		return errors.New("whether it has ended")
	}
	if held := now.Held(); held != im.Escrow(row.ID) {
		return archive.Refuse("its books do not balance: the game %s should hold %d, and its transfers add up to %d",
			row.ID, held, im.Escrow(row.ID))
	}
	if err := im.Add(im.ctx, seq, store.Change{Game: &row, Seats: now.seats}); err != nil {
		return err
	}
	if err := im.checkPast(row, now); err != nil {
		return err
	}
	if err := im.checkDice(now.Kind, row); err != nil {
		return err
	}
	return im.rerollIfRevealed(now.Game, &row)
}

// rerollIfRevealed gives an open game new dice if a copy of it on this server has published its seed.
func (im *importer) rerollIfRevealed(g saved.Game, row *store.Game) error {
	if row.Status != game.Open {
		return nil
	}
	revealed, err := im.HasRevealedCopy(im.ctx, row)
	if err != nil || !revealed {
		return err
	}
	// The copy is in a new campaign, so nobody remembers versions of it that would have to be skipped.
	event := g.RerollAtRandom(row, store.Floor{}, locale.Of(im.Locale), im.Balances)
	return im.Reroll(im.ctx, row, event)
}

// checkPast checks every state that undo could bring a game back to.
func (im *importer) checkPast(row store.Game, after checked) error {
	err := im.Actions(im.ctx, row, after.Kind.Reopen, func(e store.Entry, earlier store.Game) error {
		before, err := im.check(earlier, after)
		if err == nil {
			err = cmp.Or(game.RequireAll("the order of its actions", e.Seq == after.row.LastAction), checkAction(before, e, after))
		}
		if err != nil {
			return fmt.Errorf("before event %d, %w", e.Seq, err)
		}
		after = before
		return nil
	})
	atStart := after.row.LastAction == 0 && after.State.CurrentProgress() == game.Progress{Status: game.Open}
	return cmp.Or(err, game.RequireAll("the way that it began", atStart))
}

// checkAction checks that an event's rounds and transfers are just what lies between two valid states.
func checkAction(before checked, e store.Entry, after checked) error {
	rounds, err := after.Kind.DecodeRounds(e.Finished)
	if err != nil {
		return err
	}
	played := before.State.CurrentProgress().RoundsPlayed
	for i, round := range rounds {
		number := played + 1 + i
		if round.Common().Number != number || e.Rounds.First+i != number || !game.Fits(20_000, round.Common().Summary) {
			return errors.New("a round's number")
		}
	}
	if !explainsMoney(e.Transfers, before, after) {
		return errors.New("the money that it moved")
	}
	if played+len(rounds) != after.State.CurrentProgress().RoundsPlayed {
		return errors.New("the number of rounds")
	}
	return after.State.ValidAfter(before.State, rounds)
}

// explainsMoney reports whether some transfers account for the change in what a game holds, and in each character's net.
func explainsMoney(transfers []store.Transfer, before, after checked) bool {
	moved := game.Balances{}
	for _, t := range transfers {
		moved.Move(t.From, t.To, t.Amount)
	}
	for id, seat := range after.seats {
		if before.seats[id].Net+moved[game.Purse(id)].Balance != seat.Net {
			return false
		}
	}
	for account := range moved {
		if _, seated := after.seats[account.CharacterID]; account.CharacterID != "" && !seated {
			return false
		}
	}
	for id := range before.seats {
		if _, stays := after.seats[id]; !stays {
			return false
		}
	}
	return before.Held()+moved[game.Escrow].Balance == after.Held()
}

// checkDice holds a game whose seed was committed to, to its own proof.
func (im *importer) checkDice(kind *game.Kind, row store.Game) error {
	if row.FirstSeed == nil {
		return nil
	}
	p, err := saved.Prove(kind, &row, im.History(im.ctx, row, kind.Reopen))
	if errors.Is(err, saved.ErrProofTooLong) {
		return nil
	}
	if err != nil {
		return err
	}
	tally, err := p.Verify()
	return cmp.Or(err, game.RequireAll("its seed", tally.Seed == row.Seed))
}
