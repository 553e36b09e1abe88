package session

import (
	"cmp"
	"errors"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// ValidInput checks the options, which may still lack their defaults.
func (r Rules) ValidInput() error {
	for luck, row := range r.PayTable {
		for gambling, stakes := range row {
			if luck.Rank() < 0 || gambling.Rank() < 0 || !stakes.Within(-1, maxStakes) {
				return errors.New("the pay table")
			}
		}
	}
	return game.RequireAll("an option",
		r.Ruleset == "" || r.Ruleset.Known(),
		len(r.PayTable) <= len(percentile.Levels),
		game.Within(0, money.MaxAmount, r.MaxStake),
		game.Within(0, game.MaxRounds, r.MaxRounds),
	)
}

// Valid checks a state from an import.
func (s *Session) Valid() error {
	withinLimit := s.MaxRounds == 0 || s.RoundsPlayed < s.MaxRounds
	endedAtLimit := s.RoundsPlayed == s.MaxRounds && s.Status != game.Open
	return cmp.Or(
		s.ValidInput(),
		game.ValidSeats(s.Progress, s.AllSeats(), game.Playing),
		game.RequireAll("the ruleset or the gambler's skills", s.Ruleset != "", s.Seat.HasPercentileSkills()),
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
	if round.Luck == nil {
		return errors.New("a roll")
	}
	for _, roll := range []*game.Roll{round.Luck, round.Gambling, round.UnusedGambling} {
		if err := roll.Valid(s.Ruleset); err != nil {
			return err
		}
	}
	gambling := percentile.Fumble
	if round.Gambling != nil {
		gambling = round.Gambling.Level
	}
	payout := s.PayTable.payout(round.Luck.Level, gambling)
	return game.RequireAll("an hour's payout",
		s.PayTable.rollsGambling(round.Luck.Level) == (round.Gambling != nil),
		game.Within(1, money.MaxAmount, round.Stake) && round.Net == payout.Of(round.Stake),
	)
}
