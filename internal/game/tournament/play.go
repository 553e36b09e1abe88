package tournament

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
)

// Input is what one seat submits. With nothing but a seat, the server makes
// the roll that the seat owes.
type Input struct {
	Seat           int
	Luck, Gambling *ruleset.Input
	LosesDraw      *bool
}

// Hand is one seat's rolls in a round.
type Hand struct {
	Seat     int           `json:"seat"`
	Luck     *ruleset.Roll `json:"luck,omitempty"`
	Gambling *ruleset.Roll `json:"gambling,omitempty"`
	// UnusedGambling is a roll from the table that no tie called for. It is kept in case the round is undone and mended.
	UnusedGambling *ruleset.Roll `json:"unused_gambling,omitempty"`
	// LosesDraw records a coin flipped at the table, should it come to a draw.
	LosesDraw bool `json:"loses_draw,omitempty"`
}

func (h *Hand) hide(visible game.Visibility) {
	if !visible(h.Seat) {
		h.Luck.Hide()
		h.Gambling.Hide()
		h.UnusedGambling.Hide()
	}
}

// Until is how far one call plays on.
type Until string

// How far to play.
const (
	UntilRound Until = "round"
	UntilStage Until = "stage"
	UntilEnd   Until = "end"
)

// Play takes inputs and carries the round as far as it can go. With
// options.Finish it then plays on, with the server's dice, as far as until says.
func (t *Tournament) Play(step *game.Step, inputs []Input, options game.PlayOptions, until Until) ([]*Round, error) {
	if err := cmp.Or(t.CheckOpen(), t.CheckMayMove(options), t.checkField()); err != nil {
		return nil, err
	}
	if err := t.applyInputs(step, inputs, options); err != nil {
		return nil, err
	}
	var rounds []*Round
	stage := len(t.Stages)
	for {
		round := t.advance(step, options.Finish)
		if round == nil {
			return nil, nil
		}
		rounds = append(rounds, round)
		playOn := until == UntilEnd || until == UntilStage && len(t.Stages) == stage
		if !options.Finish || !playOn || t.Status != game.Open {
			break
		}
	}
	if len(rounds) > 1 {
		step.Emit(RoundsPlayed{Count: len(rounds), Last: rounds[len(rounds)-1]})
	}
	return rounds, nil
}

func (t *Tournament) roller(step *game.Step) game.Roller {
	return game.Roller{DiceRules: t.DiceRules(), Seed: step.Seed, Round: t.NextRound()}
}

// hand returns a seat's hand in the open round, starting one if need be.
func (t *Tournament) hand(seat int) *Hand {
	if t.Hands == nil {
		t.Hands = map[int]*Hand{}
	}
	if t.Hands[seat] == nil {
		t.Hands[seat] = &Hand{Seat: seat}
	}
	return t.Hands[seat]
}

// applyInputs records the inputs in the open round.
func (t *Tournament) applyInputs(step *game.Step, inputs []Input, options game.PlayOptions) error {
	// Work out who owes which roll first, so that no refusal depends on the dice that this call rolls.
	live := t.liveTables()
	toRoll, need := t.seatsToRoll(live)
	rolling := map[int]bool{}
	for _, table := range live {
		for _, seat := range table.playing {
			rolling[seat.Number] = true
		}
	}
	var moves game.Moves
	listed := game.ListedSeats{}
	for i, in := range inputs {
		before := *t.hand(in.Seat)
		if err := listed.Add(in.Seat); err != nil {
			return fault.PrefixPointer(err, "/seats/%d", i)
		}
		if !rolling[in.Seat] {
			return fault.PrefixPointer(t.whyNotRolling(in.Seat), "/seats/%d/seat", i)
		}
		owesGambling := need == game.NeedGambling && slices.Contains(toRoll, t.Seat(in.Seat))
		if err := t.applyInput(t.roller(step), in, options, owesGambling); err != nil {
			return fault.PrefixPointer(err, "/seats/%d", i)
		}
		after := t.hand(in.Seat)
		moves.Add(in.Seat, replaced(before.Luck, after.Luck) || replaced(before.Gambling, after.Gambling))
	}
	moves.Emit(step, t.NextRound())
	return nil
}

func replaced(before, after *ruleset.Roll) bool {
	return before != nil && !reflect.DeepEqual(before, after)
}

func (t *Tournament) whyNotRolling(number int) error {
	seat, err := game.FindPlaying(t.Seats, number)
	if err != nil {
		return err
	}
	return fault.New(fault.InvalidSeat,
		"%s is through to the next stage, and does not roll until the other tables are done.", seat.Name)
}

