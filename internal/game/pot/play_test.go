package pot_test

import (
	"testing"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

func TestARoundWaitsForChecksThenSpendsThenTheGM(t *testing.T) {
	tb := start(t, pot.Rules{Pacing: game.Pacing{WaitForGM: true}}, append(pcs(3), pot.Seat{Seat: gt.NPC("Sophie")})...)
	tb.WantWaits(game.NeedCheck, 1, 2, 3)

	tb.play(gt.PlayerMove, rolled(1, "sa"))
	gt.Equal(t, "every ante is in", tb.Balance(game.Escrow), 40)
	gt.Equal(t, "the NPC's check", tb.Game.Hands[3].Check, nil)
	tb.WantWaits(game.NeedCheck, 2, 3)

	tb.play(gt.PlayerMove, rolled(2, "th"), rolled(3, "h"))
	gt.Equal(t, "the NPC's check", tb.Game.Hands[3].Check.Source, dice.Server)
	tb.WantWaits(game.NeedSpends, 1, 2)

	// Aiming a seat's threat does not take away its say on its Triumph.
	tb.play(gt.GMMove, aims(2, aim(pot.Threat, 1, 1)), aims(1))
	tb.WantWaits(game.NeedSpends, 2)
	tb.play(gt.PlayerMove, aims(2, aim(pot.Triumph, 1, 4)))
	tb.play(gt.PlayerMove, aims(2, aim(pot.Triumph, 1, 3)))
	tb.WantWaits(game.NeedGM)

	gt.Equal(t, "spends", tb.play(gt.GMRound).Seats[1].Spends,
		[]pot.Spend{{Symbol: pot.Triumph, Count: 1, Target: 3}, {Symbol: pot.Threat, Count: 1, Target: 1}})
	tb.WantWaits(game.NeedCheck, 1, 2, 3)
}

func TestTheLastMoveFinishesTheRound(t *testing.T) {
	tb := start(t, pot.Rules{}, pcs(2)...)
	gt.Equal(t, "round", tb.play(gt.PlayerMove, rolled(1, "sa", aim(pot.Advantage, 1, 1))), nil)
	gt.Equal(t, "wagers", wagers(tb.play(gt.PlayerMove, rolled(2, "h"))), amounts{9, 11})
}

func TestReplacingACheckDropsItsSpends(t *testing.T) {
	tb := start(t, pot.Rules{}, pcs(2)...)
	tb.play(gt.PlayerMove, rolled(1, "saa", aim(pot.Advantage, 2, 1)))
	tb.play(gt.GMMove, rolled(1, "sa"), rolled(2, ""))
	tb.WantWaits(game.NeedSpends, 1)
	gt.Equal(t, "wagers", wagers(tb.play(gt.GMRound)), amounts{10, 11})
}

func TestTheServersDiceDoNotDependOnOtherSeats(t *testing.T) {
	want := start(t, pot.Rules{}, pcs(3)...).play(gt.GMRound).Seats[2].Check
	tb := start(t, pot.Rules{}, pcs(3)...)
	tb.play(gt.PlayerMove, pot.Input{Seat: 3})
	gt.Equal(t, "check", tb.round("s").Seats[2].Check, want)
	gt.Equal(t, "dice thrown", len(want.Faces), 5)
}

func TestRefusedMoves(t *testing.T) {
	with := func(skill ruleset.Skill) pot.Input {
		return pot.Input{Seat: 2, Check: &pot.CheckInput{Skill: skill}}
	}
	for _, tt := range []struct {
		name    string
		in      pot.Input
		code    fault.Code
		pointer string
	}{
		{"no such seat", pot.Input{Seat: 5}, fault.InvalidSeat, "/seat"},
		{"a seat that sits out", pot.Input{Seat: 3}, fault.InsufficientFunds, "/seat"},
		{"a seat that left", pot.Input{Seat: 4}, fault.InvalidSeat, "/seat"},
		{"no roll owed", pot.Input{Seat: 1}, fault.AlreadyRolled, ""},
		{"a second check", rolled(1, "sss"), fault.AlreadyRolled, ""},
		{"a banned skill", with(ruleset.Cheating), fault.SkillNotAllowed, "/check/skill"},
		{"a skill it lacks", with(ruleset.Deception), fault.MissingSkill, "/check/skill"},
		{"spends before the dice", aims(2, aim(pot.Advantage, 1, 1)), fault.InvalidSpend, "/spends"},
		{"a cancelled symbol", aims(1, aim(pot.Threat, 1, 1)), fault.InvalidSpend, "/spends/0/count"},
		{"too many in all", aims(1, aim(pot.Advantage, 1, 1), aim(pot.Advantage, 1, 2)), fault.InvalidSpend, "/spends/1/count"},
		{"at a seat with no wager", aims(1, aim(pot.Advantage, 1, 3)), fault.InvalidSpend, "/spends/0/target"},
		{"at a pool that is not there", aims(1, aim(pot.Advantage, 1, pot.NPCPool)), fault.InvalidSpend, "/spends/0/target"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			tb := start(t, pot.Rules{AllowedSkills: []ruleset.Skill{ruleset.Cool, ruleset.Deception}}, pcs(4)...)
			tb.setPurse("Vargan", 9)
			gt.OK(t, tb.leave(4, false))
			tb.play(gt.PlayerMove, rolled(1, "saah"))
			_, err := tb.try(gt.PlayerMove, tt.in)
			gt.Refused(t, err, tt.code, "/seats/0"+tt.pointer)
		})
	}
}

