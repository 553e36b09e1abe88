package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// Ref names a game. If Version or Round is set, a call is refused unless the game is still at that point.
type Ref struct {
	ID             string
	Version, Round *int
}

func (r Ref) check(row *store.Game) error {
	switch {
	case r.Version != nil && *r.Version != row.Version:
		return fault.New(fault.Stale,
			"The game is at version %d, not %d. Read it again, then retry.",
			row.Version, *r.Version).At("/expected_version")
	case r.Round != nil && *r.Round != row.RoundsPlayed+1:
		return fault.New(fault.Stale,
			"The round to play is %d, not %d. Look at the game again, then retry.",
			row.RoundsPlayed+1, *r.Round).At("/expected_round")
	}
	return nil
}

// action is one call on one game. The use case runs the rules, which change the state and record transfers and facts
// in the step. The action then turns those into a store.Change.
type action struct {
	*write
	// Game is the state and the book, which the use case changes in place.
	saved.Game
	step *game.Step
	// oldRow is the game's row as it was read, or nil for a new game.
	oldRow *store.Game
	// row is the row to save.
	row store.Game
	// before is the game's progress before the action, which is needed to settle side bets.
	before book.GameState
	// rounds are the rounds that the call finished.
	rounds []game.Round
	change store.Change
}

// act runs nearly every call on a game. It locks the campaign, loads the game, lets the use case change it, and commits
// unless the use case returns an error. A retried request gets its first answer again.
func act[S game.State](
	ctx context.Context, g Games, c *Caller, ref Ref, load store.Load, useCase func(*action, S) error,
) (Update, error) {
	a, err := g.begin(ctx, c, ref, load)
	if err != nil {
		return g.replayOr(ctx, c, err)
	}
	defer a.end()
	return a.finish(useCase(a, a.State.(S)))
}

// begin starts an action on a game. The caller must end it.
func (g Games) begin(ctx context.Context, c *Caller, ref Ref, load store.Load) (*action, error) {
	load.GameID, load.Reopen = ref.ID, g.kind.Reopen
	w, err := g.service.beginWrite(ctx, c, load)
	if err != nil {
		return nil, err
	}
	decoded, err := g.decode(w.Game)
	if err == nil {
		err = ref.check(w.Game)
	}
	if err != nil {
		w.end()
		return nil, err
	}
	c.visit = w.Game.Visit
	a := newAction(w, *w.Game, decoded)
	a.before = a.bookState()
	a.change.SeatsBefore = decoded.StoredSeats(w.Game)
	a.row.LastAction = w.NextEvent()
	return a, nil
}

func newAction(w *write, row store.Game, decoded saved.Game) *action {
	return &action{
		write:  w,
		Game:   decoded,
		oldRow: w.Game,
		row:    row,
		step:   &game.Step{Seed: row.Seed, SeenSkills: row.SeenSkills, Balances: w.Balances()},
		change: store.Change{Event: &store.Event{GameID: row.ID}},
	}
}

// Create starts a game of any kind.
func (s *Service) Create(ctx context.Context, c *Caller, plan game.Plan) (Update, error) {
	w, err := s.beginWrite(ctx, c, store.Load{CharacterIDs: game.CharacterIDs(plan.AllSeats()...)})
	if err != nil {
		return s.Games(plan.Kind()).replayOr(ctx, c, err)
	}
	defer w.end()
	a, err := w.create(plan)
	return a.finish(err)
}

// create returns the action that starts a plan's game, and the rules' refusal if there is one.
func (w *write) create(plan game.Plan) (a *action, err error) {
	kind, basics := plan.Kind(), plan.Common()
	row := store.Game{GameInfo: store.GameInfo{
		ID:         store.NewID(kind.IDPrefix),
		Kind:       kind.Name,
		Name:       basics.Name,
		Notes:      basics.Notes,
		GMNotes:    basics.GMNotes,
		ExternalID: basics.ExternalID,
		CreatedAt:  w.Now,
	}}
	seedGame(&row, basics.Seed)
	a = newAction(w, row, saved.Game{Kind: kind})
	a.step.Emit(game.Opened{})
	a.State, err = w.start(plan, a.step)
	return a, err
}

// start fills in a plan's seats from the snapshot's characters, and creates its state.
func (w *write) start(plan game.Plan, step *game.Step) (game.State, error) {
	for i, seat := range plan.AllSeats() {
		if err := fillSeat(seat, w.Characters); err != nil {
			return nil, fault.PrefixPointer(err, "%s", plan.SeatPointer(i))
		}
	}
	return plan.Start(step, w.Campaign.Ruleset)
}

// played records the rounds that a game's Play returned, and passes its error on.
func played[R game.Round](a *action, rounds []R, err error) error {
	for _, round := range rounds {
		a.rounds = append(a.rounds, round)
	}
	return err
}

// finish commits the action, unless the use case refused it, and returns the caller's view of it.
func (a *action) finish(refusal error) (Update, error) {
	if refusal != nil {
		return Update{}, a.formatAmounts(refusal)
	}
	if err := a.prepare(); err != nil {
		return Update{}, err
	}
	return a.commitUpdate()
}

