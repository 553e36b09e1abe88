// Package bracket lays a tournament out, with a column for each stage and a box for each table.
// It draws that layout, and a campaign's leaderboard, as SVG and PNG. The package site draws it as a web page.
//
// Drawing has three steps. A builder turns the tournament into a Bracket, which is translated text with no positions.
// Then layOutBracket places that text in a scene of shapes, and svg.go or png.go renders the scene.
package bracket

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// Source is what a bracket is made from. Only its public facts are read.
type Source struct {
	Name, Notes string
	Tournament  *tournament.Tournament
	Rounds      []*tournament.Round
	Currency    money.Currency
	// Locale is English if it is nil.
	Locale *locale.Locale
}

// Bracket is the translated text of a tournament, ready to be laid out.
type Bracket struct {
	*locale.Locale
	// Ruleset decides what the rolls are called.
	Ruleset ruleset.Name
	Title   string
	// Notes are the lines of the game's public notes. Only the page has room for them.
	Notes []string
	// Status says how far play has got, or how it ended.
	Status string
	// Disqualified has a sentence for each disqualified seat, with the reason.
	Disqualified []string
	// Winner is the sentence that says who has won, if anyone has.
	Winner string
	// winnerWithName rebuilds that sentence around a truncated winnerName, for a picture that is too narrow.
	winnerWithName func(name string) string
	winnerName     string
	Facts          []Fact
	Prizes         []Prize
	Stages         []Stage
	// LaterStage is the stage being played, unless that is the first.
	LaterStage *Stage
	// Final is the last table with its rounds, once it is seated.
	Final *Table
	// RoundSummaries has a sentence or two for each round.
	RoundSummaries []string
}

// Fact is a figure with its label.
type Fact struct{ Label, Value string }

// SingleTable reports whether the whole tournament is one table.
func (b *Bracket) SingleTable() bool { return len(b.Stages) == 1 && b.Final != nil }

// Description sums the bracket up in a few short sentences.
func (b *Bracket) Description() string {
	sentences := []string{b.Winner, b.T("bracket.preview.status", "status", b.Status)}
	for _, fact := range b.Facts {
		sentences = append(sentences, b.T("bracket.preview.fact", "label", fact.Label, "value", fact.Value))
	}
	return b.Sentences(sentences...)
}

// New builds the Bracket for a page or an SVG. It keeps every character, since the browser has its own fonts.
func New(source Source) *Bracket {
	b := newBuilder(source, lacksNothing).build()
	for line := range strings.Lines(strings.TrimSpace(source.Notes)) {
		b.Notes = append(b.Notes, strings.TrimSpace(oneLine(line)))
	}
	return b
}

// builder turns a tournament into a Bracket.
type builder struct {
	*locale.Locale
	tournament *tournament.Tournament
	rounds     []*tournament.Round
	// narrator has the names and the currency, without the characters that cannot be drawn.
	narrator game.Narrator
	// items has the name of each place's prize item, or "" for a place that has none.
	items []string
	// prizes and itemsWon are keyed by seat number.
	prizes   map[int]money.Amount
	itemsWon map[int][]string
}

// newBuilder removes from all names the characters for which lacks is true.
func newBuilder(source Source, lacks func(rune) bool) *builder {
	l := cmp.Or(source.Locale, locale.English)
	t := source.Tournament
	narrator := game.Narrator{
		Locale:   l,
		Name:     cmp.Or(drawable(source.Name, lacks), l.T("bracket.untitled")),
		Currency: drawableCurrency(source.Currency, lacks),
	}
	for i := range t.Seats {
		seat := &game.Seat{Number: t.Seats[i].Number, Kind: t.Seats[i].Kind, Name: drawable(t.Seats[i].Name, lacks)}
		if seat.Name == "" {
			seat.Name = l.T("bracket.seat", "seat", seat.Number)
		}
		if t.Seats[i].Disqualified != nil {
			seat.Disqualified = &game.Disqualification{Reason: drawable(t.Seats[i].Disqualified.Reason, lacks)}
		}
		narrator.Seats = append(narrator.Seats, seat)
	}
	items := make([]string, len(t.Prizes.Items))
	for i, item := range t.Prizes.Items {
		if item != "" {
			items[i] = cmp.Or(drawable(item, lacks), l.T("bracket.prize.item"))
		}
	}
	return &builder{
		Locale:     l,
		tournament: t,
		rounds:     source.Rounds,
		narrator:   narrator,
		items:      items,
		prizes:     t.PrizesWon(),
		itemsWon:   t.ItemsWon(),
	}
}