func (t *Tournament) applyInput(roller game.Roller, in Input, options game.PlayOptions, owesGambling bool) error {
	seat, hand := &t.Seat(in.Seat).Seat, t.hand(in.Seat)
	if in == (Input{Seat: in.Seat}) {
		switch {
		case hand.Luck == nil:
			in.Luck = &ruleset.Input{}
		case owesGambling:
			in.Gambling = &ruleset.Input{}
		case !options.Finish:
			return fault.New(fault.AlreadyRolled,
				"%s has rolled, and owes no roll now. waiting_for lists the seats that do.", seat.Name)
		}
	}
	replacesLuck := in.Luck != nil && hand.Luck != nil
	replacesGambling := in.Gambling != nil && hand.Gambling != nil
	if !options.GM && (replacesLuck || replacesGambling) {
		return fault.New(fault.AlreadyRolled,
			"%s has already made that roll this round. Only the game master can replace it.", seat.Name)
	}
	luck, err := prepareInput(roller, in.Luck, hand.Luck)
	if err != nil {
		return fault.PrefixPointer(err, "/luck")
	}
	gambling, err := prepareInput(roller, in.Gambling, hand.Gambling)
	if err != nil {
		return fault.PrefixPointer(err, "/gambling")
	}
	if luck != nil {
		hand.Luck = roller.RollSkill(seat, ruleset.Luck, luck)
	}
	if gambling != nil {
		hand.Gambling = roller.RollSkill(seat, ruleset.Gambling, gambling)
	}
	if in.LosesDraw != nil {
		hand.LosesDraw = *in.LosesDraw
	}
	return nil
}

// prepareInput checks an input, which may be nil, and readies it to replace the roll that is in, if there is one.
func prepareInput(roller game.Roller, in *ruleset.Input, seen *ruleset.Roll) (*ruleset.Input, error) {
	if err := roller.CheckInput(in); err != nil {
		return nil, err
	}
	return in.Replacing(seen)
}

// advance makes the rolls that nobody has to be waited for. It returns the round if that finished it.
func (t *Tournament) advance(step *game.Step, finish bool) *Round {
	live, roller := t.liveTables(), t.roller(step)
	for {
		toRoll, need := t.seatsToRoll(live)
		if len(toRoll) == 0 {
			break
		}
		if !finish && slices.ContainsFunc(toRoll, func(s *Seat) bool { return t.Awaits(&s.Seat) }) {
			return nil
		}
		for _, seat := range toRoll {
			hand := t.hand(seat.Number)
			if need == game.NeedLuck {
				hand.Luck = roller.RollSkill(&seat.Seat, ruleset.Luck, nil)
			} else {
				hand.Gambling = roller.RollSkill(&seat.Seat, ruleset.Gambling, nil)
			}
		}
	}
	if !finish && t.WaitForGM {
		return nil
	}
	return t.settle(step, live)
}

// seatsToRoll returns the seats that owe a roll: of Luck until all of those are in,
// and then of Gambling, at each table where seats tie for last.
func (t *Tournament) seatsToRoll(live []liveTable) (seats []*Seat, need game.Need) {
	for _, table := range live {
		for _, seat := range table.playing {
			hand := t.Hands[seat.Number]
			if hand == nil || hand.Luck == nil {
				seats = append(seats, seat)
			}
		}
	}
	if len(seats) > 0 {
		return seats, game.NeedLuck
	}
	for _, table := range live {
		bottom := worst(t.handsAt(table), luckOf)
		for _, hand := range bottom {
			if len(bottom) > 1 && hand.Gambling == nil {
				seats = append(seats, t.Seat(hand.Seat))
			}
		}
	}
	return seats, game.NeedGambling
}

func (t *Tournament) handsAt(table liveTable) []*Hand {
	hands := make([]*Hand, len(table.playing))
	for i, seat := range table.playing {
		hands[i] = t.Hands[seat.Number]
	}
	return hands
}

// WaitingFor says who must act next.
func (t *Tournament) WaitingFor(game.Balances) []game.Wait {
	if t.Status != game.Open {
		return nil
	}
	if t.TakingSeats() {
		return game.WaitsOrGM(nil)
	}
	toRoll, need := t.seatsToRoll(t.liveTables())
	diceRules, skill := t.DiceRules(), ruleset.Luck
	if need == game.NeedGambling {
		skill = ruleset.Gambling
	}
	pass := ruleset.Memoize(diceRules.Dice, diceRules.Pass)
	var waits []game.Wait
	for _, seat := range toRoll {
		if t.Awaits(&seat.Seat) {
			check := diceRules.CheckOf(&seat.Seat, skill)
			waits = append(waits, game.Wait{Seat: seat.Number, Need: need, Check: check, Pass: new(pass(check))})
		}
	}
	slices.SortFunc(waits, func(a, b game.Wait) int { return a.Seat - b.Seat })
	return game.WaitsOrGM(waits)
}
