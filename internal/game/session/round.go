package session

import (
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Input is a stake, with either this hour's rolls or a number of hours to play.
type Input struct {
	Stake          money.Amount
	Luck, Gambling *game.RollInput
	Hours          int
}

// Round is one finished hour.
type Round struct {
	game.Record
	Stake    money.Amount `json:"stake"`
	Luck     *game.Roll   `json:"luck"`
	Gambling *game.Roll   `json:"gambling,omitempty"`
	// UnusedGambling is a roll from the table that was not needed because Luck was fumbled. It is kept in case the
	// Luck roll is corrected.
	UnusedGambling *game.Roll   `json:"unused_gambling,omitempty"`
	Net            money.Amount `json:"net"`
}

// Hide blanks the numbers rolled, unless the viewer may see the seat.
func (r *Round) Hide(visible game.Visibility) {
	if !visible(1) {
		r.Luck.Hide()
		r.Gambling.Hide()
		r.UnusedGambling.Hide()
	}
}

// Play plays one hour, or in.Hours of them for as long as the purse covers the
// stake and the session lasts.
func (s *Session) Play(step *game.Step, in Input) ([]*Round, error) {
	hours := max(1, in.Hours)
	if err := s.check(step, in, hours); err != nil {
		return nil, err
	}
	var rounds []*Round
	before := s.Seat.Net
	for len(rounds) < hours && s.Status == game.Open && step.Balances.Covers(&s.Seat, in.Stake) {
		rounds = append(rounds, s.playHour(step, in))
	}
	if len(rounds) > 1 {
		step.Emit(HoursPlayed{First: rounds[0].Number, Last: s.RoundsPlayed, Stake: in.Stake, Net: s.Seat.Net - before})
	}
	return rounds, nil
}

func (s *Session) check(step *game.Step, in Input, hours int) error {
	if in.Hours > 0 && (in.Luck != nil || in.Gambling != nil) {
		return fault.New(fault.InvalidRequest,
			"hours plays with the server's dice. Send either hours, or luck and gambling.").At("/hours")
	}
	if err := s.CheckOpen(); err != nil {
		return err
	}
	if s.MaxStake > 0 && in.Stake > s.MaxStake {
		refusal := fault.New(fault.StakeOverLimit, "The stake may be %v at most in this session.",
			fault.Money(s.MaxStake)).At("/stake")
		refusal.Max = new(s.MaxStake)
		return refusal
	}
	if err := step.CheckCovers(&s.Seat, in.Stake, "stake"); err != nil {
		return fault.PrefixPointer(err, "/stake")
	}
	return step.CheckBalanceLimit(s.PayTable.best(in.Stake)*money.Amount(hours), s.Seat.Account(), game.House)
}

func (s *Session) playHour(step *game.Step, in Input) *Round {
	round := &Round{Record: game.Record{Number: s.NextRound()}, Stake: in.Stake}
	roller := game.Roller{Seed: step.Seed, Ruleset: s.Ruleset, Round: round.Number}
	round.Luck = roller.Luck(&s.Seat, in.Luck)
	gambling := percentile.Fumble
	if s.PayTable.rollsGambling(round.Luck.Level) {
		round.Gambling = roller.Gambling(&s.Seat, in.Gambling)
		gambling = round.Gambling.Level
	} else if in.Gambling.Entered() {
		round.UnusedGambling = roller.Gambling(&s.Seat, in.Gambling)
	}
	round.Net = s.PayTable.payout(round.Luck.Level, gambling).Of(in.Stake)
	if round.Net > 0 {
		step.Award(&s.Seat, game.House, round.Net, game.ForWinnings)
	} else {
		step.Pay(&s.Seat, game.House, -round.Net, game.ForLosses)
	}
	step.Emit(HourPlayed{Round: round, Ruleset: s.Ruleset})

	s.Seat.Played = true
	s.RoundsPlayed++
	if s.RoundsPlayed == s.MaxRounds {
		s.Status = game.Finished
	}
	return round
}
