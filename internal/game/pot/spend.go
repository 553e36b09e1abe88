package pot

import (
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Symbol is a symbol that can be spent on wagers.
type Symbol string

// The symbols.
const (
	Advantage Symbol = "advantage"
	Triumph   Symbol = "triumph"
	Threat    Symbol = "threat"
	Despair   Symbol = "despair"
)

var symbols = []Symbol{Advantage, Triumph, Threat, Despair}

// Worth returns what one of each symbol is worth here, in percent of one seat's wager.
func (r Rules) Worth() map[Symbol]int {
	worth := map[Symbol]int{Advantage: 10, Triumph: 50, Threat: 10, Despair: 50}
	maps.Copy(worth, r.SymbolValues)
	return worth
}

// maxRaise is how many wagers a wager can be raised by in one round.
const maxRaise = 2

// NPCPool is the target that stands for the NPCs of a simplified pot.
const NPCPool = 0

// nobody is the default target of a winner who has no loser to aim at.
const nobody = -1

// Favourable reports whether the symbol is the player's to aim, not the game master's.
func (s Symbol) Favourable() bool { return s == Advantage || s == Triumph }

func (s Symbol) countIn(r narrative.Result) int {
	return map[Symbol]int{Advantage: r.Advantage, Triumph: r.Triumph, Threat: r.Threat, Despair: r.Despair}[s]
}

// SpendInput aims some symbols at a wager, as a client submits it. Without a target it takes the default.
type SpendInput struct {
	Symbol Symbol `json:"symbol"`
	Count  int    `json:"count"`
	Target *int   `json:"target,omitempty"`
}

// Spend is symbols spent on one wager.
type Spend struct {
	Symbol Symbol `json:"symbol"`
	Count  int    `json:"count"`
	Target int    `json:"target"`
}

// aim records a seat's spends. They replace any earlier spends of the same symbols.
func (p *Pot) aim(hand *Hand, spends []SpendInput) error {
	spent := map[Symbol]int{}
	for i, spend := range spends {
		spent[spend.Symbol] += spend.Count
		has := spend.Symbol.countIn(hand.Check.Symbols())
		if spent[spend.Symbol] > has {
			err := fault.New(fault.InvalidSpend, "%s has %d of the symbol %s after cancelling, and cannot spend %d.",
				p.seat(hand.Seat).Name, has, spend.Symbol, spent[spend.Symbol])
			return fault.PrefixPointer(err, "/spends/%d/count", i)
		}
		if err := p.checkTarget(spend.Target); err != nil {
			return fault.PrefixPointer(err, "/spends/%d/target", i)
		}
		hand.Aimed = hand.Aimed || spend.Symbol.Favourable()
	}
	hand.Aimed = hand.Aimed || len(spends) == 0
	kept := slices.DeleteFunc(hand.Spends, func(earlier SpendInput) bool {
		_, named := spent[earlier.Symbol]
		return named
	})
	hand.Spends = slices.Concat(kept, spends)
	return nil
}

func (p *Pot) checkTarget(target *int) error {
	switch {
	case target == nil:
		return nil
	case *target == NPCPool && p.Mode != Simplified:
		return fault.New(fault.InvalidSpend, "Target 0 is the NPCs' pool, which only a simplified pot has. Aim at a seat.")
	case *target != NPCPool && p.hand(*target) == nil:
		return fault.New(fault.InvalidSpend, "Seat %d has no wager in this round. Aim at a seat that anted.", *target)
	}
	return nil
}

// resolve turns a hand's aims into spends, aiming the symbols that it did not
// name at the default target. It also returns the symbols left over.
func (h *Hand) resolve(defaultTarget int) (spends []Spend, unspent map[Symbol]int) {
	unspent = map[Symbol]int{}
	for _, symbol := range symbols {
		left := symbol.countIn(h.Check.Symbols())
		aims := slices.DeleteFunc(slices.Clone(h.Spends), func(s SpendInput) bool { return s.Symbol != symbol })
		if len(aims) == 0 {
			aims = []SpendInput{{Symbol: symbol, Count: left}}
		}
		for _, aim := range aims {
			target := defaultTarget
			if aim.Target != nil {
				target = *aim.Target
			}
			if aim.Count > 0 && target != nobody {
				spends = append(spends, Spend{Symbol: symbol, Count: aim.Count, Target: target})
				left -= aim.Count
			}
		}
		if left > 0 {
			unspent[symbol] = left
		}
	}
	return spends, unspent
}

// percent is how much a seat's spend raises its target's wager. A favourable symbol
// raises another's and lowers the seat's own, and the other symbols do the opposite.
func (s Spend) percent(by int, worth map[Symbol]int) int {
	if s.Symbol.Favourable() == (s.Target == by) {
		return -worth[s.Symbol] * s.Count
	}
	return worth[s.Symbol] * s.Count
}

// raise converts a percentage of the wager into a change to an ante. The ante cannot fall below zero,
// or rise by more than maxRaise wagers.
func (p *Pot) raise(ante money.Amount, percent int) money.Amount {
	return min(max(money.Percent(percent).Of(p.Wager), -ante), maxRaise*p.Wager)
}

// spend aims every symbol and changes the wagers to match. Losers are best first.
func (p *Pot) spend(step *game.Step, round *Round, losers []*Hand) {
	winnersTarget := nobody
	if p.Mode == Simplified {
		winnersTarget = NPCPool
	} else if len(losers) > 0 {
		winnersTarget = losers[0].Seat
	}
	percentOn, worth := map[int]int{}, p.Worth()
	for _, hand := range p.Hands {
		target := hand.Seat
		if slices.Contains(round.Winners, hand.Seat) {
			target = winnersTarget
		}
		entry := &RoundSeat{Seat: hand.Seat, Check: *hand.Check, Aims: hand.Spends}
		entry.Spends, entry.Unspent = hand.resolve(target)
		for _, spend := range entry.Spends {
			percentOn[spend.Target] += spend.percent(hand.Seat, worth)
		}
		round.Seats = append(round.Seats, entry)
	}
	for _, entry := range round.Seats {
		seat := p.seat(entry.Seat)
		raise := step.Balances.Affordable(seat.Account(), p.raise(p.Wager, percentOn[entry.Seat]))
		seat.put(step, raise, game.ForSymbols)
		seat.Played = true
		entry.Wager = p.Wager + raise
		entry.Net = -entry.Wager
	}
	if p.Mode == Simplified {
		raise := p.raise(p.npcAnte(), percentOn[NPCPool])
		p.putForNPCs(step, raise, game.ForSymbols)
		round.NPCPool = new(p.npcAnte() + raise)
	}
}
