package pot

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// maxSymbols is more than any pool can show.
const maxSymbols = 200

// ValidInput checks the options, which may still lack their defaults.
func (r Rules) ValidInput() error {
	for _, skill := range r.AllowedSkills {
		if !slices.Contains(skills, skill) {
			return errors.New("an option")
		}
	}
	for symbol, percent := range r.SymbolValues {
		if !slices.Contains(symbols, symbol) || !game.Within(0, 100*maxRaise, percent) {
			return errors.New("an option")
		}
	}
	err := game.RequireAll("an option",
		game.OneOf(r.Mode, "", Competitive, Simplified),
		game.OneOf(r.Ties, "", SplitTies, CarryTies),
		len(r.AllowedSkills) <= len(skills),
		game.Within(1, money.MaxAmount, r.Wager),
		game.Within(0, MaxSeats, r.NPCCount),
		game.Within(0, 5, r.Difficulty),
		game.Within(0, 10, r.CheatUpgrades),
		game.Within(0, game.MaxRounds, r.CommittedRounds, r.MaxRounds),
	)
	if err != nil {
		return err
	}
	return r.ValidPacing()
}

// ValidInput checks a seat in a plan.
func (s Seat) ValidInput() error {
	if err := s.Seat.ValidInput(); err != nil {
		return err
	}
	return game.RequireAll("a seat's choice", s.validChoice(), s.InPot == 0)
}

func (c Choice) validChoice() bool {
	if c.Skill != "" && !slices.Contains(skills, c.Skill) {
		return false
	}
	m := c.Modifiers
	return m == nil || game.Within(0, 10, m.Boost, m.Setback, m.Upgrades, m.DifficultyUpgrades)
}

// Valid checks a state from an import.
func (p *Pot) Valid() error {
	return game.CheckInOrder(p.ValidInput, p.validSeats, p.validHands, p.validMoney)
}

func (p *Pot) validSeats() error {
	err := cmp.Or(
		game.ValidSeats(p.Progress, p.AllSeats(), game.Playing, game.Left, game.Bailed),
		game.RequireAll("an option",
			p.Mode != "", p.Ties != "", len(p.AllowedSkills) > 0, (p.Mode == Simplified) == (p.NPCCount > 0)),
		game.RequireAll("the number of seats", p.Status != game.Cancelled, game.Within(p.minSeats(), MaxSeats, len(p.Seats))),
	)
	if err != nil {
		return err
	}
	for _, seat := range p.Seats {
		if !seat.validChoice() || !game.Within(0, money.MaxBalance, seat.InPot) || p.standingPool(&seat) == nil {
			return errors.New("a seat's choice, skill or money")
		}
	}
	return nil
}

func (p *Pot) validHands() error {
	var anted []int
	for _, hand := range p.Hands {
		if hand == nil || !game.Within(1, len(p.Seats), hand.Seat) || p.seat(hand.Seat).Status != game.Playing {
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
	for _, spend := range hand.Spends {
		if !slices.Contains(symbols, spend.Symbol) || !game.Within(0, maxSymbols, spend.Count) {
			return errors.New("an aim")
		}
	}
	if err := hand.Check.valid(); err != nil {
		return err
	}
	// The spends are valid if play would accept them on a fresh hand.
	return game.RequireAll("an aim", p.aim(&Hand{Seat: hand.Seat, Check: hand.Check}, hand.Spends) == nil)
}

func (c *Check) valid() error {
	result := c.Result
	diceCounts := cmp.Or(c.Dice, &narrative.Pool{}).Counts()
	err := game.RequireAll("a check",
		slices.Contains(skills, c.Skill),
		game.Within(0, maxSymbols, diceCounts[:]...),
		game.Within(0, maxSymbols, result.Success, result.Failure, result.Advantage, result.Threat),
		game.Within(0, maxSymbols, result.Triumph, result.Despair),
		result == result.Cancelled(),
		c.Caught == (c.Skill == Skulduggery && result.Despair > 0),
	)
	if err != nil {
		return err
	}
	if c.Source == game.Table {
		return game.RequireAll("a check", len(c.Faces) == 0)
	}
	return game.RequireAll("a check", c.Source == game.Server, c.Dice != nil && c.Dice.CouldRoll(c.Faces, result))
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
	if seat == nil {
		return errors.New("a round's seats")
	}
	if err := seat.valid(); err != nil {
		return err
	}
	for _, spend := range seat.Spends {
		validSymbols := slices.Contains(symbols, spend.Symbol) && game.Within(1, maxSymbols, spend.Count)
		if !validSymbols || !game.Within(NPCPool, len(p.Seats), spend.Target) {
			return errors.New("a round's wagers")
		}
	}
	return game.RequireAll("a round's wagers",
		game.Within(0, (1+maxRaise)*round.Wager, seat.Wager),
		game.Within(0, maxSymbols, slices.Collect(maps.Values(seat.Unspent))...),
	)
}