func TestRefusalsToOpenARound(t *testing.T) {
	for _, tt := range []struct {
		name    string
		purse   money.Amount
		inputs  []pot.Input
		code    fault.Code
		pointer string
	}{
		{"the mover cannot ante", 9, []pot.Input{{Seat: 2}}, fault.InsufficientFunds, "/seats/0/seat"},
		{"nobody else can ante", 9, []pot.Input{{Seat: 1}}, fault.TooFewSeats, ""},
		{"a seat listed twice", 10, []pot.Input{{Seat: 1}, {Seat: 1}}, fault.InvalidSeat, "/seats/1/seat"},
		{"a win would not fit", money.MaxBalance - 1, nil, fault.LimitExceeded, ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			tb := start(t, pot.Rules{}, pcs(2)...)
			tb.setPurse("Declan", tt.purse)
			_, err := tb.try(gt.GMRound, tt.inputs...)
			gt.Refused(t, err, tt.code, tt.pointer)
		})
	}
}

func TestTheDiceOfACheck(t *testing.T) {
	cheat := pot.Seat{Seat: gt.PC("Buck")}
	cheat.Skill = ruleset.Cheating
	for _, tt := range []struct {
		name  string
		rules pot.Rules
		seat  pot.Seat
		skill ruleset.Skill
		want  narrative.Pool
	}{
		{
			"Cool comes first",
			pot.Rules{AllowedSkills: []ruleset.Skill{ruleset.Cheating, ruleset.Cool}, CheatUpgrades: 1},
			pcs(1)[0],
			ruleset.Cool,
			narrative.Pool{Ability: 1, Proficiency: 2, Difficulty: 2},
		},
		{
			"the first allowed skill that it has",
			pot.Rules{AllowedSkills: []ruleset.Skill{ruleset.Deception, ruleset.Cheating}},
			pcs(1)[0],
			ruleset.Cheating,
			narrative.Pool{Ability: 2, Difficulty: 2},
		},
		{
			"a cheat's upgrades",
			pot.Rules{CheatUpgrades: 1, Terms: ruleset.Terms{Difficulty: new(3)}},
			cheat,
			ruleset.Cheating,
			narrative.Pool{Ability: 2, Difficulty: 2, Challenge: 1},
		},
		{"one NPC", simplified(1), cheat, ruleset.Cheating, narrative.Pool{Ability: 2, Difficulty: 2}},
		{"four NPCs", simplified(4), cheat, ruleset.Cheating, narrative.Pool{Ability: 2, Difficulty: 1, Challenge: 2}},
		{
			"an NPC without skills",
			pot.Rules{AllowedSkills: []ruleset.Skill{ruleset.Deception, ruleset.Cheating}},
			pot.Seat{Seat: gt.NPC("Sophie")},
			ruleset.Deception,
			narrative.Pool{Ability: 1, Proficiency: 1, Difficulty: 2},
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			check := start(t, tt.rules, tt.seat, pot.Seat{Seat: gt.PC("Declan")}).play(gt.GMRound).Seats[0].Check
			gt.Equal(t, "skill", check.Skill, tt.skill)
			gt.Equal(t, "dice", *check.Dice, tt.want)
		})
	}
}

func TestAChecksChoiceHoldsOnce(t *testing.T) {
	tb := start(t, simplified(1), pcs(1)...)
	gt.OK(t, tb.choose(1, game.Choice{Modifiers: &narrative.Modifiers{Boost: 1}}))
	gt.OK(t, tb.choose(1, game.Choice{Skill: ruleset.Cheating}))
	gt.Refused(t, tb.choose(1, game.Choice{Skill: ruleset.Deception}), fault.MissingSkill, "/skill")

	once := game.Choice{Skill: ruleset.Cool, Modifiers: &narrative.Modifiers{Setback: 1}}
	round := tb.play(gt.GMRound, pot.Input{Seat: 1, Check: &pot.CheckInput{Skill: once.Skill, Input: ruleset.Input{Modifiers: once.Modifiers}}})
	gt.Equal(t, "this once", *round.Seats[0].Dice, narrative.Pool{Ability: 1, Proficiency: 2, Difficulty: 2, Setback: 1})
	gt.Equal(t, "afterwards", *tb.Game.WaitingFor(tb.Balances)[0].Dice, narrative.Pool{Ability: 2, Boost: 1, Difficulty: 2})
}

func TestAnEnteredResultNeedsNoRating(t *testing.T) {
	bluff := rolled(1, "ssf")
	bluff.Check.Skill = ruleset.Deception
	gt.Equal(t, "check", start(t, simplified(1), pcs(1)...).play(gt.GMRound, bluff).Seats[0].Check,
		pot.Check{Skill: ruleset.Deception, Roll: ruleset.Roll{
			Result: &narrative.Result{Success: 1}, Counted: &narrative.Result{Success: 2, Failure: 1}, Source: dice.Table,
		}})
}

func TestHideLeavesTheResult(t *testing.T) {
	seats := pcs(2)
	seats[1].Skill = ruleset.Cheating
	tb := start(t, pot.Rules{Pacing: game.Pacing{WaitForGM: true}}, seats...)
	tb.play(gt.PlayerMove, pot.Input{Seat: 1}, pot.Input{Seat: 2})
	open := tb.Game
	own, other := *open.Hands[0].Check, *open.Hands[1].Check
	round := tb.play(gt.GMRound)

	visible := func(seat int) bool { return seat == 1 }
	open.Hide(visible)
	round.Hide(visible)
	want := []pot.Check{own, {Roll: ruleset.Roll{Result: other.Result, Source: dice.Server}}}
	gt.Equal(t, "open round", []pot.Check{*open.Hands[0].Check, *open.Hands[1].Check}, want)
	gt.Equal(t, "finished round", []pot.Check{round.Seats[0].Check, round.Seats[1].Check}, want)
}
