package tournament

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

const maxItems = 20

// ValidInput checks the options, which may still lack their defaults.
func (r Rules) ValidInput() error {
	return game.CheckInOrder(r.ValidPacing, r.validOptions, r.Prizes.valid)
}

func (r Rules) validOptions() error {
	return game.RequireAll("an option",
		r.InBounds(),
		game.OneOf(r.Ties, "", DrawTies, AllTies),
		r.TableSize == 0 || game.Within(2, maxExact, r.TableSize),
		game.Within(0, money.MaxAmount, r.BuyIn),
	)
}

func (p Prizes) valid() error {
	badShare := slices.ContainsFunc(p.Shares, func(share money.Fraction) bool { return !share.Within(0, 1) })
	if badShare || p.Places() > MaxSeats {
		return errors.New("the prizes")
	}
	return game.RequireAll("the prizes",
		p.HouseCut.Within(0, 1),
		money.CompareToWhole(p.Shares) <= 0,
		(len(p.Shares) == 0) != (len(p.Amounts) == 0),
		len(p.Items) <= maxItems,
		game.Fits(200, p.Items...),
		game.Within(0, money.MaxAmount, p.Added, p.FinalTable),
		game.Within(0, money.MaxAmount, p.Amounts...),
	)
}

// ValidInput checks a seat in a plan.
func (s Seat) ValidInput() error {
	hasNoResults := reflect.DeepEqual(s, Seat{Seat: s.Seat, Pin: s.Pin})
	return cmp.Or(s.Seat.ValidInput(), game.RequireAll("a seat's place", hasNoResults, game.Within(0, game.MaxRounds, s.Pin)))
}

// Valid checks a state from an import.
func (t *Tournament) Valid() error {
	return game.CheckInOrder(t.ValidInput, t.validSeats, t.validPlaces, t.validStages, t.validEnding, t.validHands)
}

func (t *Tournament) validSeats() error {
	if !t.AreComplete() {
		return errors.New("an option")
	}
	return cmp.Or(
		game.ValidSeats(t, game.Playing, game.Left, game.Out, game.Winner),
		game.RequireAll("an option",
			t.Ties != "", t.TableSize != 0, game.Within(0, len(t.Seats), t.ExtraSeats[:]...)),
		game.RequireAll("the number of seats",
			len(t.Seats) <= MaxSeats, t.checkField() == nil || t.mayBeShortOfSeats(), len(t.Stages) > 0),
	)
}

// mayBeShortOfSeats reports whether the tournament has open seating, and nothing has happened in it yet.
func (t *Tournament) mayBeShortOfSeats() bool {
	gone := func(seat Seat) bool { return seat.Place > 0 }
	return t.OpenSeating && !t.Begun() && len(t.Stages) == 1 && !slices.ContainsFunc(t.Seats, gone)
}

func (t *Tournament) validPlaces() error {
	for _, seat := range t.Seats {
		gone := seat.Status == game.Out || seat.Status == game.Left && seat.Place > 0
		err := game.RequireAll("a seat's place",
			game.Within(0, game.MaxRounds, seat.Pin),
			game.Within(0, len(t.Stages), seat.OutInStage),
			game.Within(0, t.RoundsPlayed, seat.OutInRound),
			game.Within(0, len(t.Seats), seat.Place),
			gone == (seat.OutInStage > 0),
			(seat.Status == game.Out) == (seat.OutInRound > 0),
			!gone || seat.Place >= 2,
			seat.Status != game.Playing || seat.Place == 0,
			seat.Status != game.Winner || seat.Place == 1,
		)
		if err != nil {
			return err
		}
	}
	// Seats that tie for a place use up the following places too, and the seats still in use up the first ones.
	next, byPlace := len(t.seatsWith(game.Playing))+1, t.byPlace(len(t.Seats))
	for _, place := range slices.Sorted(maps.Keys(byPlace)) {
		if place != next {
			return errors.New("the order of the places")
		}
		next += len(byPlace[place])
	}
	return nil
}

// validStages follows the field from each stage to the next.
func (t *Tournament) validStages() error {
	field := numbers(t.entrants())
	for i, stage := range t.Stages {
		sizes := TableSizes(len(field), t.TableSize)
		finalTooEarly := stage.Final() && i < len(t.Stages)-1
		tooFewSeats := len(field) < 2 && !t.mayBeShortOfSeats()
		if stage.Number != i+1 || tooFewSeats || len(stage.Tables) != len(sizes) || finalTooEarly {
			return errors.New("the seating")
		}
		var seated []int
		for j, table := range stage.Tables {
			rightSize := len(table.Seats) == sizes[j] && table.Advance == advancing(sizes[j], len(sizes))
			if table.Number != j+1 || !rightSize || !slices.IsSorted(table.Seats) {
				return errors.New("the seating")
			}
			seated = append(seated, table.Seats...)
		}
		slices.Sort(seated)
		if !slices.Equal(seated, field) {
			return errors.New("the seating")
		}
		field = slices.DeleteFunc(seated, func(seat int) bool { return t.Seat(seat).OutInStage == stage.Number })
	}
	return nil
}

