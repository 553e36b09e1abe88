package service

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/store"
)

// Who can choose a game's seed.
const (
	chosenByServer = "server"
	chosenByGM     = "gm"
)

// mostProved bounds the calls, and apart from those the rolls, that a proof lists.
const mostProved = 50_000

// sow gives a new game its seed. One from a phrase gets no commitment, which would let a guess at the phrase be tested.
func sow(row *store.Game, phrase string) {
	if phrase != "" {
		row.Seed, row.Fairness = dice.SeedFrom(phrase), store.Fairness{ChosenBy: chosenByGM}
		return
	}
	row.Seed = dice.NewSeed()
	row.FirstSeed, row.Fairness = slices.Clone(row.Seed[:]), store.Fairness{ChosenBy: chosenByServer, Commitment: row.Seed.Commitment()}
}

func checkProvable(row *store.Game) error {
	switch row.Fairness.ChosenBy {
	case chosenByServer:
		return nil
	case chosenByGM:
		return fault.New(fault.NoProof, "The game master chose this game's seed, so there is nothing to prove. Leave out seed to have dice that can be checked.")
	}
	return fault.New(fault.NoProof, "This game began before Croupier committed to its dice, so it has no proof.")
}

// Cut mixes words into the dice. Like sharing, it leaves the version alone, and undo passes over it.
func (g Games[S, R]) Cut(ctx context.Context, c *Caller, id, words string) (store.Fairness, error) {
	a, err := g.begin(ctx, c, Ref{ID: id})
	if err != nil {
		return replayOr[store.Fairness](err)
	}
	defer a.end()
	row := *a.Game
	cutter, err := a.cutter()
	if err = cmp.Or(checkProvable(&row), err, a.before.CheckOpen()); err != nil {
		return store.Fairness{}, err
	}
	// A reroll forgets how far the dice were seen.
	if a.before.Rolled() > 0 || row.Fairness.Rerolls > 0 {
		return store.Fairness{}, fault.New(fault.AlreadyStarted, "The dice can be cut only before the first roll or reroll, even one that was undone.")
	}
	row.Cuts = append(slices.Clone(row.Cuts), store.Cut{Seq: a.NextEvent(), Seat: cutter.Number, Words: words})
	row.Seed, row.Fairness.Cuts = row.Seed.Cut(cutter.Number, words), len(row.Cuts)
	return a.commitFairness(&row, "cut", a.words().T("game.cut", "name", locale.Isolate(cutter.Name), "words", locale.Isolate(words)))
}

// cutter is the first of the caller's seats that has not cut. The game master's has the number 0.
func (a *action[S, R]) cutter() (*game.Seat, error) {
	seats := []*game.Seat{{Name: a.words().T("game.the_gm")}}
	if !a.caller.IsGM() {
		seats = slices.DeleteFunc(a.state.AllSeats(), func(s *game.Seat) bool { return s.Status != game.Playing || a.caller.checkRuns(s) != nil })
	}
	if len(seats) == 0 {
		return nil, fault.New(fault.Forbidden, "Only the game master and those who are seated may cut the dice.")
	}
	for _, seat := range seats {
		if !slices.ContainsFunc(a.Game.Cuts, func(cut store.Cut) bool { return cut.Seat == seat.Number }) {
			return seat, nil
		}
	}
	return nil, fault.New(fault.LimitExceeded, "Each seat cuts the dice once, and so does the game master.")
}

func (w *write) commitFairness(row *store.Game, verb, summary string) (store.Fairness, error) {
	return commitAnswer(w, store.Change{Game: row, Event: fairnessEvent(row, verb, summary)}, row.Fairness)
}

func fairnessEvent(row *store.Game, verb, summary string) *store.Event {
	return &store.Event{Type: row.Kind + "." + verb, GameID: row.ID, Version: row.Version, Status: row.Status, Summary: summary}
}

// title is a game's name, or what it goes by without one.
func (w *write) title(row *store.Game) string {
	return locale.Narrator{Locale: w.words(), Kind: row.Kind, Name: row.Name}.Title()
}

