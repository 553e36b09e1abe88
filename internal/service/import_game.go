package service

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/money"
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
	if err := cmp.Or(importDice(&row, g.Dice, subject), game.Require(game.Fits(200, g.ExternalID) && isTime(g.CreatedAt), "a game's external_id or time")); err != nil {
		return err
	}
	switch s := im.service; g.Kind {
	case s.Sessions.kind:
		err = s.Sessions.admit(im, row, subject.seq)
	case s.Pots.kind:
		err = s.Pots.admit(im, row, subject.seq)
	case s.Tournaments.kind:
		err = s.Tournaments.admit(im, row, subject.seq)
	default:
		err = errors.New("its kind")
	}
	if err != nil {
		return fmt.Errorf("in the game %s, %w", g.ID, err)
	}
	return nil
}

func importDice(row *store.Game, d archive.Dice, subject *created) error {
	seed, _ := hex.DecodeString(d.Seed)
	copy(row.Seed[:], seed)
	ok := row.Seed.String() == d.Seed && game.Within(0, 1<<30, d.SeenRound) && len(d.Cuts) <= 1001
	for _, cut := range d.Cuts {
		row.Cuts, ok = append(row.Cuts, store.Cut(cut)), ok && game.IsName(cut.Words) && game.Within(0, 1000, cut.Seat)
	}
	for _, seen := range d.SeenSkills {
		ok = ok && game.Within(1, d.SeenRound, seen.Round) && game.Within(1, 1000, seen.Seat) && game.Fits(50, seen.Skill)
	}
	row.SeenRound, row.SeenSkills = d.SeenRound, d.SeenSkills
	if d.ChosenBy != "" {
		row.Fairness = store.Fairness{ChosenBy: d.ChosenBy, Cuts: len(d.Cuts), Rerolls: subject.rerolls, Revealed: d.Revealed}
	}
	if d.ChosenBy != chosenByServer {
		return game.Require(ok && game.OneOf(d.ChosenBy, "", chosenByGM) && d.FirstSeed == "" && len(d.Cuts) == 0 && !d.Revealed, "a game's dice")
	}
	if row.FirstSeed, _ = hex.DecodeString(d.FirstSeed); len(row.FirstSeed) != len(row.Seed) {
		return errors.New("a game's first seed")
	}
	row.Fairness.Commitment = dice.Seed(row.FirstSeed).Commitment()
	return game.Require(ok, "a game's dice")
}

// standing is a game that has been found valid, and the money that it accounts for.
type standing[S State] struct {
	state S
	seats map[string]store.Seat
	held  money.Amount
}

// stand checks a game as it is, or as an undo would leave it, and encodes it again as the server would have.
func (g Games[S, R]) stand(im *importer, row *store.Game) (s standing[S], err error) {
	var bets *book.Book
	if s.state, bets, err = g.openWithBook(row); err == nil {
		err = s.state.Valid()
	}
	if err != nil {
		return s, err
	}
	progress := s.state.SoFar()
	if _, contest := any(s.state).(Contest); bets != nil {
		if err := cmp.Or(game.Require(contest, "a book"), bets.Valid(progress, len(s.state.AllSeats()))); err != nil {
			return s, err
		}
		if row.Book, err = bookFormat.Encode(bets); err != nil {
			return s, err
		}
	}
	s.seats, s.held = seatRows(s.state, bets), held(s.state, bets)
	for id := range s.seats {
		if !im.characters[id] {
			return s, errors.New("a seat's character")
		}
	}
	row.State, err = g.stateFormat.Encode(s.state)
	return s, cmp.Or(err, game.Require((row.Name == "" && g.kind != im.service.Tournaments.kind || game.IsName(row.Name)) && game.Fits(2000, row.Notes), "its name or notes"))
}

// admit writes a game, and then checks every state that undo could bring it back to.
func (g Games[S, R]) admit(im *importer, row store.Game, seq int64) error {
	now, err := g.stand(im, &row)
	if err != nil {
		return err
	}
	progress, seats := now.state.SoFar(), now.state.AllSeats()
	row.Status, row.RoundsPlayed, row.SeatCount, row.Winners = progress.Status, progress.RoundsPlayed, len(seats), winners(seats)
	if open := row.Status == game.Open; open != (row.FinishedAt == nil) || open && row.Fairness.Revealed || !open && !isTime(*row.FinishedAt) {
		return errors.New("whether it has ended")
	}
	if now.held != im.Escrow(row.ID) {
		return archive.Refuse("its books do not balance: the game %s should hold %d, and its transfers add up to %d", row.ID, now.held, im.Escrow(row.ID))
	}
	if err := im.Add(im.ctx, seq, store.Change{Game: &row, Seats: now.seats}); err != nil {
		return err
	}
	next := row.LastAction
	if err := im.Actions(im.ctx, row, g.reopen, func(e store.Entry, found *store.Game) error {
		before, err := g.stand(im, found)
		if err == nil {
			err = cmp.Or(game.Require(e.Seq == next, "the order of its actions"), g.validAction(before, e, now))
		}
		if now, next = before, found.LastAction; err != nil {
			return fmt.Errorf("before event %d, %w", e.Seq, err)
		}
		return nil
	}); err != nil {
		return err
	}
	if start := now.state.SoFar(); next != 0 || start != (game.Progress{Status: game.Open}) {
		return errors.New("the way that it began")
	}
	return g.checkDice(im, row)
}

// validAction checks that an event's rounds and transfers are just what lies between two valid states.
func (g Games[S, R]) validAction(before standing[S], e store.Entry, after standing[S]) error {
	rounds, err := g.roundFormat.DecodeAll(e.Finished)
	if err != nil {
		return err
	}
	played := before.state.SoFar().RoundsPlayed
	for i, round := range rounds {
		if number := played + 1 + i; round.Heading().Number != number || e.Rounds.First+i != number || !game.Fits(20_000, round.Heading().Summary) {
			return errors.New("a round's number")
		}
	}
	books := game.Books{}
	for _, t := range e.Transfers {
		books.Move(t.From, t.To, t.Amount)
	}
	balanced := before.held+books[game.Escrow].Balance == after.held
	for id, seat := range after.seats {
		balanced = balanced && before.seats[id].Net+books[game.Purse(id)].Balance == seat.Net
		delete(books, game.Purse(id))
	}
	for account := range books {
		balanced = balanced && account.CharacterID == ""
	}
	for id := range before.seats {
		_, stays := after.seats[id]
		balanced = balanced && stays
	}
	if err := cmp.Or(game.Require(balanced, "the money that it moved"), game.Require(played+len(rounds) == after.state.SoFar().RoundsPlayed, "the number of rounds")); err != nil {
		return err
	}
	return g.validAfter(after.state, before.state, rounds)
}

// checkDice holds a game whose seed was committed to, to its own proof.
func (g Games[S, R]) checkDice(im *importer, row store.Game) (err error) {
	if row.FirstSeed == nil {
		return nil
	}
	// A proof also reads what was undone, which nothing else does, and so nothing else has checked.
	defer func() {
		if recover() != nil {
			err = errors.New("something that was undone")
		}
	}()
	p, err := g.prove(&row, im.History(im.ctx, row, g.reopen))
	if errors.Is(err, errProofTooLong) {
		return nil
	} else if err != nil {
		return err
	}
	tally, err := p.Verify()
	return cmp.Or(err, game.Require(tally.Seed == row.Seed, "its seed"))
}
