package game

import (
	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/proof"
	"github.com/croupier/croupier/internal/ruleset"
)

// Kind is all that the rest of Croupier knows of one kind of game. The package kinds lists them.
type Kind struct {
	// Name is stored with each game. It is also the prefix of the kind's event types and message keys.
	Name string
	// IDPrefix is three letters.
	IDPrefix string
	// Verbs are the verbs that its events use in addition to the CommonVerbs.
	Verbs []Verb

	// UndoRerolls is whether an undo takes new dice unless it is told otherwise.
	UndoRerolls bool
	// NeedsName is whether every game must have a name.
	NeedsName bool
	// Shareable games get a link of their own, and stay off the campaign's public page until they have one.
	Shareable bool

	// These return an empty value to decode into.
	NewState func() State
	NewRound func() Round
	NewPlan  func() Plan

	StateFormat, RoundFormat codec.Format
	// Reopen keeps the deltas of large rounds small. It may be nil.
	Reopen Reopen
	// StaysValid reports whether a decoded delta is sure to leave a valid state valid, with its seats, money and progress
	// as they were. An import then need not check a large state again after every move. It may be nil.
	StaysValid func(delta map[string]any) bool
}

// Reopen approximates the state before a round, given the state after it and the round itself. An undo delta is
// computed against that approximation, so it need not repeat the round's rolls.
//
// Stored deltas depend on the exact output, so a Reopen function must never change. That is why it works on decoded
// JSON and not on Go types. It must not panic on any input.
type Reopen func(state, round map[string]any)

// DecodeState reads a stored state.
func (k *Kind) DecodeState(stored []byte) (State, error) {
	state := k.NewState()
	return state, k.StateFormat.Decode(stored, state)
}

// DecodeRounds reads stored rounds.
func (k *Kind) DecodeRounds(stored [][]byte) ([]Round, error) {
	rounds := make([]Round, len(stored))
	for i := range stored {
		rounds[i] = k.NewRound()
		if err := k.RoundFormat.Decode(stored[i], rounds[i]); err != nil {
			return nil, err
		}
	}
	return rounds, nil
}

// State is the current state of one game. Its methods are only ever given states and rounds of the same kind.
type State interface {
	CurrentProgress() Progress
	AllSeats() []*Seat
	WaitingFor(Balances) []Wait
	DiceRules() DiceRules
	// Held is the balance that the game's escrow account should have.
	Held() money.Amount
	// Hide blanks this game's own secrets for the seats that the viewer may not see. The service hides those of Seat.
	Hide(Visibility)

	// ProofStep lists the rolls and lots of the call that led to this state. For the game's creation, before is empty.
	// To save work, fields that the call did not change may be missing from both states. The states may come from
	// an import, so the method must check whatever it relies on.
	ProofStep(before State, rounds []Round) (proof.Step, error)
	// AsPlan returns a plan that would create a game like this one. planSeat converts a seat to its form in a plan,
	// or returns false to leave it out.
	AsPlan(planSeat func(Seat) (Seat, bool)) Plan

	// Valid checks a state from an import.
	Valid() error
	// ValidAfter checks the rounds that led from one valid state to this one.
	ValidAfter(before State, rounds []Round) error
}

// Round is one finished round.
type Round interface {
	Common() *Record
	Hide(Visibility)
}

// Plan describes a game to create. Fields left zero take their defaults. A preset stores a plan as JSON.
type Plan interface {
	Kind() *Kind
	Common() *Basics
	AllSeats() []*Seat
	// SeatPointer is the JSON Pointer of one of AllSeats in a request.
	SeatPointer(index int) string
	// Invite seats characters that the plan does not have yet.
	Invite(characterIDs []string) error
	// FillWithGuests adds whatever seats it lacks to start, so that a preset's options can be checked.
	FillWithGuests()
	// Start creates the game, once its characters' seats have been filled in. It is given the campaign's ruleset.
	Start(step *Step, campaign ruleset.Name) (State, error)
	// Valid checks the bounds that the API's schema enforces on a request. Start checks the rest.
	Valid() error
}

// Basics are the settings that every kind of plan has. Without a Seed its dice come from secure randomness.
type Basics struct {
	Name       string `json:"name,omitempty"`
	Notes      string `json:"notes,omitempty"`
	GMNotes    string `json:"gm_notes,omitempty"`
	ExternalID string `json:"-"`
	Seed       string `json:"-"`
}

// Common returns b, so that code shared by the games can ask any plan.
func (b *Basics) Common() *Basics { return b }

// A State may also implement any of these interfaces.
type (
	// Contest is a game whose seats compete. It has odds, and can be bet on.
	Contest interface {
		State
		RoundOpen() bool
		Odds(Balances) Odds
		// OddsAreSlow reports whether computing the odds takes long enough to delay other requests.
		OddsAreSlow() bool
		// OddsFingerprint stays the same for as long as the odds do. Every bet stores it, and is refunded
		// when it changes, so it must be the same in every release.
		OddsFingerprint(Balances) string
	}

	// AnteGame is a game whose seats pay round by round, so that what it waits for depends on their purses.
	AnteGame interface {
		State
		// SittingOut returns the seats that could not ante, or chose not to.
		SittingOut(Balances) []int
		// MayOwe is the most that a seat could still pay in rounds that it cannot avoid.
		// The dice are known up to seenRound.
		MayOwe(seat, seenRound int) money.Amount
		// MayOweNextRound is the most that the next round could cost a seat, or 0 if it could not ante.
		MayOweNextRound(seat int, balances Balances) money.Amount
	}

	// SkillChooser is a game in which a seat may choose its skill for one roll.
	SkillChooser interface {
		// ChosenSkills lists those choices, in the open round and in some finished ones.
		ChosenSkills(finished []Round) []SeenSkill
		// RequireSeenSkills gives each awaited roll the skill with which its dice were seen, and that skill's dice.
		RequireSeenSkills(waits []Wait, seen SeenSkills)
	}

	// Mendable is a game whose rounds are handed in seat by seat, and may be handed in again after an undo.
	Mendable interface {
		State
		// RecallHands replaces the open round with the hands that undos took out of it, and reports whether there are any.
		// The calls are in the order in which they were undone. The state is then only fit to be shown.
		RecallHands([]UndoneCall) bool
	}

	// Ranked is a game that gives its seats places and prizes.
	Ranked interface {
		PlaceOf(seat int) (place int, prize money.Amount)
	}
)

// UndoneCall is a call that an undo took back. As for a ProofStep, its states may lack what it did not change.
type UndoneCall struct {
	Before, After State
	// Round is the game's coming round, if the call had finished it.
	Round Round
}

// Added reports whether the call added a seat. That seat went with the undo, and another may have its number now.
func (c UndoneCall) Added(seat int) bool {
	return seat > len(c.Before.AllSeats()) && seat <= len(c.After.AllSeats())
}

// RoundsAs returns rounds as their own type.
func RoundsAs[R Round](rounds []Round) []R {
	typed := make([]R, len(rounds))
	for i, round := range rounds {
		typed[i] = round.(R)
	}
	return typed
}
