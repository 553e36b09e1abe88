// Package bracket lays a tournament out for people to look at: a column a
// stage, a box a table, the final last. The one layout is drawn here as SVG
// and PNG, and by the package web as a page.
package bracket

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

// Source is what a bracket is made from. Only its public facts are read.
type Source struct {
	Name       string
	Tournament *tournament.Tournament
	Rounds     []*tournament.Round
	Currency   money.Currency
	// Locale is English if it is nil.
	Locale *locale.Locale
}

// Bracket is a tournament in words, ready to be drawn.
type Bracket struct {
	Title string
	// Status says how far play has got, or how it ended.
	Status string
	// Winner and Wins are the two halves of a sentence, empty until there is a winner.
	Winner, Wins string
	// Winners is how many seats have first place.
	Winners int
	Facts   []Fact
	Prizes  []Prize
	Stages  []Stage
	// Final is the last table with its rounds, once it is seated.
	Final *Table
	// Story is the summary of each round.
	Story []string
}

// Fact is a figure with its label.
type Fact struct{ Label, Value string }

// Lone reports whether the whole tournament is one table.
func (b *Bracket) Lone() bool { return len(b.Stages) == 1 && b.Final != nil }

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
	*locale.Locale
	t *tournament.Tournament
	// write makes text fit to draw, or gives the fallback.
	write  func(text, fallback string) string
	prizes map[int]money.Amount
	// namesakes counts the seats that have each name.
	namesakes map[string]int
}

func newBuilder(source Source, write func(text, fallback string) string) *builder {
	b := &builder{Source: source, Locale: cmp.Or(source.Locale, locale.English), t: source.Tournament, write: write}
	b.Currency.Name, b.Currency.Symbol = write(b.Currency.Name, "coins"), write(b.Currency.Symbol, "")
	b.prizes, b.namesakes = b.t.PrizesWon(), map[string]int{}
	for i := range b.t.Seats {
		b.namesakes[b.t.Seats[i].Name]++
	}
	return b
}

func (b *builder) build() *Bracket {
	out := &Bracket{Title: b.write(b.Name, "Tournament"), Status: b.status(), Facts: b.facts(), Prizes: b.prizeList(), Stages: b.stages()}
	out.Winner, out.Wins = b.winner()
	out.Winners = b.count(func(s *tournament.Seat) bool { return s.Status == game.Winner })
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

// fullName tells a seat from its namesakes, for where its number is not beside it.
func (b *builder) fullName(seat *tournament.Seat) string {
	if b.namesakes[seat.Name] > 1 {
		return fmt.Sprintf("%s (seat %d)", b.name(seat.Number), seat.Number)
	}
	return b.name(seat.Number)
}

// seatsWhere returns, under their full names, the seats that pass a test.
func (b *builder) seatsWhere(test func(*tournament.Seat) bool) []*game.Seat {
	var seats []*game.Seat
	for i := range b.t.Seats {
		if seat := &b.t.Seats[i]; test(seat) {
			seats = append(seats, &game.Seat{Number: seat.Number, Name: b.fullName(seat), Kind: seat.Kind})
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

// statuses has the sentences for no rounds, one round and more, by how the tournament was settled.
var statuses = map[game.Settlement][3]string{
	game.Refund: {
		"Called off before play began, with every buy-in returned",
		"Called off after 1 round, with every buy-in returned",
		"Called off after %d rounds, with every buy-in returned",
	},
	game.Forfeit: {
		"Called off before play began, with the money forfeit to the house",
		"Called off after 1 round, with the money forfeit to the house",
		"Called off after %d rounds, with the money forfeit to the house",
	},
	game.Split: {"Ended in a deal before play began", "Ended in a deal after 1 round", "Ended in a deal after %d rounds"},
}

func (b *builder) status() string {
	sentences := statuses[b.t.Settled]
	switch {
	case b.t.Settled != "":
	case b.t.Status == game.Finished:
		sentences = [3]string{"Finished", "Finished after 1 round", "Finished after %d rounds"}
	case b.t.RoundOpen():
		return fmt.Sprintf("Round %d is being played", b.t.NextRound())
	default:
		sentences = [3]string{"The tables are set, and play is about to begin", "Under way, after 1 round", "Under way, after %d rounds"}
	}
	if b.t.RoundsPlayed < 2 {
		return sentences[b.t.RoundsPlayed]
	}
	return fmt.Sprintf(sentences[2], b.t.RoundsPlayed)
}

func (b *builder) winner() (who, wins string) {
	switch winners := b.seatsWhere(func(s *tournament.Seat) bool { return s.Status == game.Winner }); {
	case len(winners) == 0:
		return "", ""
	case len(winners) > 1:
		return b.Names(winners), " share first place."
	case b.prizes[winners[0].Number] > 0:
		return winners[0].Name, " wins " + b.Amount(b.Currency, b.prizes[winners[0].Number]) + "."
	default:
		return winners[0].Name, " wins."
	}
}

func (b *builder) facts() []Fact {
	entrants := b.count(func(s *tournament.Seat) bool { return !s.Withdrew() })
	facts := []Fact{{"Players", b.Number(entrants)}}
	if b.t.Status == game.Open && b.t.RoundsPlayed > 0 {
		playing := b.count(func(s *tournament.Seat) bool { return s.Status == game.Playing })
		facts[0] = Fact{"Still in", fmt.Sprintf("%d of %s", playing, facts[0].Value)}
	}
	sum := func(label string, amount money.Amount) {
		if amount > 0 {
			facts = append(facts, Fact{label, b.Amount(b.Currency, amount)})
		}
	}
	division := b.t.Division()
	sum("Buy-in", b.t.BuyIn)
	if b.t.Settled == game.Refund {
		sum("Returned", b.t.BuyIn*money.Amount(entrants))
	} else if b.t.Status != game.Cancelled {
		sum("Prize pool", division.PrizePool)
	}
	sum("To the house", division.HouseTake)
	return append(facts, Fact{"Game clock", fmt.Sprintf("%d h %02d min", b.t.Minutes()/60, b.t.Minutes()%60)})
}

// Names lists seats whose names are already fit to draw, and told apart.
func (b *builder) Names(seats []*game.Seat) string {
	return locale.Narrator{Locale: b.Locale}.Names(seats)
}
