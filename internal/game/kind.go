package game

import (
	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/proof"
)

// Kind is all that the rest of Croupier knows of one kind of game. The package kinds lists them.
type Kind struct {
	// Name begins its event types and its messages' keys, and is stored with each game.
	Name string
	// IDPrefix is three letters.
	IDPrefix string
	// Verbs are those of its events, beside the CommonVerbs.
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
}

// Reopen puts a finished round back into the state after it, as nearly as the round alone can tell, so that the delta
// which undoes the round need not repeat its rolls. Stored deltas correct what it gives, so it must never change.
// That is why it works on decoded JSON, and not on Go's types. It must not panic, whatever that holds.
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

// State is one game as it stands. The states and rounds that its methods are given are of its own kind.
type State interface {
	CurrentProgress() Progress
	AllSeats() []*Seat
	WaitingFor(Balances) []Wait
	// PrepareSeat follows a change to a seat's skills.
	PrepareSeat(seat int) error
	// Held is what the game's account should hold.
	Held() money.Amount
	// Hide blanks the secrets of the seats that are out of sight, other than those that every Seat has.
	Hide(Visibility)

	// ProofStep lists what the call that led to this state drew from the seed. At the game's creation, before is empty.
	// To save work, members that the call did not change may be missing from both states. An import may have
	// made them up, so it must check whatever it relies on.
	ProofStep(before State, rounds []Round) (proof.Step, error)
	// AsPlan copies the game as it would be asked for. asAsked does that for a seat, or reports that it is to be left out.
	AsPlan(asAsked func(Seat) (Seat, bool)) Plan

	// Valid checks a state that play did not make.
	Valid() error
	// ValidAfter checks the rounds that led from one valid state to this one.
	ValidAfter(before State, rounds []Round) error
}

// Round is one finished round.
type Round interface {
	Common() *Record
	Hide(Visibility)
}

// Plan is a game to create. What is left zero takes its default. A preset stores one as JSON.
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
	// Start creates the game, once its characters' seats have been filled in. The ruleset is the campaign's.
	Start(step *Step, ruleset percentile.Ruleset) (State, error)
	// Valid checks the bounds that a request would have been held to. Start checks the rest.
	Valid() error
}

// Basics are what any game is created with. Without a Seed its dice come from secure randomness.
type Basics struct {
	Name       string `json:"name,omitempty"`
	Notes      string `json:"notes,omitempty"`
	ExternalID string `json:"-"`
	Seed       string `json:"-"`
}

// Common returns b, so that code shared by the games can ask any plan.
func (b *Basics) Common() *Basics { return b }

// A state may also be any of the following.
type (
	// Contest is a game whose seats compete. It has odds, and can be bet on.
	Contest interface {
		State
		RoundOpen() bool
		Odds(Balances) Odds
		// OddsAreSlow reports whether working out the odds takes long enough to hold up others.
		OddsAreSlow() bool
		// OddsFingerprint stays the same for as long as the odds do. Every bet stores it, and is refunded
		// when it changes, so it must be the same in every release.
		OddsFingerprint(Balances) string
	}

	// AnteGame is a game whose seats pay round by round, so that what it waits for depends on their purses.
	AnteGame interface {
		State
		// SittingOut returns the seats that could not ante.
		SittingOut(Balances) []int
		// MayOwe is the most that a seat could still pay in rounds that it cannot get out of. The dice are known up to seenRound.
		MayOwe(seat, seenRound int) money.Amount
		// MayOweNextRound is the most that the next round could cost a seat, or 0 if it could not ante.
		MayOweNextRound(seat int, balances Balances) money.Amount
	}

	// SkillChooser is a game in which a seat may choose its skill for one roll.
	SkillChooser interface {
		// ChosenSkills lists those choices, in the open round and in some finished ones.
		ChosenSkills(finished []Round) []SeenSkill
	}

	// Ranked is a game that gives its seats places and prizes.
	Ranked interface {
		PlaceOf(seat int) (place int, prize money.Amount)
	}
)

// RoundsAs returns rounds as their own type.
func RoundsAs[R Round](rounds []Round) []R {
	typed := make([]R, len(rounds))
	for i, round := range rounds {
		typed[i] = round.(R)
	}
	return typed
}
