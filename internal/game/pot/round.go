package pot

import (
	"slices"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Outcome is what became of a round's pot.
type Outcome string

// The outcomes.
const (
	Won     Outcome = "won"
	Split   Outcome = "split"
	Carried Outcome = "carried"
	NPCsWon Outcome = "npcs"
)

func (o Outcome) hasWinners() bool { return o == Won || o == Split }

// Round is one finished round.
type Round struct {
	game.Record
	Wager   money.Amount `json:"wager"`
	Outcome Outcome      `json:"outcome"`
	// Pot is the sum that was paid out or carried.
	Pot     money.Amount  `json:"pot"`
	Winners []int         `json:"winners,omitempty"`
	SatOut  []int         `json:"sat_out,omitempty"`
	NPCPool *money.Amount `json:"npc_pool,omitempty"`
	Seats   []*RoundSeat  `json:"seats"`
}

// RoundSeat is how one seat fared in a round.
type RoundSeat struct {
	Seat int `json:"seat"`
	Check
	// Aims are the seat's own choices, which come back after an undo. Spends also has those that were left to the rules.
	Aims    []SpendInput   `json:"aims,omitempty"`
	Spends  []Spend        `json:"spends,omitempty"`
	Unspent map[Symbol]int `json:"unspent,omitempty"`
	// Wager is what the seat put in, after every spend aimed at it.
	Wager money.Amount `json:"wager"`
	Net   money.Amount `json:"net"`
}

// Hide blanks the skills and dice of seats that the viewer may not see.
func (r *Round) Hide(visible game.Visibility) {
	for _, seat := range r.Seats {
		if !visible(seat.Seat) {
			seat.hide()
		}
	}
}

// settle finishes the open round, whose checks are all in.
func (p *Pot) settle(step *game.Step) *Round {
	round := &Round{Record: game.Record{Number: p.NextRound()}, Wager: p.Wager}
	ranked, compare := slices.Clone(p.Hands), p.DiceRules().Compare
	slices.SortStableFunc(ranked, func(a, b *Hand) int { return compare(&b.Check.Roll, &a.Check.Roll) })
	best, tied := ranked[0].Check.Roll, 1
	for tied < len(ranked) && compare(&ranked[tied].Check.Roll, &best) == 0 {
		tied++
	}
	round.Outcome = p.outcome(best.Passed(), tied)
	if round.Outcome.hasWinners() {
		for _, hand := range ranked[:tied] {
			round.Winners = append(round.Winners, hand.Seat)
		}
	}
	round.SatOut = p.SittingOut(step.Balances)

	p.spend(step, round, ranked[len(round.Winners):])
	leader := p.seat(ranked[0].Seat)
	step.Emit(RoundPlayed{Round: round, Ruleset: p.Dice(), Best: best, Leader: leader.Number, LeaderPaid: leader.InPot})
	p.payOut(step, round)

	p.Hands = nil
	p.RoundsPlayed++
	if p.MaxRounds > 0 && p.RoundsPlayed >= p.MaxRounds && p.Carried == 0 {
		p.Status = game.Finished
	}
	return round
}

// outcome decides a round from whether the best check passed, and how many
// seats are tied at the top.
func (p *Pot) outcome(passed bool, tied int) Outcome {
	switch {
	case !passed && p.Mode == Simplified:
		return NPCsWon
	case !passed, tied > 1 && p.Ties == CarryTies:
		return Carried
	case tied > 1:
		return Split
	}
	return Won
}

func (p *Pot) payOut(step *game.Step, round *Round) {
	round.Pot = p.Held()
	switch round.Outcome {
	case Carried:
		p.Carried = round.Pot
		return
	case NPCsWon:
		step.Move(game.Escrow, game.Guests, round.Pot, game.ForPot)
	case Won, Split:
		shares := money.Split(round.Pot, len(round.Winners))
		for _, entry := range round.Seats {
			i := slices.Index(round.Winners, entry.Seat)
			if i >= 0 {
				step.Award(&p.seat(entry.Seat).Seat, game.Escrow, shares[i], game.ForPot)
				entry.Net += shares[i]
			}
		}
	}
	p.empty()
}
