package session

import (
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// Input is a stake, with either this round's rolls or a number of rounds to play.
type Input struct {
	Stake          money.Amount
	Luck, Gambling *ruleset.Input
	Checks         []ruleset.Input
	Hours          int
}

// Round is one finished round. It has either Luck or Checks.
type Round struct {
	game.Record
	Stake    money.Amount  `json:"stake"`
	Luck     *ruleset.Roll `json:"luck,omitempty"`
	Gambling *ruleset.Roll `json:"gambling,omitempty"`
	// UnusedGambling is a roll from the table that was not needed because Luck was fumbled. It is kept in case the
	// Luck roll is corrected.
	UnusedGambling *ruleset.Roll `json:"unused_gambling,omitempty"`
	Checks         []CheckRoll   `json:"checks,omitempty"`
	Net            money.Amount  `json:"net"`
}

// rolls returns all the round's rolls, some of which may be nil.
func (r *Round) rolls() []*ruleset.Roll {
	rolls := []*ruleset.Roll{r.Luck, r.Gambling, r.UnusedGambling}
	for i := range r.Checks {
		rolls = append(rolls, &r.Checks[i].Roll)
	}
	return rolls
}

// Hide blanks the numbers rolled, unless the viewer may see the seat.
func (r *Round) Hide(visible game.Visibility) {
	if !visible(1) {
		for _, roll := range r.rolls() {
			roll.Hide()
		}
	}
}

// Play plays one round, or in.Hours of them for as long as the purse covers the risk and the session lasts.
func (s *Session) Play(step *game.Step, in Input) ([]*Round, error) {
	count := max(1, in.Hours)
	if err := s.checkPlay(step, in, count); err != nil {
		return nil, err
	}
	var rounds []*Round
	before, risk := s.Seat.Net, s.Risk(in.Stake)
	for len(rounds) < count && s.Status == game.Open && step.Balances.Covers(&s.Seat, risk) {
		rounds = append(rounds, s.playRound(step, in))
	}
	if len(rounds) > 1 {
		step.Emit(RoundsPlayed{
			Unit: s.method().unit(), First: rounds[0].Number, Last: s.RoundsPlayed, Stake: in.Stake, Net: s.Seat.Net - before,
		})
	}
	return rounds, nil
}

// Risk is what the purse must cover for a round at some stake: the stake, or the worst loss if that is more.
func (r Rules) Risk(stake money.Amount) money.Amount {
	risk := stake
	for _, payout := range r.method().payouts() {
		risk = max(risk, -payout.Of(stake))
	}
	return risk
}

func (s *Session) checkPlay(step *game.Step, in Input, count int) error {
	if in.Hours > 0 && (in.Luck != nil || in.Gambling != nil || in.Checks != nil) {
		return fault.New(fault.InvalidRequest,
			"hours plays with the server's dice. Send either hours, or the rolls of one round.").At("/hours")
	}
	if err := s.method().checkInput(s.DiceRules().Dice, in); err != nil {
		return err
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
	risk, what := s.Risk(in.Stake), "stake"
	if risk > in.Stake {
		what = "worst loss"
	}
	if err := step.CheckCovers(&s.Seat, risk, what); err != nil {
		return fault.PrefixPointer(err, "/stake")
	}
	largestChange := risk
	for _, payout := range s.method().payouts() {
		largestChange = max(largestChange, payout.Of(in.Stake))
	}
	return step.CheckBalanceLimit(largestChange*money.Amount(count), s.Seat.Account(), game.House)
}

func (s *Session) playRound(step *game.Step, in Input) *Round {
	round := &Round{Record: game.Record{Number: s.NextRound()}, Stake: in.Stake}
	s.method().roll(game.Roller{DiceRules: s.DiceRules(), Seed: step.Seed, Round: round.Number}, &s.Seat, in, round)
	round.Net = s.method().payoutOf(round).Of(in.Stake)
	if round.Net > 0 {
		step.Award(&s.Seat, game.House, round.Net, game.ForWinnings)
	} else {
		step.Pay(&s.Seat, game.House, -round.Net, game.ForLosses)
	}
	step.Emit(RoundPlayed{Round: round, Unit: s.method().unit(), Ruleset: s.Ruleset})

	s.Seat.Played = true
	s.RoundsPlayed++
	if s.RoundsPlayed == s.MaxRounds {
		s.Status = game.Finished
	}
	return round
}
