package tournament

import (
	"cmp"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

const mostItems = 20

// ValidInput checks the options, which may still lack their defaults.
func (r Rules) ValidInput() error {
	p := r.Prizes
	shares := p.HouseCut.Within(0, 1) && p.Places() <= MaxSeats && !slices.ContainsFunc(p.Shares, func(f money.Fraction) bool { return !f.Within(0, 1) })
	return cmp.Or(r.Valid(),
		game.Require((r.Ruleset == "" || r.Ruleset.Known()) && game.OneOf(r.Ties, "", DrawTies, AllTies) &&
			(r.TableSize == 0 || game.Within(2, maxExact, r.TableSize)) && game.Within(0, money.MaxAmount, r.BuyIn), "an option"),
		game.Require(shares && money.CompareToWhole(p.Shares) <= 0 && (len(p.Shares) == 0) != (len(p.Amounts) == 0) && len(p.Items) <= mostItems && game.Fits(200, p.Items...) &&
			game.Within(0, money.MaxAmount, p.Added, p.FinalTable) && game.Within(0, money.MaxAmount, p.Amounts...), "the prizes"))
}

// ValidInput checks a seat that has not sat down.
func (s Seat) ValidInput() error {
	return cmp.Or(s.Seat.ValidInput(), game.Require(s == Seat{Seat: s.Seat, Pin: s.Pin} && game.Within(0, game.MaxRounds, s.Pin), "a seat's place"))
}

// Valid checks a state from an import.
func (t *Tournament) Valid() error {
	if err := cmp.Or(t.ValidInput(), game.ValidSeats(t.Progress, t.AllSeats(), game.Playing, game.Left, game.Out, game.Winner),
		game.Require(t.Ruleset != "" && t.Ties != "" && t.TableSize != 0 && game.Within(0, len(t.Seats), t.ExtraSeats[:]...), "an option"),
		game.Require(len(t.Seats) <= MaxSeats && len(t.entrants()) >= max(2, t.Prizes.Places()) && len(t.Stages) > 0, "the number of seats"),
	); err != nil {
		return err
	}
	// Each relies on those before it.
	for _, valid := range []func() error{t.validPlaces, t.validStages, t.validEnding, t.validHands} {
		if err := valid(); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tournament) validPlaces() error {
	for _, s := range t.Seats {
		gone := s.Status == game.Out || s.Status == game.Left && s.Place > 0
		if !s.HasPercentileSkills() || !game.Within(0, game.MaxRounds, s.Pin) || !game.Within(0, len(t.Stages), s.OutInStage) || !game.Within(0, t.RoundsPlayed, s.OutInRound) ||
			gone != (s.OutInStage > 0) || (s.Status == game.Out) != (s.OutInRound > 0) || gone && s.Place < 2 ||
			s.Status == game.Playing && s.Place != 0 || s.Status == game.Winner && s.Place != 1 || !game.Within(0, len(t.Seats), s.Place) {
			return game.Require(false, "a seat's place")
		}
	}
	// Those who share a place fill it and the next ones, and whoever is still in fills the first.
	next, byPlace := len(t.with(game.Playing))+1, t.byPlace(len(t.Seats))
	for _, place := range slices.Sorted(maps.Keys(byPlace)) {
		if place != next {
			return game.Require(false, "the order of the places")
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
		ok := stage.Number == i+1 && len(field) >= 2 && len(stage.Tables) == len(sizes) && (!stage.Final() || i == len(t.Stages)-1)
		var seated []int
		for j, table := range stage.Tables {
			ok = ok && table.Number == j+1 && len(table.Seats) == sizes[j] && table.Advance == advancing(sizes[j], len(sizes)) && slices.IsSorted(table.Seats)
			seated = append(seated, table.Seats...)
		}
		if slices.Sort(seated); !ok || !slices.Equal(seated, field) {
			return game.Require(false, "the seating")
		}
		field = slices.DeleteFunc(seated, func(seat int) bool { return t.Seat(seat).OutInStage == stage.Number })
	}
	return nil
}

func (t *Tournament) validEnding() error {
	playing, winners := t.with(game.Playing), t.with(game.Winner)
	ok := map[game.Status]bool{
		game.Open:      t.Settled == "" && len(winners) == 0 && len(playing) >= 2 && len(t.liveTables()) > 0,
		game.Cancelled: game.OneOf(t.Settled, game.Refund, game.Forfeit) && len(winners) == 0,
		game.Finished:  len(playing) == 0 && (t.Settled == "" && len(winners) == 1 || t.Settled == game.Split && len(winners) > 0),
	}[t.Status]
	dealt := slices.Collect(maps.Values(t.Deal))
	if !ok || len(dealt) > 0 && (t.Settled != game.Split || !slices.Equal(slices.Sorted(maps.Keys(t.Deal)), numbers(winners)) ||
		!game.Within(0, money.MaxBalance, dealt...) || money.Sum(dealt) != money.Sum(filled(t.Division().Payouts, 1, len(winners)))) {
		return game.Require(false, "the way that it stands or ended")
	}
	prizes := t.PrizesWon()
	for _, s := range t.Seats {
		prize, paid := money.Amount(0), t.BuyIn
		if t.Status == game.Finished {
			prize = prizes[s.Number]
		}
		if s.Withdrew() || t.Settled == game.Refund {
			paid = 0
		}
		if s.Prize != prize || s.Net != prize-paid {
			return game.Require(false, "a seat's prize or net")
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
			if err := cmp.Or(hand.valid(t), game.Require(hand.Seat == table.playing[i].Number, "the open round")); err != nil {
				return err
			}
			rolling++
		}
	}
	return game.Require(t.Status == game.Open && rolling == len(t.Hands), "the open round")
}

func (h *Hand) valid(t *Tournament) error {
	return cmp.Or(h.Luck.Valid(t.Ruleset), h.Gambling.Valid(t.Ruleset))
}

// ValidAfter checks the rounds that led from one valid state to this one.
func (t *Tournament) ValidAfter(_ game.State, rounds []game.Round) error {
	for _, r := range game.RoundsAs[*Round](rounds) {
		if !game.Within(1, len(t.Stages), r.Stage) || len(r.Tables) == 0 || r.Minutes != minutesOf(r.Number) {
			return game.Require(false, "a round's stage")
		}
		for _, table := range r.Tables {
			if err := t.validTableRound(r, table); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Tournament) validTableRound(r *Round, table TableRound) error {
	tables := t.Stages[r.Stage-1].Tables
	if !game.Within(1, len(tables), table.Number) || len(table.Rolls) < 2 || !game.OneOf(table.DecidedBy, ByLuck, ByGambling, ByDraw) {
		return game.Require(false, "a round's table")
	}
	var rolled, out []int
	for _, hand := range table.Rolls {
		if hand == nil || hand.Luck == nil || hand.valid(t) != nil || !slices.Contains(tables[table.Number-1].Seats, hand.Seat) {
			return game.Require(false, "a round's rolls")
		}
		if rolled = append(rolled, hand.Seat); t.Seat(hand.Seat).OutInRound == r.Number {
			out = append(out, hand.Seat)
		}
	}
	if !table.hasItsRolls() {
		return game.Require(false, "a round's rolls")
	}
	tied := table.Tied()
	fell := slices.DeleteFunc(slices.Clone(tied), func(h *Hand) bool { return !slices.Contains(out, h.Seat) })
	return game.Require(game.Ascending(len(t.Seats), rolled) && out != nil && slices.Equal(out, table.Eliminated) &&
		len(fell) == len(out) && (len(tied) > len(out)) == (table.DecidedBy == ByDraw), "who went out")
}
