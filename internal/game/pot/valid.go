package pot

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

const maxAllowedSkills = 3

// ValidInput checks the options, which may still lack their defaults.
func (r Rules) ValidInput() error {
	for _, skill := range r.AllowedSkills {
		if !skill.IsApproach() {
			return errors.New("an option")
		}
	}
	for symbol, percent := range r.SymbolValues {
		if !slices.Contains(symbols, symbol) || !game.Within(0, 100*maxRaise, percent) {
			return errors.New("an option")
		}
	}
	inBounds := game.RequireAll("an option",
		game.OneOf(r.Mode, "", Competitive, Simplified),
		game.OneOf(r.Ties, "", SplitTies, CarryTies),
		len(r.AllowedSkills) <= maxAllowedSkills,
		game.Within(1, money.MaxAmount, r.Wager),
		game.Within(0, MaxSeats, r.NPCCount),
		r.InBounds(),
		game.Within(0, 10, r.CheatUpgrades),
		game.Within(0, game.MaxRounds, r.CommittedRounds, r.MaxRounds),
	)
	return cmp.Or(inBounds, r.ValidPacing())
}

// ValidInput checks a seat in a plan.
func (s Seat) ValidInput() error {
	return cmp.Or(s.Seat.ValidInput(), game.RequireAll("a seat's money", s.InPot == 0, !s.SittingOut))
}

// Valid checks a state from an import.
func (p *Pot) Valid() error {
	return game.CheckInOrder(p.ValidInput, p.validOptions, p.validSeats, p.validHands, p.validMoney)
}

func (p *Pot) validOptions() error {
	return game.RequireAll("an option",
		p.Mode != "", p.Ties != "", len(p.AllowedSkills) > 0, p.terms().AreComplete(), p.checkOptions() == nil)
}

func (p *Pot) validSeats() error {
	err := cmp.Or(
		game.ValidSeats(p, game.Playing, game.Left, game.Bailed),
		game.RequireAll("the number of seats",
			p.Status != game.Cancelled, len(p.Seats) <= MaxSeats, p.OpenSeating || len(p.Seats) >= p.minSeats()),
	)
	if err != nil {
		return err
	}
	for _, seat := range p.Seats {
		if !game.Within(0, money.MaxBalance, seat.InPot) {
			return errors.New("a seat's money")
		}
	}
	return nil
}

func (p *Pot) validHands() error {
	var anted []int
	for _, hand := range p.Hands {
		if hand == nil || !game.Within(1, len(p.Seats), hand.Seat) || !p.seat(hand.Seat).takesPart() {
			return errors.New("who has anted")
		}
		anted = append(anted, hand.Seat)
	}
	for _, hand := range p.Hands {
		if err := p.validHand(hand); err != nil {
			return err
		}
	}
	return game.RequireAll("who has anted", game.Ascending(len(p.Seats), anted), anted == nil || len(anted) >= p.minSeats())
}

func (p *Pot) validMoney() error {
	expected := p.Carried
	if p.RoundOpen() {
		expected += p.Wager*money.Amount(len(p.Hands)) + p.npcAnte()
	}
	return game.RequireAll("the money in the pot",
		game.Within(0, money.MaxBalance, p.Carried, p.NPCsInPot),
		p.Held() == expected,
		p.Status == game.Open || expected == 0,
	)
}

func (p *Pot) validHand(hand *Hand) error {
	if hand.Check == nil {
		return game.RequireAll("an aim", len(hand.Spends) == 0, !hand.Aimed)
	}
	if !aimsInBounds(hand.Spends) {
		return errors.New("an aim")
	}
	if err := p.validCheck(hand.Seat, hand.Check); err != nil {
		return err
	}
	// The spends are valid if play would accept them on a fresh hand.
	return game.RequireAll("an aim", p.aim(&Hand{Seat: hand.Seat, Check: hand.Check}, hand.Spends) == nil)
}

func aimsInBounds(aims []SpendInput) bool {
	return !slices.ContainsFunc(aims, func(aim SpendInput) bool {
		return !slices.Contains(symbols, aim.Symbol) || !game.Within(0, ruleset.MaxSymbols, aim.Count)
	})
}

func (p *Pot) validCheck(seat int, c *Check) error {
	diceRules := p.DiceRules()
	valid := diceRules.ValidRoll(&c.Roll) == nil && reflect.DeepEqual(c.Target, p.standingCheck(p.seat(seat)).Target) &&
		slices.Contains(diceRules.Approaches(), c.Skill) && c.Caught == diceRules.Catches(c.Skill, &c.Roll)
	return game.RequireAll("a check", valid)
}

// ValidAfter checks the rounds that led from one valid state to this one.
func (p *Pot) ValidAfter(_ game.State, rounds []game.Round) error {
	for _, round := range game.RoundsAs[*Round](rounds) {
		if err := p.validRound(round); err != nil {
			return err
		}
	}
	return game.RequireAll("the number of rounds in one call", len(rounds) <= 1)
}

func (p *Pot) validRound(round *Round) error {
	var played []int
	var paidOut, expected money.Amount
	for _, seat := range round.Seats {
		if err := p.validRoundSeat(round, seat); err != nil {
			return err
		}
		played = append(played, seat.Seat)
		paidOut += seat.Net + seat.Wager
	}
	if round.Outcome.hasWinners() {
		expected = round.Pot
	}
	return cmp.Or(
		game.RequireAll("a round's seats",
			len(played) > 0,
			game.Ascending(len(p.Seats), played),
			game.Within(1, len(p.Seats), slices.Concat(round.Winners, round.SatOut)...),
		),
		game.RequireAll("a round's outcome",
			game.OneOf(round.Outcome, Won, Split, Carried, NPCsWon),
			round.Outcome.hasWinners() == (len(round.Winners) > 0),
			game.Within(1, money.MaxAmount, round.Wager),
		),
		game.RequireAll("a round's payout", game.Within(0, money.MaxBalance, round.Pot), paidOut == expected),
	)
}

func (p *Pot) validRoundSeat(round *Round, seat *RoundSeat) error {
	if seat == nil || !game.Within(1, len(p.Seats), seat.Seat) {
		return errors.New("a round's seats")
	}
	if err := p.validCheck(seat.Seat, &seat.Check); err != nil {
		return err
	}
	for _, spend := range seat.Spends {
		validSymbols := slices.Contains(symbols, spend.Symbol) && game.Within(1, ruleset.MaxSymbols, spend.Count)
		if !validSymbols || !game.Within(NPCPool, len(p.Seats), spend.Target) {
			return errors.New("a round's wagers")
		}
	}
	return game.RequireAll("a round's wagers",
		aimsInBounds(seat.Aims),
		game.Within(0, (1+maxRaise)*round.Wager, seat.Wager),
		game.Within(0, ruleset.MaxSymbols, slices.Collect(maps.Values(seat.Unspent))...),
	)
}
