package session

import (
	"cmp"

	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// ValidInput checks the options, which may still lack their defaults.
func (r Rules) ValidInput() error {
	for luck, row := range r.PayTable {
		for gambling, stakes := range row {
			if luck.Rank() < 0 || gambling.Rank() < 0 || !stakes.Within(-1, mostStakes) {
				return game.Require(false, "the pay table")
			}
		}
	}
	return game.Require((r.Ruleset == "" || r.Ruleset.Known()) && len(r.PayTable) <= len(percentile.Levels) &&
		game.Within(0, money.MaxAmount, r.MaxStake) && game.Within(0, game.MaxRounds, r.MaxRounds), "an option")
}

// Valid checks a state from an import.
func (s *Session) Valid() error {
	over := s.MaxRounds > 0 && (s.RoundsPlayed > s.MaxRounds || s.RoundsPlayed == s.MaxRounds && s.Status == game.Open)
	return cmp.Or(s.ValidInput(), game.ValidSeats(s.Progress, s.AllSeats(), game.Playing),
		game.Require(s.Ruleset != "" && s.Seat.HasPercentileSkills(), "the ruleset or the gambler's skills"),
		game.Require(s.Status != game.Cancelled && !over && s.Seat.Played == (s.RoundsPlayed > 0), "the number of hours"))
}

// ValidAfter checks the rounds that led from one valid state to this one.
func (s *Session) ValidAfter(before game.State, rounds []game.Round) error {
	net := before.(*Session).Seat.Net
	for _, r := range game.RoundsAs[*Round](rounds) {
		if err := cmp.Or(game.Require(r.Luck != nil, "a roll"), r.Luck.Valid(s.Ruleset), r.Gambling.Valid(s.Ruleset), r.UnusedGambling.Valid(s.Ruleset)); err != nil {
			return err
		}
		gambling := cmp.Or(r.Gambling, &game.Roll{Level: percentile.Fumble}).Level
		if !game.Within(1, money.MaxAmount, r.Stake) || s.PayTable.rollsGambling(r.Luck.Level) != (r.Gambling != nil) ||
			r.Net != s.PayTable.payout(r.Luck.Level, gambling).Of(r.Stake) {
			return game.Require(false, "an hour's payout")
		}
		net += r.Net
	}
	return game.Require(net == s.Seat.Net, "the sum of the hours")
}