// statusMatchesSeats reports whether the tournament's status and settlement agree with its seats' statuses.
func (t *Tournament) statusMatchesSeats() bool {
	playing, winners := len(t.seatsWith(game.Playing)), len(t.seatsWith(game.Winner))
	switch {
	case t.Status == game.Open:
		return t.Settled == "" && winners == 0 && (t.mayBeShortOfSeats() || playing >= 2 && len(t.liveTables()) > 0)
	case t.Status == game.Cancelled:
		return game.OneOf(t.Settled, game.Refund, game.Forfeit) && winners == 0
	case t.Settled == game.Split:
		return playing == 0 && winners > 0
	}
	return t.Settled == "" && playing == 0 && winners == 1
}

// dealMatchesWinners reports whether the deal, if there is one, divides the winners' prizes among them.
func (t *Tournament) dealMatchesWinners() bool {
	winners := numbers(t.seatsWith(game.Winner))
	for place, seat := range t.DealtItems {
		if t.Settled != game.Split || !t.hasItemAmong(place, len(winners)) || !slices.Contains(winners, seat) {
			return false
		}
	}
	if len(t.Deal) == 0 {
		return true
	}
	return t.Settled == game.Split &&
		slices.Equal(slices.Sorted(maps.Keys(t.Deal)), winners) &&
		game.Within(0, money.MaxBalance, slices.Collect(maps.Values(t.Deal))...) &&
		t.dealTotal() == t.topPrizes(len(winners))
}

func (t *Tournament) validEnding() error {
	if !t.statusMatchesSeats() || !t.dealMatchesWinners() {
		return errors.New("the way that it stands or ended")
	}
	prizes := t.PrizesWon()
	for _, seat := range t.Seats {
		prize, paid := money.Amount(0), t.BuyIn
		if t.Status == game.Finished {
			prize = prizes[seat.Number]
		}
		if seat.Withdrew() || t.Settled == game.Refund {
			paid = 0
		}
		if seat.Prize != prize || seat.Net != prize-paid {
			return errors.New("a seat's prize or net")
		}
	}
	return nil
}

func (t *Tournament) validHands() error {
	if !t.RoundOpen() {
		return nil
	}
	rolling := 0
	for _, table := range t.liveTables() {
		for i, hand := range t.handsAt(table) {
			if hand == nil {
				continue
			}
			if err := hand.valid(t); err != nil {
				return err
			}
			if hand.Seat != table.playing[i].Number {
				return errors.New("the open round")
			}
			rolling++
		}
	}
	return game.RequireAll("the open round", t.Status == game.Open, rolling == len(t.Hands))
}

// onlyTakesBackRolls is the tournament's game.Kind.StaysValid. An open round is valid with fewer rolls than it has.
func onlyTakesBackRolls(delta map[string]any) bool {
	hands, ok := delta["hands"].(map[string]any)
	for _, hand := range hands {
		rolls, _ := hand.(map[string]any)
		ok = ok && (codec.Removes(hand) || len(rolls) == 1 && codec.Removes(rolls["gambling"]))
	}
	return ok && len(delta) == 1
}

func (h *Hand) valid(t *Tournament) error {
	graded := t.Graded()
	return cmp.Or(graded.ValidRoll(h.Luck), graded.ValidRoll(h.Gambling), graded.ValidRoll(h.UnusedGambling))
}

// ValidAfter checks the rounds that led from one valid state to this one.
func (t *Tournament) ValidAfter(_ game.State, rounds []game.Round) error {
	for _, round := range game.RoundsAs[*Round](rounds) {
		if !game.Within(1, len(t.Stages), round.Stage) || len(round.Tables) == 0 || round.Minutes != minutesOf(round.Number) {
			return errors.New("a round's stage")
		}
		for _, table := range round.Tables {
			if err := t.validTableRound(round, table); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Tournament) validTableRound(round *Round, table TableRound) error {
	tables := t.Stages[round.Stage-1].Tables
	knownDecider := game.OneOf(table.DecidedBy, ByLuck, ByGambling, ByDraw)
	if !game.Within(1, len(tables), table.Number) || len(table.Rolls) < 2 || !knownDecider {
		return errors.New("a round's table")
	}
	seats := tables[table.Number-1].Seats
	var rolled, out []int
	for _, hand := range table.Rolls {
		if hand == nil || hand.Luck == nil || hand.valid(t) != nil || !slices.Contains(seats, hand.Seat) {
			return errors.New("a round's rolls")
		}
		rolled = append(rolled, hand.Seat)
		if t.Seat(hand.Seat).OutInRound == round.Number {
			out = append(out, hand.Seat)
		}
	}
	if !table.hasItsRolls() {
		return errors.New("a round's rolls")
	}
	tied := table.Tied()
	tiedAndOut := slices.DeleteFunc(slices.Clone(tied), func(h *Hand) bool { return !slices.Contains(out, h.Seat) })
	return game.RequireAll("who went out",
		game.Ascending(len(t.Seats), rolled),
		len(out) > 0,
		slices.Equal(out, table.Eliminated),
		len(tiedAndOut) == len(out),
		(len(tied) > len(out)) == (table.DecidedBy == ByDraw),
	)
}
