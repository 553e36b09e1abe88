package session

import (
	"cmp"
	"errors"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// ValidInput checks the options, which may still lack their defaults.
func (r Rules) ValidInput() error {
	for luck, row := range r.PayTable {
		for gambling, stakes := range row {
			if luck.Rank() < 0 || gambling.Rank() < 0 || !isPayout(stakes) {
				return errors.New("the pay table")
			}
		}
	}
	return game.RequireAll("an option",
		r.InBounds(),
		r.Checks == nil || r.Checks.inBounds(),
		len(r.PayTable) <= len(dice.Levels),
		game.Within(0, money.MaxAmount, r.MaxStake),
		game.Within(0, game.MaxRounds, r.MaxRounds),
	)
}

// Valid checks a state from an import.
func (s *Session) Valid() error {
	if err := s.ValidInput(); err != nil {
		return err
	}
	if !s.AreComplete() || s.checkOptions() != nil || s.Checks != nil && s.Checks.Target == nil {
		return errors.New("an option")
	}
	withinLimit := s.MaxRounds == 0 || s.RoundsPlayed < s.MaxRounds
	endedAtLimit := s.RoundsPlayed == s.MaxRounds && s.Status != game.Open
	return cmp.Or(
		game.ValidSeats(s, game.Playing),
		game.RequireAll("the number of hours",
			s.Status != game.Cancelled, withinLimit || endedAtLimit, s.Seat.Played == (s.RoundsPlayed > 0)),
	)
}

// ValidAfter checks the rounds that led from one valid state to this one.
func (s *Session) ValidAfter(before game.State, rounds []game.Round) error {
	net := before.(*Session).Seat.Net
	for _, round := range game.RoundsAs[*Round](rounds) {
		if err := s.validRound(round); err != nil {
			return err
		}
		net += round.Net
	}
	return game.RequireAll("the sum of the hours", net == s.Seat.Net)
}

func (s *Session) validRound(round *Round) error {
	for _, roll := range round.rolls() {
		if err := s.DiceRules().ValidRoll(roll); err != nil {
			return err
		}
	}
	if !s.method().validRolls(round) {
		return errors.New("a roll")
	}
	return game.RequireAll("an hour's payout",
		game.Within(1, money.MaxAmount, round.Stake) && round.Net == s.method().payoutOf(round).Of(round.Stake))
}
