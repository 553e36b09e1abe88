package game

import "github.com/croupier/croupier/internal/money"

// Fact is something that an action did. It refers to seats by number. Everyone can read the summary that is
// written from a fact, so a fact must hold nothing secret.
type Fact interface {
	// Verb is the second half of the type of an event that ends in this fact.
	Verb() Verb
	// Describe returns the fact as a sentence in the campaign's language.
	Describe(Narrator) string
}

// RoundFact is the fact that a round was finished.
type RoundFact interface {
	Fact
	Common() *Record
}

// WinningFact is a fact in which some seats may have won a round.
type WinningFact interface{ WinningSeats() []int }

// Verb is a kind of action.
type Verb string

// The verbs.
const (
	VerbCreated      Verb = "created"
	VerbUpdated      Verb = "updated"
	VerbMoved        Verb = "moved"
	VerbPlayed       Verb = "played"
	VerbJoined       Verb = "joined"
	VerbLeft         Verb = "left"
	VerbDisqualified Verb = "disqualified"
	VerbClosed       Verb = "closed"
	VerbUndone       Verb = "undone"
	VerbRerolled     Verb = "rerolled"
	VerbCut          Verb = "cut"
	VerbRevealed     Verb = "revealed"
	VerbBet          Verb = "bet"
	VerbShared       Verb = "shared"
	VerbUnshared     Verb = "unshared"
)

// CommonVerbs are those that every kind of game has.
var CommonVerbs = []Verb{
	VerbCreated, VerbUpdated, VerbPlayed, VerbClosed, VerbUndone, VerbCut, VerbRerolled, VerbRevealed,
}

// RaisesVersion reports whether an event with this verb changes the game's state, rather than its seed or share link.
func (v Verb) RaisesVersion() bool {
	return !OneOf(v, VerbCut, VerbRerolled, VerbRevealed, VerbShared, VerbUnshared)
}

// Each game's facts embed one of these, to give their verb.
type (
	// Updating is a change to a game's or a seat's settings.
	Updating struct{}
	// Moving is input that leaves a round unfinished.
	Moving struct{}
	// Finishing is the end of one round or more.
	Finishing struct{}
	// Leaving is a seat leaving the game.
	Leaving struct{}
	// Closing is the end of a game by choice.
	Closing struct{}
)

// The facts that every game has.
type (
	// Opened is a game's creation.
	Opened struct{}
	// Renamed is a change of the game's name.
	Renamed struct{ Updating }
	// Paced is a change to the game's Pacing.
	Paced struct {
		Updating
		Pacing
		WaitChanged, NPCDiceChanged, PCDiceChanged bool
	}
	// Joined is a new seat.
	Joined struct{ Seat int }
	// SeatingSet is the seats being opened to players, or closed.
	SeatingSet struct {
		Updating
		Seating
	}
	// SeatDisqualified is a disqualification, with what it cost the seat.
	SeatDisqualified struct {
		Seat      int
		Forfeited money.Amount
		ToTable   bool
	}
	// SeatChanged is a change of a seat's name, skills or choices.
	SeatChanged struct {
		Updating
		Seat int
	}
	// Moved is some seats submitting their part of a round.
	Moved struct {
		Moving
		Round int
		Seats []int
	}
	// RollsReplaced is the game master overwriting rolls that were already in.
	RollsReplaced struct {
		Moving
		Round int
		Seats []int
	}
	// Undone is an undo. Summary is that of the action that was undone.
	Undone struct {
		Summary string
		NewDice bool
	}
)

func (Updating) Verb() Verb         { return VerbUpdated }
func (Moving) Verb() Verb           { return VerbMoved }
func (Finishing) Verb() Verb        { return VerbPlayed }
func (Leaving) Verb() Verb          { return VerbLeft }
func (Closing) Verb() Verb          { return VerbClosed }
func (Opened) Verb() Verb           { return VerbCreated }
func (Joined) Verb() Verb           { return VerbJoined }
func (SeatDisqualified) Verb() Verb { return VerbDisqualified }
func (Undone) Verb() Verb           { return VerbUndone }

// Emit records a fact. An action's last fact decides its event's type and summary.
func (s *Step) Emit(fact Fact) { s.Facts = append(s.Facts, fact) }

// Moves collects the seats of one call that submitted input, and separately those whose rolls were overwritten.
type Moves struct{ moved, replaced []int }

// Add records a seat's input.
func (m *Moves) Add(seat int, replacedRoll bool) {
	if replacedRoll {
		m.replaced = append(m.replaced, seat)
	} else {
		m.moved = append(m.moved, seat)
	}
}

// Emit records the moves as facts of a round.
func (m *Moves) Emit(step *Step, round int) {
	if len(m.replaced) > 0 {
		step.Emit(RollsReplaced{Round: round, Seats: m.replaced})
	}
	if len(m.moved) > 0 {
		step.Emit(Moved{Round: round, Seats: m.moved})
	}
}