// Reveal publishes the seed of a game that has ended, which can then no longer be undone.
func (g Games[S, R]) Reveal(ctx context.Context, c *Caller, id string) (store.Fairness, error) {
	copies, err := g.service.store.CopiesOf(ctx, c.Campaign.ID, id)
	if err != nil {
		return store.Fairness{}, err
	}
	a, err := g.begin(ctx, c, Ref{ID: id})
	if err != nil {
		return replayOr[store.Fairness](err)
	}
	defer a.end()
	row := *a.Game
	switch err := checkProvable(&row); {
	case err != nil:
		return store.Fairness{}, err
	case row.Status == game.Open:
		return store.Fairness{}, fault.New(fault.NoProof, "The seed tells every roll to come, so it is revealed only once the game has ended.")
	case row.Fairness.Revealed:
		return commitAnswer(a.write, store.Change{}, row.Fairness)
	case copies.AnyOpen:
		return store.Fairness{}, fault.New(fault.NoProof, "An import copied this game, and it is still open in another campaign on this server, "+
			"with the same seed. End it there, or delete that campaign, and then reveal it.")
	}
	row.Fairness.Revealed, a.windsDown = true, true
	return a.commitFairness(&row, "revealed", a.words().T("game.revealed", "game", a.title(&row)))
}

// Proof lists all that a revealed game drew from its seed.
func (g Games[S, R]) Proof(ctx context.Context, c *Caller, id string) (proof.Proof, error) {
	row, _, _, err := g.read(ctx, c, id)
	if err == nil {
		err = checkProvable(row)
	}
	if err == nil && !row.Fairness.Revealed {
		err = fault.New(fault.NoProof, "The seed has not been revealed. The game master can do that once the game has ended.")
	}
	if err != nil {
		return proof.Proof{}, err
	}
	return g.prove(row, g.service.store.History(ctx, c.Campaign.ID, *row, g.reopen))
}

var errProofTooLong = fault.New(fault.LimitExceeded, "A proof lists %d calls and as many rolls at most, and this game has more.", mostProved)

// prove walks back through a game's whole history, what was undone included.
func (g Games[S, R]) prove(row *store.Game, history store.History) (p proof.Proof, err error) {
	if row.Version+row.Fairness.Rerolls > mostProved {
		return p, errProofTooLong
	}
	p = proof.Proof{Format: proof.Format, GameID: row.ID, Commitment: row.Fairness.Commitment, Seed: dice.Seed(row.FirstSeed).String(), Steps: []proof.Step{}}
	rolls := 0
	if err := history(func(call store.Call) error {
		step, err := g.stepOf(call)
		if rolls += len(step.Rolls); rolls > mostProved {
			return errProofTooLong
		}
		if step.Undoes != 0 || step.Reroll != 0 || step.Rolls != nil || step.Lots != nil {
			p.Steps = append(p.Steps, step)
		}
		return err
	}); err != nil {
		return p, err
	}
	for _, cut := range row.Cuts {
		p.Steps = append(p.Steps, proof.Step{Seq: cut.Seq, Cut: &proof.Cut{Seat: cut.Seat, Words: cut.Words}})
	}
	slices.SortFunc(p.Steps, func(a, b proof.Step) int { return cmp.Compare(a.Seq, b.Seq) })
	p.ListSeeds(dice.Seed(row.FirstSeed))
	return p, nil
}

func (g Games[S, R]) stepOf(call store.Call) (step proof.Step, err error) {
	if call.Undoes != 0 {
		step = proof.Step{Seq: call.Seq, Undoes: call.Undoes}
		if call.NewDice {
			step.Reroll = call.Version - 1
		}
		return step, nil
	}
	if call.NewDice {
		return proof.Step{Seq: call.Seq, Reroll: call.Version}, nil
	}
	// Most of a large game's calls are moves, which change nothing but its hands.
	var skip []string
	if strings.HasSuffix(call.Type, "."+string(game.VerbMoved)) {
		skip = []string{"seats", "stages"}
	}
	before, after, err := call.States(skip...)
	if err != nil {
		return step, err
	}
	var was S
	if before != nil {
		was, err = g.stateFormat.Decode(before)
	}
	is, isErr := g.stateFormat.Decode(after)
	rounds, roundsErr := g.roundFormat.DecodeAll(call.Finished)
	if err = cmp.Or(err, isErr, roundsErr); err == nil {
		step = g.drawn(was, is, rounds)
		step.Seq = call.Seq
	}
	return step, err
}
