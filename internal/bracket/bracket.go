// Package bracket lays a tournament out for people to look at: a column a
// stage, a box a table, the final last. The one layout is drawn here as SVG
// and PNG, and by the package web as a page.
package bracket

import (
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
)

// Source is what a bracket is made from. Only its public facts are read.
type Source struct {
	Name       string
	Tournament *tournament.Tournament
	Rounds     []*tournament.Round
	Currency   money.Currency
}

// Bracket is a tournament in words, ready to be drawn.
type Bracket struct {
	Title string
	// Status says how far play has got, or how it ended.
	Status string
	// Winner and Wins are the two halves of a sentence, empty until there is a winner.
	Winner, Wins string
	Facts        []Fact
	Prizes       []Prize
	Stages       []Stage
	// Final is the last table with its rounds, once it is seated.
	Final *Table
	// Story is the summary of each round.
	Story []string
}

// Fact is a figure with its label.
type Fact struct{ Label, Value string }

// Prize is what a place pays, and who has taken it so far.
type Prize struct{ Place, Amount, Who string }

// mostPrizes is how many places are listed before the rest are summed up.
const mostPrizes = 8

// Lone reports whether the whole tournament is one table.
func (b *Bracket) Lone() bool { return len(b.Stages) == 1 }

// Description sums the bracket up in a sentence or two.
func (b *Bracket) Description() string {
	var facts []string
	for _, fact := range b.Facts {
		facts = append(facts, fact.Label+": "+fact.Value)
	}
	return strings.TrimSpace(b.Winner + b.Wins + " " + b.Status + ". " + strings.Join(facts, ". ") + ".")
}

// New lays a tournament out.
func New(source Source) *Bracket { return newBuilder(source, plain).build() }

type builder struct {
	Source
	t *tournament.Tournament
	// write makes text fit to draw, or gives the fallback.
	write  func(text, fallback string) string
	prizes map[int]money.Amount
}

func newBuilder(source Source, write func(text, fallback string) string) *builder {
	b := &builder{Source: source, t: source.Tournament, write: write}
	b.Currency.Name, b.Currency.Symbol = write(b.Currency.Name, "coins"), write(b.Currency.Symbol, "")
	b.prizes = b.t.PrizesWon()
	return b
}

func (b *builder) build() *Bracket {
	out := &Bracket{Title: b.write(b.Name, "Tournament"), Status: b.status(), Facts: b.facts(), Prizes: b.prizeList(), Stages: b.stages()}
	out.Winner, out.Wins = b.winner()
	if last := len(b.t.Stages) - 1; b.t.Stages[last].Final() {
		out.Final = new(b.withRounds(out.Stages[last].Tables[0], b.t.Stages[last]))
	}
	for _, round := range b.Rounds {
		out.Story = append(out.Story, plain(round.Summary, ""))
	}
	return out
}

func (b *builder) name(number int) string {
	return b.write(b.t.Seat(number).Name, fmt.Sprint("Seat ", number))
}

// seatsWhere returns, under their drawable names, the seats that pass a test.
func (b *builder) seatsWhere(test func(*tournament.Seat) bool) []*game.Seat {
	var seats []*game.Seat
	for i := range b.t.Seats {
		if seat := &b.t.Seats[i]; test(seat) {
			seats = append(seats, &game.Seat{Number: seat.Number, Name: b.name(seat.Number), Kind: seat.Kind})
		}
	}
	return seats
}

func (b *builder) count(test func(*tournament.Seat) bool) (n int) {
	for i := range b.t.Seats {
		if test(&b.t.Seats[i]) {
			n++
		}
	}
	return n
}

func (b *builder) status() string {
	rounds := game.Count(b.t.RoundsPlayed, "round", "rounds")
	switch {
	case b.t.Settled == game.Refund:
		return "Called off after " + rounds + ", with every buy-in returned"
	case b.t.Settled == game.Forfeit:
		return "Called off after " + rounds + ", with the money forfeit to the house"
	case b.t.Settled == game.Split:
		return "Ended in a deal after " + rounds
	case b.t.Status == game.Finished:
		return "Finished after " + rounds
	case b.t.RoundOpen():
		return fmt.Sprintf("Round %d is being played", b.t.NextRound())
	case b.t.RoundsPlayed == 0:
		return "The tables are set, and play is about to begin"
	}
	return "Under way, after " + rounds
}

func (b *builder) winner() (who, wins string) {
	switch winners := b.seatsWhere(func(s *tournament.Seat) bool { return s.Status == game.Winner }); {
	case len(winners) == 0:
		return "", ""
	case len(winners) > 1:
		return game.Names(winners), " share first place."
	case b.prizes[winners[0].Number] > 0:
		return winners[0].Name, " wins " + b.Currency.Format(b.prizes[winners[0].Number]) + "."
	default:
		return winners[0].Name, " wins."
	}
}

func (b *builder) facts() []Fact {
	entrants := money.Digits(int64(b.count(func(s *tournament.Seat) bool { return !s.Withdrew() })))
	facts := []Fact{{"Players", entrants}}
	if b.t.Status == game.Open && b.t.RoundsPlayed > 0 {
		facts[0] = Fact{"Still in", fmt.Sprint(b.count(func(s *tournament.Seat) bool { return s.Status == game.Playing }), " of ", entrants)}
	}
	if b.t.BuyIn > 0 {
		facts = append(facts, Fact{"Buy-in", b.Currency.Format(b.t.BuyIn)})
	}
	if pool := b.t.Division().PrizePool; pool > 0 {
		facts = append(facts, Fact{"Prize pool", b.Currency.Format(pool)})
	}
	return append(facts, Fact{"Game clock", fmt.Sprintf("%d h %02d min", b.t.Minutes()/60, b.t.Minutes()%60)})
}

func (b *builder) prizeList() []Prize {
	division := b.t.Division()
	if division.PrizePool == 0 {
		return nil
	}
	var prizes []Prize
	for i, amount := range division.Payouts {
		place := i + 1
		if place == mostPrizes && len(division.Payouts) > mostPrizes {
			for _, more := range division.Payouts[place:] {
				amount += more
			}
			return append(prizes, Prize{Place: game.Ordinal(place) + "–" + game.Ordinal(len(division.Payouts)), Amount: b.Currency.Format(amount), Who: "in all"})
		}
		prizes = append(prizes, Prize{Place: game.Ordinal(place), Amount: b.Currency.Format(amount), Who: b.takers(place)})
	}
	return prizes
}

// takers names whoever has a place's prize, alone or by sharing a better place.
func (b *builder) takers(place int) string {
	for shared := place; shared >= 1; shared-- {
		seats := b.seatsWhere(func(s *tournament.Seat) bool { return s.Place == shared })
		switch {
		case len(seats) == 0:
		case shared+len(seats) <= place:
			return ""
		case len(seats) == 1:
			return seats[0].Name
		default:
			return fmt.Sprintf("shared by %d", len(seats))
		}
	}
	return ""
}
