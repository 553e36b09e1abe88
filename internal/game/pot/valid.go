package pot

import (
	"cmp"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// mostSymbols is more than any pool can show.
const mostSymbols = 200

// ValidInput checks the options, which may still lack their defaults.
func (r Rules) ValidInput() error {
	ok := game.OneOf(r.Mode, "", Competitive, Simplified) && game.OneOf(r.Ties, "", SplitTies, CarryTies) && len(r.AllowedSkills) <= len(skills) &&
		game.Within(1, money.MaxAmount, r.Wager) && game.Within(0, MaxSeats, r.NPCCount) && game.Within(0, 5, r.Difficulty) &&
		game.Within(0, 10, r.CheatUpgrades) && game.Within(0, game.MaxRounds, r.CommittedRounds, r.MaxRounds)
	for _, skill := range r.AllowedSkills {
		ok = ok && game.OneOf(skill, skills...)
	}
	for symbol, percent := range r.SymbolValues {
		ok = ok && game.OneOf(symbol, symbols...) && game.Within(0, 100*maxRaise, percent)
	}
	return cmp.Or(game.Require(ok, "an option"), r.Valid())
}

// ValidInput checks a seat that has not sat down.
func (s Seat) ValidInput() error {
	return cmp.Or(s.Seat.ValidInput(), game.Require(s.valid() && s.InPot == 0, "a seat's choice"))
}

func (c Choice) valid() bool {
	m := cmp.Or(c.Modifiers, &narrative.Modifiers{})
	return (c.Skill == "" || game.OneOf(c.Skill, skills...)) && game.Within(0, 10, m.Boost, m.Setback, m.Upgrades, m.DifficultyUpgrades)
}

// Valid checks a state from an import.
func (p *Pot) Valid() error {
	if err := cmp.Or(p.ValidInput(), game.ValidSeats(p.Progress, p.AllSeats(), game.Playing, game.Left, game.Bailed),
		game.Require(p.Mode != "" && p.Ties != "" && len(p.AllowedSkills) > 0 && (p.Mode == Simplified) == (p.NPCCount > 0), "an option"),
		game.Require(p.Status != game.Cancelled && game.Within(p.fewestSeats(), MaxSeats, len(p.Seats)), "the number of seats"),
	); err != nil {
		return err
	}
	for i := range p.Seats {
		seat := &p.Seats[i]
		if !seat.valid() || !game.Within(0, money.MaxBalance, seat.InPot) || p.standingPool(seat) == nil {
			return game.Require(false, "a seat's choice, skill or money")
		}
	}
	var anted []int
	for _, hand := range p.Hands {
		if hand == nil || !game.Within(1, len(p.Seats), hand.Seat) || p.seat(hand.Seat).Status != game.Playing {
			return game.Require(false, "who has anted")
		}
		anted = append(anted, hand.Seat)
	}
	for _, hand := range p.Hands {
		if err := p.validHand(hand); err != nil {
			return err
		}
	}
	held := p.Carried
	if p.RoundOpen() {
		held += p.Wager*money.Amount(len(anted)) + p.npcAnte()
	}
	return cmp.Or(
		game.Require(game.Ascending(len(p.Seats), anted) && (anted == nil || len(anted) >= p.fewestSeats()), "who has anted"),
		game.Require(game.Within(0, money.MaxBalance, p.Carried, p.NPCsInPot) && p.Held() == held && (p.Status == game.Open || held == 0), "the money in the pot"))
}

func (p *Pot) validHand(hand *Hand) error {
	if hand.Check == nil {
		return game.Require(len(hand.Spends) == 0 && !hand.Aimed, "an aim")
	}
	for _, spend := range hand.Spends {
		if !game.OneOf(spend.Symbol, symbols...) || !game.Within(0, mostSymbols, spend.Count) {
			return game.Require(false, "an aim")
		}
	}
	return cmp.Or(hand.Check.valid(), game.Require(p.aim(&Hand{Seat: hand.Seat, Check: hand.Check}, hand.Spends) == nil, "an aim"))
}

func (c *Check) valid() error {
	r, counts := c.Result, cmp.Or(c.Dice, &narrative.Pool{}).Counts()
	ok := game.OneOf(c.Skill, skills...) && game.Within(0, mostSymbols, counts[:]...) && c.Caught == (c.Skill == Skulduggery && r.Despair > 0) &&
		game.Within(0, mostSymbols, r.Success, r.Failure, r.Advantage, r.Threat, r.Triumph, r.Despair) && r == r.Cancelled()
	if c.Source == game.Table {
		return game.Require(ok && len(c.Faces) == 0, "a check")
	}
	return game.Require(ok && c.Source == game.Server && c.Dice != nil && c.Dice.CouldRoll(c.Faces, r), "a check")
}

// ValidAfter checks the rounds that led from one valid state to this one.
func (p *Pot) ValidAfter(_ game.State, rounds []game.Round) error {
	for _, r := range game.RoundsAs[*Round](rounds) {
		var played []int
		var paidOut money.Amount
		for _, seat := range r.Seats {
			if seat == nil {
				return game.Require(false, "a round's seats")
			}
			ok := game.Within(0, (1+maxRaise)*r.Wager, seat.Wager) && game.Within(0, mostSymbols, slices.Collect(maps.Values(seat.Unspent))...)
			for _, spend := range seat.Spends {
				ok = ok && game.OneOf(spend.Symbol, symbols...) && game.Within(1, mostSymbols, spend.Count) && game.Within(NPCPool, len(p.Seats), spend.Target)
			}
			if err := cmp.Or(seat.valid(), game.Require(ok, "a round's wagers")); err != nil {
				return err
			}
			played, paidOut = append(played, seat.Seat), paidOut+seat.Net+seat.Wager
		}
		won := r.Outcome == Won || r.Outcome == Split
		if err := cmp.Or(
			game.Require(played != nil && game.Ascending(len(p.Seats), played) && game.Within(1, len(p.Seats), slices.Concat(r.Winners, r.SatOut)...), "a round's seats"),
			game.Require(game.OneOf(r.Outcome, Won, Split, Carried, NPCsWon) && won == (len(r.Winners) > 0) && game.Within(1, money.MaxAmount, r.Wager), "a round's outcome"),
			game.Require(game.Within(0, money.MaxBalance, r.Pot) && (won && paidOut == r.Pot || !won && paidOut == 0), "a round's payout"),
		); err != nil {
			return err
		}
	}
	return game.Require(len(rounds) <= 1, "the number of rounds in one call")
}
