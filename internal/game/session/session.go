// Package session is one gambler against the house, an hour a round, on Luck
// and Gambling rolls. downtime.go has the alternative of several checks.
package session

import (
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// Rules are the options that the game master chooses for a session. A zero limit is no limit.
type Rules struct {
	ruleset.Terms
	MaxStake  money.Amount `json:"max_stake,omitempty"`
	MaxRounds int          `json:"max_rounds,omitempty"`
	PayTable  PayTable     `json:"pay_table,omitempty"`
	// Checks, if there are any, take the place of Luck, Gambling and the pay table.
	Checks *Checks `json:"checks,omitempty"`
}

// method is a way to settle a round: by the source's pay table, or by several checks.
type method interface {
	diceRules(ruleset.Terms) game.DiceRules
	// unit is the word for a round in the keys of messages, and minutes is a round's length in the game world.
	unit() string
	minutes() int
	// checkInput refuses rolls that the method does not make, or that do not fit the dice.
	checkInput(ruleset.Dice, Input) error
	// roll fills in a round's rolls.
	roll(game.Roller, *game.Seat, Input, *Round)
	// payoutOf is what a round's rolls do to the purse, in stakes. payouts lists all that they could do.
	payoutOf(*Round) money.Fraction
	payouts() []money.Fraction
	odds(game.DiceRules, *game.Seat) Odds
	// validRolls reports whether a round from an import has the rolls that the method makes.
	validRolls(*Round) bool
}

func (r Rules) method() method {
	if r.Checks != nil {
		return r.Checks
	}
	return r.PayTable
}

// DiceRules are the session's dice, and the skills that its gambler needs.
func (r Rules) DiceRules() game.DiceRules { return r.method().diceRules(r.Terms) }

// Session is the state of one session.
type Session struct {
	game.Progress
	Rules
	Seat game.Seat `json:"seat"`
}

// New seats the gambler.
func New(rules Rules, seat game.Seat) (*Session, error) {
	seat.Number, seat.Status = 1, game.Playing
	if err := rules.DiceRules().Prepare(&seat); err != nil {
		return nil, fault.PrefixPointer(err, "/seat")
	}
	return &Session{Progress: game.Progress{Status: game.Open}, Rules: rules, Seat: seat}, nil
}

// Minutes is the game time spent so far.
func (s *Session) Minutes() int { return s.RoundsPlayed * s.method().minutes() }

// AllSeats returns the one seat.
func (s *Session) AllSeats() []*game.Seat { return []*game.Seat{&s.Seat} }

// WaitingFor returns nothing: a session's round is played in one call.
func (s *Session) WaitingFor(game.Balances) []game.Wait { return nil }

// Held is nothing: a session's money moves straight between the seat and the house.
func (s *Session) Held() money.Amount { return 0 }

// Hide does nothing: a session has no secrets beyond those of its seat.
func (s *Session) Hide(game.Visibility) {}

// SetMaxStake changes the limit for the hours to come; zero lifts it.
func (s *Session) SetMaxStake(step *game.Step, limit money.Amount) error {
	s.MaxStake = limit
	step.Emit(LimitSet{MaxStake: limit})
	return s.CheckOpen()
}

// Close ends the session. No money is ever held between rounds, so none is settled.
func (s *Session) Close(step *game.Step) error {
	if err := s.CheckOpen(); err != nil {
		return err
	}
	s.Status = game.Finished
	step.Emit(Closed{Unit: s.method().unit(), Rounds: s.RoundsPlayed, Net: s.Seat.Net})
	return nil
}
