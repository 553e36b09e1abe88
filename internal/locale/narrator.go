package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// These keep a summary to a line or two, however large the game and long its names.
const (
	mostNames       = 4
	listedNameBytes = 64
)

// Narrator tells the facts of one game.
type Narrator struct {
	*Locale
	Currency money.Currency
	// Kind is "session", "pot" or "tournament". A game with no Name goes by it.
	Kind, Name string
	// Seats are the game's after the action, in order.
	Seats []*game.Seat
}

// Summarize gives each round among an action's facts its summary, and returns
// that of the action: its last fact, after any that the log must not hide.
func (n Narrator) Summarize(facts []game.Fact) string {
	var told []string
	for i, fact := range facts {
		headline := i == len(facts)-1
		switch fact.(type) {
		case game.RollsReplaced, game.Paced:
			headline = true
		}
		round, played := fact.(game.RoundFact)
		if !headline && !played {
			continue
		}
		text := n.tell(fact)
		if played {
			round.Heading().Summary = text
		}
		if headline {
			told = append(told, text)
		}
	}
	return n.Sentences(told...)
}

func (n Narrator) tell(fact game.Fact) string {
	switch f := fact.(type) {
	case game.Opened:
		return n.T("game.opened", "game", n.Title(), "names", n.Names(n.Seats))
	case game.Renamed:
		return n.T("game.updated", "game", n.Title())
	case game.Paced:
		waits := map[bool]string{true: "game.waits_for_gm", false: "game.finishes_by_itself"}[f.WaitForGM]
		return n.Sentences(n.T(waits, "game", n.Title()), n.T("game.npc_dice."+string(cmp.Or(f.NPCDice, game.Server))))
	case game.Joined:
		return n.T(n.Kind+".joined", "name", n.name(f.Seat))
	case game.SeatChanged:
		return n.T("game.seat_changed", "name", n.name(f.Seat))
	case game.Moved:
		return n.about("game.moved", f.Seats, "round", f.Round)
	case game.RollsReplaced:
		return n.about("game.rolls_replaced", f.Seats, "round", f.Round)
	case game.Undone:
		text := n.T("game.undone", "summary", f.Summary)
		if f.NewDice {
			return n.Sentences(text, n.T("game.new_dice"))
		}
		return text
	}
	// Each of these returns "" for a fact that is not its own.
	if text := cmp.Or(n.tellSession(fact), n.tellPot(fact), n.tellTournament(fact), n.tellBook(fact)); text != "" {
		return text
	}
	panic(fmt.Sprintf("there are no words for a %T", fact))
}

// Title is the game's name, or what it goes by without one.
func (n Narrator) Title() string {
	if n.Name == "" {
		return n.T(n.Kind + ".untitled")
	}
	return Isolate(n.Name)
}

func (n Narrator) sum(a money.Amount) string { return n.Amount(n.Currency, a) }

func (n Narrator) name(seat int) string { return n.NameOf(n.Seats[seat-1]) }

// NameOf is a seat's name, with its number if another seat has the same.
func (n Narrator) NameOf(seat *game.Seat) string {
	for _, other := range n.Seats {
		if other.Number != seat.Number && strings.EqualFold(strings.TrimSpace(other.Name), strings.TrimSpace(seat.Name)) {
			return n.T("seat.numbered", "name", Isolate(seat.Name), "seat", seat.Number)
		}
	}
	return Isolate(seat.Name)
}

// Names lists seats by name. Of a crowd it names a few, PCs first, and counts the rest.
func (n Narrator) Names(seats []*game.Seat) string {
	var names, rest []string
	if len(seats) > mostNames {
		rest = []string{n.T("list.others", "count", len(seats)-(mostNames-1))}
		seats = pcsFirst(seats)[:mostNames-1]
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

// pcsFirst returns the seats with the PCs moved to the front.
func pcsFirst(seats []*game.Seat) []*game.Seat {
	pcs := slices.DeleteFunc(slices.Clone(seats), func(s *game.Seat) bool { return s.Kind != game.PC })
	npcs := slices.DeleteFunc(slices.Clone(seats), func(s *game.Seat) bool { return s.Kind == game.PC })
	return append(pcs, npcs...)
}

// about returns a message whose {names} are some seats, or "" if there are none.
func (n Narrator) about(key string, numbers []int, args ...any) string {
	if len(numbers) == 0 {
		return ""
	}
	seats := make([]*game.Seat, len(numbers))
	for i, number := range numbers {
		seats[i] = n.Seats[number-1]
	}
	return n.T(key, append(args, "names", n.Names(seats), "count", len(seats))...)
}
