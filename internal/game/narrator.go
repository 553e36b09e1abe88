package game

import (
	"strings"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

// These keep a summary to a line or two, however large the game and long its names.
const (
	// MaxListedNames is how many things a sentence lists.
	MaxListedNames  = 4
	listedNameBytes = 64
)

// Narrator turns the facts of one game into sentences.
type Narrator struct {
	*locale.Locale
	Currency money.Currency
	// Kind is the name of the game's kind. It supplies the title of a game that has no Name.
	Kind, Name string
	// Seats are the game's after the action, in order.
	Seats []*Seat
}

// Summarize fills in the summary of each round among an action's facts, and returns the summary of the action.
// That describes its last fact, preceded by any replaced rolls or change of pacing, which the log must always show.
func (n Narrator) Summarize(facts []Fact) string {
	var told []string
	for i, fact := range facts {
		inSummary := i == len(facts)-1
		switch fact.(type) {
		case RollsReplaced, Paced:
			inSummary = true
		}
		round, played := fact.(RoundFact)
		if !inSummary && !played {
			continue
		}
		text := fact.Describe(n)
		if played {
			round.Common().Summary = text
		}
		if inSummary {
			told = append(told, text)
		}
	}
	return n.Sentences(told...)
}

// Title is the game's name, or a default for its kind if it has none.
func (n Narrator) Title() string {
	if n.Name == "" {
		return n.T(n.Kind + ".untitled")
	}
	return locale.Isolate(n.Name)
}

// Money writes an amount in the campaign's currency.
func (n Narrator) Money(a money.Amount) string { return n.Amount(n.Currency, a) }

// SeatName is NameOf for a seat's number.
func (n Narrator) SeatName(seat int) string { return n.NameOf(n.Seats[seat-1]) }

// NameOf is a seat's name, with its number if another seat has the same.
func (n Narrator) NameOf(seat *Seat) string {
	for _, other := range n.Seats {
		sameName := strings.EqualFold(strings.TrimSpace(other.Name), strings.TrimSpace(seat.Name))
		if sameName && other.Number != seat.Number {
			return n.T("seat.numbered", "name", locale.Isolate(seat.Name), "seat", seat.Number)
		}
	}
	return locale.Isolate(seat.Name)
}

// Names lists seats by name. If there are too many, it names a few, PCs first, and counts the rest.
func (n Narrator) Names(seats []*Seat) string {
	var names, rest []string
	if len(seats) > MaxListedNames {
		rest = []string{n.T("list.others", "count", len(seats)-(MaxListedNames-1))}
		seats = dice.MoveToFront(seats, func(seat *Seat) bool { return seat.Kind == PC })[:MaxListedNames-1]
	}
	for _, seat := range seats {
		listed := *seat
		if len(seats) > 1 && len(seat.Name) > listedNameBytes {
			listed.Name = strings.ToValidUTF8(seat.Name[:listedNameBytes], "") + "…"
		}
		names = append(names, n.NameOf(&listed))
	}
	return n.List(append(names, rest...))
}

// AboutSeats returns a message whose {names} are some seats, or "" if there are none.
func (n Narrator) AboutSeats(key string, numbers []int, args ...any) string {
	if len(numbers) == 0 {
		return ""
	}
	seats := make([]*Seat, len(numbers))
	for i, number := range numbers {
		seats[i] = n.Seats[number-1]
	}
	return n.T(key, append(args, "names", n.Names(seats), "count", len(seats))...)
}
