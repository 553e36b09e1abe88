package pot

import (
	"cmp"
	"reflect"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// Input is what one seat submits. Spends that are empty but not nil accept the default targets.
type Input struct {
	Seat   int
	Check  *CheckInput
	Spends []SpendInput
}

// Hand is what one seat has submitted so far in the open round.
type Hand struct {
	Seat   int          `json:"seat"`
	Check  *Check       `json:"check,omitempty"`
	Spends []SpendInput `json:"spends,omitempty"`
	// Aimed is set once the seat has chosen targets for its advantages and Triumphs, or accepted the defaults.
	Aimed bool `json:"aimed,omitempty"`
}

// Play takes inputs and carries the round as far as it can go. It returns the
// round if that finished.
func (p *Pot) Play(step *game.Step, inputs []Input, options game.PlayOptions) ([]*Round, error) {
	if err := cmp.Or(p.CheckOpen(), p.CheckMayMove(options)); err != nil {
		return nil, err
	}
	if err := p.checkSeats(step, inputs); err != nil {
		return nil, err
	}
	if !p.RoundOpen() {
		if err := p.ante(step); err != nil {
			return nil, err
		}
	}
	var moves game.Moves
	for i, in := range inputs {
		hand := p.hand(in.Seat)
		before := hand.Check
		if err := p.applyInput(step, in, options); err != nil {
			return nil, fault.PrefixPointer(err, "/seats/%d", i)
		}
		moves.Add(in.Seat, before != nil && !reflect.DeepEqual(before, hand.Check))
	}
	moves.Emit(step, p.NextRound())

	if !options.Finish && len(p.awaitedChecks(step.Balances)) > 0 {
		return nil, nil
	}
	for _, hand := range p.Hands {
		if hand.Check == nil {
			check, err := p.makeCheck(step, p.seat(hand.Seat), CheckInput{}, options)
			if err != nil {
				return nil, err
			}
			hand.Check = check
		}
	}
	if !options.Finish && (len(p.awaitedSpends()) > 0 || p.WaitForGM) {
		return nil, nil
	}
	return []*Round{p.settle(step)}, nil
}

// checkSeats refuses inputs for seats that are not in the round, or could not be.
func (p *Pot) checkSeats(step *game.Step, inputs []Input) error {
	listed := game.ListedSeats{}
	for i, in := range inputs {
		if err := listed.Add(in.Seat); err != nil {
			return fault.PrefixPointer(err, "/seats/%d", i)
		}
		if err := p.checkSeat(step, in.Seat); err != nil {
			return fault.PrefixPointer(err, "/seats/%d/seat", i)
		}
	}
	return nil
}

func (p *Pot) checkSeat(step *game.Step, number int) error {
	seat, err := game.FindPlaying(p.Seats, number)
	if err != nil {
		return err
	}
	if seat.SittingOut {
		return fault.New(fault.InvalidSeat, "%s is sitting out. Bring the seat back between rounds.", seat.Name)
	}
	if !p.RoundOpen() {
		return step.CheckCovers(&seat.Seat, p.Wager, "wager")
	}
	if p.hand(number) == nil {
		return fault.New(fault.InsufficientFunds, "%s could not ante, and sits this round out.", seat.Name).
			WithShortfalls(step.Balances.Shortfall(&seat.Seat, p.Wager))
	}
	return nil
}

func (p *Pot) hand(seat int) *Hand {
	for _, hand := range p.Hands {
		if hand.Seat == seat {
			return hand
		}
	}
	return nil
}

// ante opens a round by taking a wager from every seat that can pay it.
func (p *Pot) ante(step *game.Step) error {
	seats := p.contenders(step.Balances)
	if len(seats) == 0 {
		var shortfalls []fault.Shortfall
		for _, seat := range p.Seats {
			if seat.Status == game.Playing && !step.Balances.Covers(&seat.Seat, p.Wager) {
				shortfalls = append(shortfalls, step.Balances.Shortfall(&seat.Seat, p.Wager))
			}
		}
		return fault.New(fault.TooFewSeats,
			"Too few seats can ante: a round needs at least %d. Add a seat or money, lower the wager, or close the pot.",
			p.minSeats()).WithShortfalls(shortfalls...)
	}
	accounts := []game.Account{game.Escrow, game.Guests, game.House}
	for _, seat := range seats {
		accounts = append(accounts, seat.Account())
	}
	mostAtStake := p.Carried + p.maxRoundCost()*money.Amount(len(seats)+p.NPCCount)
	if err := step.CheckBalanceLimit(mostAtStake, accounts...); err != nil {
		return err
	}
	for _, seat := range seats {
		seat.put(step, p.Wager, game.ForAnte)
		p.Hands = append(p.Hands, &Hand{Seat: seat.Number})
	}
	p.putForNPCs(step, p.npcAnte(), game.ForAnte)
	return nil
}

func (p *Pot) npcAnte() money.Amount { return p.Wager * money.Amount(p.NPCCount) }

// put moves the seat's money into the pot, or with a negative amount, back out.
func (s *Seat) put(step *game.Step, amount money.Amount, reason game.Reason) {
	step.Pay(&s.Seat, game.Escrow, amount, reason)
	s.InPot += amount
}

func (p *Pot) putForNPCs(step *game.Step, amount money.Amount, reason game.Reason) {
	step.Move(game.Guests, game.Escrow, amount, reason)
	p.NPCsInPot += amount
}

// applyInput records one seat's input in the open round.
func (p *Pot) applyInput(step *game.Step, in Input, options game.PlayOptions) error {
	seat, hand := p.seat(in.Seat), p.hand(in.Seat)
	if err := p.Dice().CheckFields(ruleset.Fields{"spends": len(in.Spends) > 0}); err != nil {
		return err
	}
	asksToRoll := in.Check == nil && in.Spends == nil && !options.Finish
	playerSendsCheck := in.Check != nil && !options.GM
	if hand.Check != nil && (asksToRoll || playerSendsCheck) {
		return fault.New(fault.AlreadyRolled,
			"%s has already made this round's check. Only the game master can replace it, by entering another.", seat.Name)
	}
	if hand.Check == nil && in.Check == nil {
		// A second click on "accept the aims" must not roll the next round.
		if in.Spends != nil {
			return errSpendBeforeResult
		}
		in.Check = &CheckInput{}
	}
	if in.Check != nil {
		// Whether such spends were valid would depend on the server's dice.
		if !in.Check.Entered() && len(in.Spends) > 0 {
			return errSpendBeforeResult
		}
		asked := *in.Check
		if hand.Check != nil {
			asked = p.inherit(seat, asked, hand.Check)
		}
		check, err := p.makeCheck(step, seat, asked, options)
		if err != nil {
			return fault.PrefixPointer(err, "/check")
		}
		*hand = Hand{Seat: in.Seat, Check: check}
	}
	if in.Spends == nil {
		return nil
	}
	return p.aim(hand, in.Spends)
}

var errSpendBeforeResult = fault.New(fault.InvalidSpend,
	"Symbols can only be spent once the result is known. Roll first, or send check.result with the spends.").At("/spends")

// WaitingFor says who must act next. Between rounds that depends on who can ante.
func (p *Pot) WaitingFor(balances game.Balances) []game.Wait {
	if p.Status != game.Open {
		return nil
	}
	waits := p.awaitedChecks(balances)
	if len(waits) > 0 {
		return waits
	}
	return game.WaitsOrGM(p.awaitedSpends())
}

func (p *Pot) awaitedChecks(balances game.Balances) []game.Wait {
	var waits []game.Wait
	for _, seat := range p.contenders(balances) {
		hand := p.hand(seat.Number)
		if p.Awaits(&seat.Seat) && (hand == nil || hand.Check == nil) {
			waits = append(waits, p.awaitCheck(seat, ""))
		}
	}
	return waits
}

func (p *Pot) awaitCheck(seat *Seat, skill ruleset.Skill) game.Wait {
	check := p.CheckOf(&seat.Seat, CheckInput{Skill: skill})
	diceRules := p.DiceRules()
	wait := game.Wait{Seat: seat.Number, Need: game.NeedCheck, Check: check, Pass: new(diceRules.Pass(check)), Skill: skill}
	if !diceRules.Ruleset.Takes("roll") {
		return wait
	}
	wait.PassBySkill = map[ruleset.Skill]float64{}
	for _, allowed := range p.AllowedSkills {
		wait.PassBySkill[allowed] = diceRules.Pass(p.CheckOf(&seat.Seat, CheckInput{Skill: allowed}))
	}
	return wait
}

// awaitedSpends lists the seats that have yet to aim their symbols. It is empty until every check is in.
func (p *Pot) awaitedSpends() []game.Wait {
	var waits []game.Wait
	for _, hand := range p.Hands {
		if hand.Check == nil {
			return nil
		}
		result := hand.Check.Symbols()
		if p.Awaits(&p.seat(hand.Seat).Seat) && !hand.Aimed && result.Advantage+result.Triumph > 0 {
			waits = append(waits, game.Wait{Seat: hand.Seat, Need: game.NeedSpends})
		}
	}
	return waits
}
