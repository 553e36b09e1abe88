package service

import (
	"context"
	"slices"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// seedGame gives a new game its seed. A seed made from a phrase gets no commitment, since that would let
// anyone test a guess at the phrase.
func seedGame(row *store.Game, phrase string) {
	if phrase != "" {
		row.Seed, row.Fairness = dice.SeedFrom(phrase), store.Fairness{ChosenBy: saved.ChosenByGM}
		return
	}
	row.Seed = dice.NewSeed()
	row.FirstSeed = slices.Clone(row.Seed[:])
	row.Fairness = store.Fairness{ChosenBy: saved.ChosenByServer, Commitment: row.Seed.Commitment()}
}

func checkProvable(row *store.Game) error {
	switch row.Fairness.ChosenBy {
	case saved.ChosenByServer:
		return nil
	case saved.ChosenByGM:
		return fault.New(fault.NoProof, "The game master chose this game's seed, so there is nothing to prove. "+
			"Leave out seed to have dice that can be checked.")
	}
	return fault.New(fault.NoProof, "This game began before Croupier committed to its dice, so it has no proof.")
}

// Cut mixes words into the dice. Like sharing, it leaves the version alone, and undo passes over it.
func (g Games) Cut(ctx context.Context, c *Caller, id, words string) (store.Fairness, error) {
	a, err := g.begin(ctx, c, Ref{ID: id}, store.Load{})
	if err != nil {
		return replayOr[store.Fairness](err)
	}
	defer a.end()
	row := *a.oldRow
	if err := checkProvable(&row); err != nil {
		return store.Fairness{}, err
	}
	cutter, err := a.cutter()
	if err != nil {
		return store.Fairness{}, err
	}
	if err := a.before.CheckOpen(); err != nil {
		return store.Fairness{}, err
	}
	// A reroll forgets how far the dice were seen.
	if a.before.LastSeenRound() > 0 || row.Fairness.Rerolls > 0 {
		return store.Fairness{}, fault.New(fault.AlreadyStarted,
			"The dice can be cut only before the first roll or reroll, even one that was undone.")
	}
	row.Cuts = append(slices.Clone(row.Cuts), store.Cut{Seq: a.NextEvent(), Seat: cutter.Number, Words: words})
	row.Seed, row.Fairness.Cuts = row.Seed.Cut(cutter.Number, words), len(row.Cuts)
	summary := a.language().T("game.cut", "name", locale.Isolate(cutter.Name), "words", locale.Isolate(words))
	return a.commitFairness(&row, game.VerbCut, summary)
}

// cutter is the first of the caller's seats that has not cut. The game master's has the number 0.
func (a *action) cutter() (*game.Seat, error) {
	seats := []*game.Seat{{Name: a.language().T("game.the_gm")}}
	if !a.caller.IsGM() {
		seats = slices.DeleteFunc(a.State.AllSeats(), func(s *game.Seat) bool {
			return s.Status != game.Playing || a.caller.checkControls(s) != nil
		})
	}
	if len(seats) == 0 {
		return nil, fault.New(fault.Forbidden, "Only the game master and those who are seated may cut the dice.")
	}
	for _, seat := range seats {
		if !slices.ContainsFunc(a.oldRow.Cuts, func(cut store.Cut) bool { return cut.Seat == seat.Number }) {
			return seat, nil
		}
	}
	return nil, fault.New(fault.LimitExceeded, "Each seat cuts the dice once, and so does the game master.")
}

func (a *action) commitFairness(row *store.Game, verb game.Verb, summary string) (store.Fairness, error) {
	return commitAnswer(a.write, store.Change{Game: row, Event: a.newEvent(row, verb, summary)}, row.Fairness)
}

// title is a game's name, or what it goes by without one.
func (w *write) title(row *store.Game) string {
	return game.Narrator{Locale: w.language(), Kind: row.Kind, Name: row.Name}.Title()
}

// Reveal publishes the seed of a game that has ended, which can then no longer be undone.
func (g Games) Reveal(ctx context.Context, c *Caller, id string) (store.Fairness, error) {
	copies, err := g.service.store.CopiesOf(ctx, c.Campaign.ID, id)
	if err != nil {
		return store.Fairness{}, err
	}
	a, err := g.begin(ctx, c, Ref{ID: id}, store.Load{})
	if err != nil {
		return replayOr[store.Fairness](err)
	}
	defer a.end()
	row := *a.oldRow
	if err := checkProvable(&row); err != nil {
		return store.Fairness{}, err
	}
	switch {
	case row.Status == game.Open:
		return store.Fairness{}, fault.New(fault.NoProof,
			"The seed tells every roll to come, so it is revealed only once the game has ended.")
	case row.Fairness.Revealed:
		return commitAnswer(a.write, store.Change{}, row.Fairness)
	case copies.AnyOpen:
		return store.Fairness{}, fault.New(fault.NoProof,
			"An import copied this game, and it is still open in another campaign on this server, "+
				"with the same seed. End it there, or delete that campaign, and then reveal it.")
	}
	row.Fairness.Revealed, a.exemptFromQuota = true, true
	return a.commitFairness(&row, game.VerbRevealed, a.language().T("game.revealed", "game", a.title(&row)))
}

// Proof lists all that a revealed game drew from its seed.
func (g Games) Proof(ctx context.Context, c *Caller, id string) (proof.Proof, error) {
	current, err := g.read(ctx, c, id)
	if err == nil {
		err = checkProvable(current.row)
	}
	if err != nil {
		return proof.Proof{}, err
	}
	if !current.row.Fairness.Revealed {
		return proof.Proof{}, fault.New(fault.NoProof,
			"The seed has not been revealed. The game master can do that once the game has ended.")
	}
	return heavyRead(ctx, g.service, c, func() (proof.Proof, error) {
		history := g.service.store.History(ctx, c.Campaign.ID, *current.row, g.kind.Reopen)
		return saved.Prove(g.kind, current.row, history)
	})
}