// commitUpdate commits the action's change, and returns the caller's view of it.
func (a *action) commitUpdate() (Update, error) {
	after := newGame(&a.row, a.Game, a.step.Balances)
	answer, err := answerToStore(a.caller, receiptFormat, a.receipt(after))
	if err != nil {
		return Update{}, err
	}
	a.change.Answer = answer
	purses, err := a.commit(a.change)
	if err != nil {
		return Update{}, err
	}
	return a.caller.viewer().update(after, a.Purses, a.rounds, purses), nil
}

// prepare settles the side bets, encodes the game, and builds the change, which is empty if the game did not change.
func (a *action) prepare() error {
	bets := a.settleBets()
	if err := a.Encode(&a.row); err != nil {
		return err
	}
	if a.isUnchanged() {
		// The game master's notes make no event and no version, so nobody else can tell that they have changed.
		notes := a.row.GMNotes
		a.row, a.change = *a.oldRow, store.Change{}
		if notes != a.row.GMNotes {
			a.row.GMNotes, a.change.Game = notes, &a.row
		}
		return nil
	}
	return a.buildChange(bets)
}

func (a *action) isUnchanged() bool {
	old, row := a.oldRow, &a.row
	if old == nil || row.Name != old.Name || row.Notes != old.Notes || row.Archived != old.Archived {
		return false
	}
	return slices.Equal(row.SeenSkills, old.SeenSkills) && codec.Equal(row.Book, old.Book) && a.stateIsUnchanged()
}

// stateIsUnchanged does not count it as a change that a state which an earlier release stored now has a newer format.
func (a *action) stateIsUnchanged() bool {
	if a.Kind.StateFormat.IsCurrent(a.oldRow.State) {
		return codec.Equal(a.row.State, a.oldRow.State)
	}
	old, errDecoding := a.Kind.DecodeState(a.oldRow.State)
	upgraded, errEncoding := a.Kind.StateFormat.Encode(old)
	return errDecoding == nil && errEncoding == nil && codec.Equal(a.row.State, upgraded)
}

// buildChange fills in the change: the game's row, its seats, the transfers, the event and its rounds.
func (a *action) buildChange(bets book.Tally) error {
	row := &a.row
	row.Version++
	a.Summarize(row)
	if row.Status == game.Open {
		row.FinishedAt = nil
	} else {
		row.FinishedAt = cmp.Or(row.FinishedAt, new(a.Now))
	}
	a.change.Game, a.change.Seats = row, a.StoredSeats(row)
	a.change.Transfers = append(a.change.Transfers, a.translateReasons(a.step.Transfers)...)
	a.describeEvent(bets)
	for _, round := range a.rounds {
		body, err := a.Kind.RoundFormat.Encode(round)
		if err != nil {
			return err
		}
		a.change.Rounds = append(a.change.Rounds, body)
		a.change.Event.Rounds = store.RoundRange{First: a.rounds[0].Common().Number, Last: row.RoundsPlayed}
	}
	return nil
}

// describeEvent fills in the event from the step's facts. That also gives each round its summary.
func (a *action) describeEvent(bets book.Tally) {
	row, event := &a.row, a.change.Event
	facts, seats := a.step.Facts, a.State.AllSeats()
	verb := facts[len(facts)-1].Verb()
	if verb == game.VerbClosed {
		a.exemptFromQuota = true
	}
	narrator := game.Narrator{Locale: a.language(), Currency: a.Campaign.Currency, Kind: row.Kind, Name: row.Name, Seats: seats}
	event.Type = row.Kind + "." + string(verb)
	event.Version, event.Status = row.Version, row.Status
	event.Waiting = a.waiting()
	event.Summary = narrator.Sentences(narrator.Summarize(facts), bets.Describe(narrator))
	if a.before.Status == game.Open {
		event.Winners = row.Winners
	}
	for _, fact := range facts {
		switch fact := fact.(type) {
		case game.RollsReplaced:
			event.ReplacedSeats = fact.Seats
		case game.WinningFact:
			for _, number := range fact.WinningSeats() {
				event.Winners = append(event.Winners, seats[number-1].Name)
			}
		}
	}
}

// newEvent makes the event of a call that changes neither the game's state nor its version, such as a cut.
func (a *action) newEvent(row *store.Game, verb game.Verb, summary string) *store.Event {
	return &store.Event{
		Type:    row.Kind + "." + string(verb),
		GameID:  row.ID,
		Version: row.Version,
		Status:  row.Status,
		Summary: summary,
		Waiting: a.waiting(),
	}
}

func (a *action) waiting() store.Waiting {
	return store.NewWaiting(a.State.WaitingFor(a.step.Balances))
}

// translateReasons gives transfers their reasons in the campaign's language.
func (w *write) translateReasons(transfers []game.Transfer) (translated []store.Transfer) {
	for _, t := range transfers {
		reason := w.language().T("reason." + string(t.Reason))
		translated = append(translated, store.Transfer{From: t.From, To: t.To, Amount: t.Amount, Reason: reason})
	}
	return translated
}
