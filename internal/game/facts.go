package game

// Fact is something that an action did. A fact holds nothing secret, since what
// is made of it is read by everyone. It names seats by their numbers.
type Fact interface {
	// Verb is the second half of the type of an event that ends in this fact.
	Verb() Verb
	// Describe puts the fact into words.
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
	VerbCreated  Verb = "created"
	VerbUpdated  Verb = "updated"
	VerbMoved    Verb = "moved"
	VerbPlayed   Verb = "played"
	VerbJoined   Verb = "joined"
	VerbLeft     Verb = "left"
	VerbClosed   Verb = "closed"
	VerbUndone   Verb = "undone"
	VerbRerolled Verb = "rerolled"
	VerbCut      Verb = "cut"
	VerbRevealed Verb = "revealed"
	VerbBet      Verb = "bet"
	VerbShared   Verb = "shared"
	VerbUnshared Verb = "unshared"
)

// CommonVerbs are those that every kind of game has.
var CommonVerbs = []Verb{VerbCreated, VerbUpdated, VerbPlayed, VerbClosed, VerbUndone, VerbCut, VerbRerolled, VerbRevealed}

// RaisesVersion reports whether an event with this verb changes the game itself, and not only its dice or its link.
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
	// Leaving is a seat's going.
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
	// Paced is a change of whom the rounds wait for.
	Paced struct {
		Updating
		Pacing
	}
	// Joined is a new seat.
	Joined struct{ Seat int }
	// SeatChanged is a change of a seat's name, skills or choices.
	SeatChanged struct {
		Updating
		Seat int
	}
	// Moved is some seats handing in their part of a round.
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
	// Undone is the taking back of the action that had this summary.
	Undone struct {
		Summary string
		NewDice bool
	}
)

func (Updating) Verb() Verb  { return VerbUpdated }
func (Moving) Verb() Verb    { return VerbMoved }
func (Finishing) Verb() Verb { return VerbPlayed }
func (Leaving) Verb() Verb   { return VerbLeft }
func (Closing) Verb() Verb   { return VerbClosed }
func (Opened) Verb() Verb    { return VerbCreated }
func (Joined) Verb() Verb    { return VerbJoined }
func (Undone) Verb() Verb    { return VerbUndone }

// Emit notes a fact. An action's last fact is the one that it is known by.
func (s *Step) Emit(fact Fact) { s.Facts = append(s.Facts, fact) }

// Moves sorts the seats of one call into those that handed something in and
// those whose rolls were overwritten.
type Moves struct{ moved, replaced []int }

// Add notes a seat's input.
func (m *Moves) Add(seat int, replacedRoll bool) {
	if replacedRoll {
		m.replaced = append(m.replaced, seat)
	} else {
		m.moved = append(m.moved, seat)
	}
}

// Emit notes the moves as facts of a round.
func (m *Moves) Emit(step *Step, round int) {
	if len(m.replaced) > 0 {
		step.Emit(RollsReplaced{Round: round, Seats: m.replaced})
	}
	if len(m.moved) > 0 {
		step.Emit(Moved{Round: round, Seats: m.moved})
	}
}