func (b *builder) build() *Bracket {
	out := &Bracket{
		Ruleset: b.tournament.Ruleset,
		Locale:  b.Locale,
		Title:   b.narrator.Name,
		Status:  b.status(),
		Facts:   b.facts(),
		Prizes:  b.prizeList(),
		Stages:  b.stages(),
	}
	winners := b.seatsWhere(func(s *tournament.Seat) bool { return s.Status == game.Winner })
	if len(winners) > 0 {
		out.winnerName = b.narrator.Names(winners)
		out.Winner, out.winnerWithName = b.winner(winners, out.winnerName)
	}
	for _, seat := range b.seatsWhere(func(s *tournament.Seat) bool { return s.Disqualified != nil }) {
		out.Disqualified = append(out.Disqualified, b.narrator.Disqualification(seat.Number))
	}
	stage := b.tournament.CurrentStage()
	if stage.Number > 1 {
		out.LaterStage = &out.Stages[stage.Number-1]
	}
	if stage.Final() {
		out.Final = new(b.withRounds(out.Stages[stage.Number-1].Tables[0], stage))
	}
	for _, round := range b.rounds {
		out.RoundSummaries = append(out.RoundSummaries, oneLine(round.Summary))
	}
	return out
}

func (b *builder) amount(a money.Amount) string { return oneLine(b.Amount(b.narrator.Currency, a)) }

// seatsWhere returns the narrator's seats that pass a test.
func (b *builder) seatsWhere(test func(*tournament.Seat) bool) []*game.Seat {
	var seats []*game.Seat
	for i := range b.tournament.Seats {
		if test(&b.tournament.Seats[i]) {
			seats = append(seats, b.narrator.Seats[i])
		}
	}
	return seats
}

func (b *builder) count(test func(*tournament.Seat) bool) int { return len(b.seatsWhere(test)) }

func (b *builder) status() string {
	var key string
	switch {
	case b.tournament.Settled != "":
		key = "bracket.status." + string(b.tournament.Settled)
	case b.tournament.Status == game.Finished:
		key = "bracket.status.finished"
	case b.tournament.OpenSeating && !b.tournament.Begun():
		return b.T("bracket.status.gathering")
	case b.tournament.RoundOpen():
		return b.T("bracket.status.round", "round", b.tournament.NextRound())
	default:
		key = "bracket.status.open"
	}
	if b.tournament.RoundsPlayed == 0 {
		return b.T(key + "_unplayed")
	}
	return b.T(key, "count", b.tournament.RoundsPlayed)
}

// winner returns the sentence that says who has won, and a function that rebuilds it around a truncated name.
func (b *builder) winner(winners []*game.Seat, names string) (string, func(name string) string) {
	if len(winners) > 1 {
		// A truncated list would leave winners out, so the short form only counts them.
		counted := b.T("bracket.winner.counted", "count", len(winners))
		return b.T("bracket.winner.shared", "names", names), func(string) string { return counted }
	}
	wins := func(name string) string {
		prize := b.prizes[winners[0].Number]
		if prize > 0 {
			return b.T("bracket.winner.prize", "name", name, "amount", b.amount(prize))
		}
		return b.T("bracket.winner.alone", "name", name)
	}
	return wins(names), wins
}

func (b *builder) facts() []Fact {
	entrants := b.count(func(s *tournament.Seat) bool { return !s.Withdrew() })
	facts := []Fact{{b.T("bracket.fact.players"), b.Number(entrants)}}
	if b.tournament.Status == game.Open && b.tournament.RoundsPlayed > 0 {
		playing := b.count(func(s *tournament.Seat) bool { return s.Status == game.Playing })
		stillIn := b.T("bracket.fact.some_of", "some", b.Number(playing), "all", b.Number(entrants))
		facts[0] = Fact{b.T("bracket.fact.still_in"), stillIn}
	}
	addIfPositive := func(key string, amount money.Amount) {
		if amount > 0 {
			facts = append(facts, Fact{b.T(key), b.amount(amount)})
		}
	}
	division := b.tournament.Division()
	addIfPositive("bracket.fact.buy_in", b.tournament.BuyIn)
	if b.tournament.Settled == game.Refund {
		addIfPositive("bracket.fact.returned", b.tournament.BuyIn*money.Amount(entrants))
	} else if b.tournament.Status != game.Cancelled {
		addIfPositive("bracket.fact.prize_pool", division.PrizePool)
	}
	addIfPositive("bracket.fact.house", division.HouseTake)
	addIfPositive("bracket.fact.house_adds", -division.HouseTake)
	hours, minutes := b.tournament.Minutes()/60, b.tournament.Minutes()%60
	clock := b.T("bracket.fact.time", "hours", b.Number(hours), "minutes", fmt.Sprintf("%02d", minutes))
	return append(facts, Fact{b.T("bracket.fact.clock"), clock})
}
