package importer

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/archive"
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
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
		GMNotes: g.GMNotes, Archived: g.Archived, Visit: store.Visit(g.Visit),
	}}
	if err := im.checkVisit(row.GameInfo); err != nil {
		return err
	}
	if err := importDice(&row, g.Dice, subject); err != nil {
		return err
	}
	err = game.RequireAll("a game's external_id, notes or time",
		game.Fits(200, g.ExternalID), game.Fits(maxNotes, g.GMNotes), IsTime(g.CreatedAt))
	if err != nil {
		return err
	}
	if err := im.admit(row, subject.seq); err != nil {
		return fmt.Errorf("in the game %s, %w", g.ID, err)
	}
	return nil
}

// checkVisit checks the den that a game was started from, if any, and notes its opening for when its preset comes.
func (im *importer) checkVisit(g store.GameInfo) error {
	visit := g.Visit
	if visit == (store.Visit{}) {
		return nil
	}
	im.openings[visit.PresetID] = max(im.openings[visit.PresetID], visit.Opening)
	return game.RequireAll("a game's visit",
		g.Kind == saved.DenKind.Name, idPattern.MatchString(visit.PresetID), game.Within(1, saved.MaxOpenings, visit.Opening))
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
		ok = ok && game.Within(1, d.SeenRound, seen.Round) && game.Within(1, 1000, seen.Seat) && game.Fits(50, string(seen.Skill))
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
	*checkedState
	row  store.Game
	book *book.Book
	// held is what the game's account should hold, with the stakes of its open bets.
	held money.Amount
}

// checkedState is a valid state, without its book. It is shared across the actions that do not change it.
type checkedState struct {
	saved.Game
	seats     map[string]store.Seat
	seatCount int
	holds     money.Amount
}

// netOf returns what a character has won in the game, bets included, and whether it has any part in it.
func (c checked) netOf(id string) (net money.Amount, takesPart bool) {
	seat, seated := c.seats[id]
	if c.book == nil || c.book.Bettors[id] == nil {
		return seat.Net, seated
	}
	return seat.Net + c.book.Bettors[id].Net, true
}

func checkState(g saved.Game) (*checkedState, error) {
	if err := g.State.Valid(); err != nil {
		return nil, err
	}
	g.Book = nil
	return &checkedState{Game: g, seats: g.SeatRows(), seatCount: len(g.State.AllSeats()), holds: g.Held()}, nil
}

// check validates what a game has beside its state.
func check(row store.Game, state *checkedState, b *book.Book) (checked, error) {
	c := checked{checkedState: state, row: row, book: b, held: state.holds}
	if b != nil {
		if _, isContest := state.State.(game.Contest); !isContest {
			return c, errors.New("a book")
		}
		if err := b.Valid(state.State.CurrentProgress(), state.seatCount); err != nil {
			return c, err
		}
		c.held += b.Held()
	}
	if row.Archived && state.State.CurrentProgress().Status == game.Open {
		return c, errors.New("an archived game that has not ended")
	}
	return c, validLabels(row.Name, row.Notes, state.Kind.NeedsName)
}

// admit writes a game, and checks its past and its dice.
func (im *importer) admit(row store.Game, seq int64) error {
	decoded, err := saved.Decode(&row)
	if err != nil {
		return err
	}
	state, err := checkState(decoded)
	if err != nil {
		return err
	}
	now, err := check(row, state, decoded.Book)
	if err != nil {
		return err
	}
	// This covers the game's past too, since explainsMoney lets nobody drop out of it.
	seats := decoded.StoredSeats(&row)
	for id := range seats {
		if !im.characters[id] {
			return errors.New("a seat's character")
		}
	}
	now.Summarize(&row)
	open := row.Status == game.Open
	if open != (row.FinishedAt == nil) || open && row.Fairness.Revealed || !open && !IsTime(*row.FinishedAt) {
		return errors.New("whether it has ended")
	}
	if now.held != im.Escrow(row.ID) {
		return archive.Refuse(fault.Unbalanced, "its books do not balance: the game %s should hold %d, and its transfers add up to %d",
			row.ID, now.held, im.Escrow(row.ID))
	}
	if err := im.Add(im.ctx, seq, store.Change{Game: &row, Seats: seats}); err != nil {
		return err
	}
	if err := im.checkPast(row, now); err != nil {
		return err
	}
	if err := im.checkDice(now.Kind, row); err != nil {
		return err
	}
	return im.rerollIfRevealed(&row)
}

// rerollIfRevealed gives an open game new dice if a copy of it on this server has published its seed.
func (im *importer) rerollIfRevealed(row *store.Game) error {
	if row.Status != game.Open {
		return nil
	}
	revealed, err := im.HasRevealedCopy(im.ctx, row)
	if err != nil || !revealed {
		return err
	}
	g, err := saved.Decode(row)
	if err != nil {
		return err
	}
	// The copy is in a new campaign, so nobody remembers versions of it that would have to be skipped.
	event := g.RerollAtRandom(row, store.Floor{}, locale.Of(im.Locale), im.Balances)
	return im.Reroll(im.ctx, row, event)
}

// checkPast checks every state that undo could bring a game back to.
func (im *importer) checkPast(row store.Game, after checked) error {
	err := im.Actions(im.ctx, row, after.Kind, func(e store.FullEvent, earlier store.Game, change store.BookChange) error {
		before, changedIDs, err := checkEarlier(earlier, change, after)
		if err == nil && !explainsMoney(e.Transfers, before, after, changedIDs) {
			err = errors.New("the money that it moved")
		}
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

// checkEarlier validates a game as an undo would leave it, and lists the characters whose part in it may differ from
// that in the later one. What the two have in common is not decoded again.
func checkEarlier(row store.Game, change store.BookChange, later checked) (c checked, changedIDs []string, err error) {
	b, changedIDs, err := rewindBook(later.book, change)
	if err != nil {
		return c, nil, err
	}
	state := later.checkedState
	if !bytes.Equal(row.State, later.row.State) {
		decoded, err := saved.Decode(&row)
		if err == nil {
			state, err = checkState(decoded)
		}
		if err != nil {
			return c, nil, err
		}
		changedIDs = slices.AppendSeq(slices.AppendSeq(changedIDs, maps.Keys(state.seats)), maps.Keys(later.seats))
	}
	c, err = check(row, state, b)
	return c, changedIDs, err
}

// checkAction checks that an event's rounds are just what lies between two valid states.
func checkAction(before checked, e store.FullEvent, after checked) error {
	rounds, err := after.Kind.DecodeRounds(e.FinishedRounds)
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
	if played+len(rounds) != after.State.CurrentProgress().RoundsPlayed {
		return errors.New("the number of rounds")
	}
	return after.State.ValidAfter(before.State, rounds)
}

// explainsMoney reports whether some transfers account for the change in what a game holds, and in each character's net.
func explainsMoney(transfers []store.Transfer, before, after checked, changedIDs []string) bool {
	moved := game.Balances{}
	for _, t := range transfers {
		moved.Move(t.From, t.To, t.Amount)
	}
	for account := range moved {
		if account.CharacterID != "" {
			changedIDs = append(changedIDs, account.CharacterID)
		}
	}
	for _, id := range changedIDs {
		netBefore, tookPart := before.netOf(id)
		netAfter, takesPart := after.netOf(id)
		purse, wasTouched := moved[game.Purse(id)]
		if netBefore+purse.Balance != netAfter || !takesPart && (tookPart || wasTouched) {
			return false
		}
	}
	return before.held+moved[game.Escrow].Balance == after.held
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
