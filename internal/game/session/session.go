// Package session is one gambler against the house, an hour a round, on Luck
// and Gambling rolls.
package session

import (
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

const minutesPerRound = 60

// Rules are the options that the game master chooses for a session. A zero limit is no limit.
type Rules struct {
	Ruleset   percentile.Ruleset `json:"ruleset"`
	MaxStake  money.Amount       `json:"max_stake,omitempty"`
	MaxRounds int                `json:"max_rounds,omitempty"`
	PayTable  PayTable           `json:"pay_table,omitempty"`
}

// Session is the state of one session.
type Session struct {
	game.Progress
	Rules
	Seat game.Seat `json:"seat"`
}

// New seats the gambler.
func New(rules Rules, seat game.Seat) (*Session, error) {
	seat.Number, seat.Status = 1, game.Playing
	if err := seat.RequirePercentileSkills(); err != nil {
		return nil, fault.PrefixPointer(err, "/seat")
	}
	return &Session{Progress: game.Progress{Status: game.Open}, Rules: rules, Seat: seat}, nil
}

// Minutes is the game time spent so far.
func (s *Session) Minutes() int { return s.RoundsPlayed * minutesPerRound }

// AllSeats returns the one seat.
func (s *Session) AllSeats() []*game.Seat { return []*game.Seat{&s.Seat} }

// PrepareSeat gives the seat the skills that it needs to play, or refuses it.
func (s *Session) PrepareSeat(int) error { return s.Seat.RequirePercentileSkills() }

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
	step.Emit(Closed{Hours: s.RoundsPlayed, Net: s.Seat.Net})
	return nil
}
