// Package pot is a table of gamblers who ante into a pot and win it with the best check.
package pot

import (
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// MaxSeats bounds a pot's seats, those that have left included.
const MaxSeats = 20

// Mode says whether the NPCs roll.
type Mode string

// The modes.
const (
	// Competitive has every gambler take a seat and roll.
	Competitive Mode = "competitive"
	// Simplified gives the NPCs no seats. They ante into a common pool and make the check harder.
	Simplified Mode = "simplified"
)

// Ties says what happens when seats tie for first place.
type Ties string

// The tie rules.
const (
	SplitTies Ties = "split"
	CarryTies Ties = "carry"
)

// Rules are the options that the game master chooses for a pot.
type Rules struct {
	Mode     Mode         `json:"mode"`
	Wager    money.Amount `json:"wager"`
	NPCCount int          `json:"npc_count,omitempty"`
	ruleset.Terms
	AllowedSkills   []ruleset.Skill `json:"allowed_skills"`
	Ties            Ties            `json:"ties"`
	CheatUpgrades   int             `json:"cheat_upgrades,omitempty"`
	CommittedRounds int             `json:"committed_rounds,omitempty"`
	MaxRounds       int             `json:"max_rounds,omitempty"`
	// SymbolValues override the default worth of symbols, in percent of a wager.
	SymbolValues map[Symbol]int `json:"symbol_values,omitempty"`
	game.Pacing
	game.Seating
}

// Pot is the state of one pot.
type Pot struct {
	game.Progress
	Rules
	Seats []Seat `json:"seats"`
	// Carried is the money left in the pot by earlier rounds.
	Carried money.Amount `json:"carried,omitempty"`
	// NPCsInPot is the NPCs' part of the money now in the pot.
	NPCsInPot money.Amount `json:"npcs_in_pot,omitempty"`
	// Hands has an entry for each seat that anted in the open round, in seat
	// order. It is empty between rounds.
	Hands []*Hand `json:"hands,omitempty"`
}

// checkOptions refuses options that do not go together, or do not fit the dice.
func (r Rules) checkOptions() error {
	switch {
	case r.Mode == Simplified && r.NPCCount == 0:
		return fault.New(fault.InvalidRequest,
			"A simplified pot needs npc_count: how many NPCs are at the table.").At("/npc_count")
	case r.Mode == Competitive && r.NPCCount > 0:
		return fault.New(fault.InvalidRequest,
			`npc_count belongs to a pot with "mode": "simplified". In a competitive pot, give each NPC a seat.`).At("/npc_count")
	}
	known := r.DiceRules().Approaches()
	for i, skill := range r.AllowedSkills {
		if !slices.Contains(known, skill) {
			err := fault.New(fault.InvalidRequest, "Under the ruleset %s, a pot's skills are %s.", r.Dice(), ruleset.List(known))
			return fault.PrefixPointer(err, "/allowed_skills/%d", i)
		}
	}
	return r.Dice().CheckFields(ruleset.Fields{"cheat_upgrades": r.CheatUpgrades > 0, "symbol_values": len(r.SymbolValues) > 0})
}

// New seats the gamblers. No money moves until the first round opens.
func New(rules Rules, seats []Seat) (*Pot, error) {
	if err := rules.checkOptions(); err != nil {
		return nil, err
	}
	allowed := rules.AllowedSkills
	rules.AllowedSkills = slices.DeleteFunc(rules.DiceRules().Approaches(), func(skill ruleset.Skill) bool {
		return len(allowed) > 0 && !slices.Contains(allowed, skill)
	})
	p := &Pot{Progress: game.Progress{Status: game.Open}, Rules: rules}
	tooFew := p.checkSeatCount(len(seats))
	if tooFew != nil && !p.OpenSeating {
		return nil, fault.PrefixPointer(tooFew, "/seats")
	}
	for i, seat := range seats {
		if err := p.admit(seat); err != nil {
			return nil, fault.PrefixPointer(err, "/seats/%d", i)
		}
	}
	return p, nil
}

func (p *Pot) checkSeatCount(seats int) error {
	if seats < p.minSeats() {
		return fault.New(fault.TooFewSeats, "There are too few seats: a %s pot needs at least %d.", p.Mode, p.minSeats())
	}
	return nil
}

// OpenSeats opens the seats to players, or closes them. With nil it leaves them as they are.
func (p *Pot) OpenSeats(step *game.Step, open *bool) error {
	return p.SetSeating(step, p.Progress, open, p.checkSeatCount(len(p.Seats)))
}

// minSeats is how many seats must ante for a round to be played.
func (p *Pot) minSeats() int {
	if p.Mode == Simplified {
		return 1
	}
	return 2
}

// RoundOpen reports whether the antes of a round are in and it is not yet finished.
func (p *Pot) RoundOpen() bool { return len(p.Hands) > 0 }

func (p *Pot) checkBetweenRounds() error {
	if p.RoundOpen() {
		return game.ErrRoundOpen
	}
	return p.CheckOpen()
}

// AllSeats returns every seat, in order.
func (p *Pot) AllSeats() []*game.Seat {
	seats := make([]*game.Seat, len(p.Seats))
	for i := range p.Seats {
		seats[i] = &p.Seats[i].Seat
	}
	return seats
}

func (p *Pot) seat(number int) *Seat { return &p.Seats[number-1] }

// Hide blanks the dice of seats that the viewer may not see.
func (p *Pot) Hide(visible game.Visibility) {
	for _, hand := range p.Hands {
		if hand.Check != nil && !visible(hand.Seat) {
			hand.Check.hide()
		}
	}
}

// SetWager changes the wager for the rounds to come.
func (p *Pot) SetWager(step *game.Step, wager money.Amount) error {
	p.Wager = wager
	step.Emit(WagerSet{Wager: wager})
	return p.checkBetweenRounds()
}

// committed reports whether some of the committed rounds have yet to be played.
func (p *Pot) committed() bool { return p.RoundsPlayed < p.CommittedRounds }

func (p *Pot) errCommitted() error {
	return fault.New(fault.Committed,
		"The table is committed to playing through round %d, and has played %d. Play on, or have the game master force it.",
		p.CommittedRounds, p.RoundsPlayed)
}

// Close ends the pot, dropping any open round, and settles the money in it.
// That money is refunded unless settle is game.Forfeit, but never to a seat that bailed or is disqualified.
func (p *Pot) Close(step *game.Step, settle game.Settlement, force bool) error {
	if err := p.CheckOpen(); err != nil {
		return err
	}
	if p.committed() && !force {
		return p.errCommitted()
	}
	held := p.Held()
	if settle != game.Forfeit {
		for i := range p.Seats {
			seat := &p.Seats[i]
			if seat.Status != game.Bailed && seat.Disqualified == nil {
				step.Award(&seat.Seat, game.Escrow, seat.InPot, game.ForRefund)
				seat.InPot = 0
			}
		}
		step.Move(game.Escrow, game.Guests, p.NPCsInPot, game.ForRefund)
		p.NPCsInPot = 0
	}
	step.Move(game.Escrow, game.House, p.Held(), game.ForForfeit)
	step.Emit(Closed{Refunded: held - p.Held(), Forfeited: p.Held()})
	p.empty()
	p.Hands, p.Status = nil, game.Finished
	return nil
}

// Held is all the money now in the pot.
func (p *Pot) Held() money.Amount {
	total := p.NPCsInPot
	for _, seat := range p.Seats {
		total += seat.InPot
	}
	return total
}

// empty resets everyone's part of the pot, after it has been paid out.
func (p *Pot) empty() {
	p.Carried, p.NPCsInPot = 0, 0
	for i := range p.Seats {
		p.Seats[i].InPot = 0
	}
}
