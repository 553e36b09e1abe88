package game_test

import (
	"testing"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

func TestMove(t *testing.T) {
	step := &game.Step{Balances: gt.Purses(10, "Ada")}
	ada := game.Purse("Ada")
	step.Move(ada, game.House, 4, "losses")
	step.Move(ada, game.House, 0, "nothing")
	step.Move(ada, game.House, -1, "winnings")
	gt.Equal(t, "transfers", step.Transfers, []game.Transfer{
		{From: ada, To: game.House, Amount: 4, Reason: "losses"},
		{From: game.House, To: ada, Amount: 1, Reason: "winnings"},
	})
	gt.Equal(t, "balances", step.Balances, game.Balances{ada: {Balance: 7, Limited: true}, game.House: {Balance: 3}})
}

func TestAffordable(t *testing.T) {
	for _, tt := range []struct {
		name         string
		funds        game.Funds
		amount, want money.Amount
	}{
		{"enough", game.Funds{Balance: 10, Limited: true}, 10, 10},
		{"short", game.Funds{Balance: 3, Limited: true}, 10, 3},
		{"on credit", game.Funds{Balance: -50}, 10, 10},
		{"money coming back", game.Funds{Limited: true}, -2, -2},
		{"in debt with no credit", game.Funds{Balance: -50, Limited: true}, 10, 0},
	} {
		ada := game.Purse("Ada")
		gt.Equal(t, tt.name, game.Balances{ada: tt.funds}.Affordable(ada, tt.amount), tt.want)
	}
}

func TestCheckRoom(t *testing.T) {
	for _, balance := range []money.Amount{money.MaxBalance - 10, 10 - money.MaxBalance} {
		step := &game.Step{Balances: game.Balances{game.House: {Balance: balance}}}
		gt.OK(t, step.CheckBalanceLimit(10, game.Guests, game.House))
		gt.Refused(t, step.CheckBalanceLimit(11, game.Guests, game.House), fault.LimitExceeded, "")
	}
}

func TestRoller(t *testing.T) {
	seat := gt.PC("Ada")
	seat.Number = 3
	roller := game.Roller{DiceRules: luckAndGambling(ruleset.BRP), Seed: dice.SeedFrom("croupier"), Round: 2}
	gt.Equal(t, "a number", roller.RollSkill(&seat, ruleset.Luck, &ruleset.Input{Roll: 60}),
		&ruleset.Roll{Check: ruleset.Check{Chance: new(65)}, Roll: 60, Level: dice.Success, Source: dice.Table})
	gt.Equal(t, "a level", roller.RollSkill(&seat, ruleset.Gambling, gt.Level(dice.Special)),
		&ruleset.Roll{Check: ruleset.Check{Chance: new(50)}, Level: dice.Special, Source: dice.Table})

	for skill, in := range map[ruleset.Skill]*ruleset.Input{ruleset.Luck: nil, ruleset.Gambling: {}} {
		got, roll := roller.RollSkill(&seat, skill, in), roller.Seed.Stream(2, 3, string(skill)).Roll(100)
		gt.Equal(t, string(skill), got,
			&ruleset.Roll{Check: got.Check, Roll: roll, Level: percentile.BRP(*got.Chance).Grade(roll), Source: dice.Server})
	}
}

func luckAndGambling(name ruleset.Name) game.DiceRules {
	return game.DiceRules{Dice: gt.Terms(name).Graded(), Skills: []ruleset.Skill{ruleset.Luck, ruleset.Gambling}}
}

func TestAnNPCGetsTheSkillsThatItLacksAndAPCIsRefused(t *testing.T) {
	for name, want := range map[ruleset.Name]ruleset.Skills{
		ruleset.BRP:     {Luck: new(50), Gambling: new(25)},
		ruleset.DnD5e:   {Bonuses: map[ruleset.Skill]int{"gambling": 2}},
		ruleset.PF2e:    {Bonuses: map[ruleset.Skill]int{"gambling": 2}},
		ruleset.TwoD6:   {Bonuses: map[ruleset.Skill]int{"gambling": 0}},
		ruleset.Genesys: {Cool: &narrative.Rating{Characteristic: 2, Ranks: 1}},
	} {
		npc := gt.NPC("Vargan")
		gt.OK(t, luckAndGambling(name).Prepare(&npc))
		gt.Equal(t, "an NPC's defaults", npc.Skills, want)
		gt.Equal(t, "what a preset keeps of them", npc.GivenSkills(), ruleset.Skills{})
		gt.Refused(t, luckAndGambling(name).Prepare(&game.Seat{Name: "Ada", Kind: game.PC}), fault.MissingSkill, "/skills")
	}

	npc := gt.NPC("Vargan")
	npc.Skills = ruleset.Skills{Luck: new(0)}
	gt.OK(t, luckAndGambling(ruleset.BRP).Prepare(&npc))
	gt.Equal(t, "a chance of 0 is kept", npc.Skills, ruleset.Skills{Luck: new(0), Gambling: new(25)})
}

func TestChangeSeat(t *testing.T) {
	seat, ended := gt.PC("Ada"), game.Progress{Status: game.Finished}
	luckier := game.SeatChange{Skills: ruleset.SkillsChange{Give: ruleset.Skills{Luck: new(80)}}}
	gt.OK(t, luckAndGambling(ruleset.BRP).ChangeSeat(&game.Step{}, game.Progress{Status: game.Open}, &seat, luckier))
	gt.OK(t, luckAndGambling(ruleset.BRP).ChangeSeat(&game.Step{}, ended, &seat, game.SeatChange{Name: "Lady Ada"}))
	gt.Equal(t, "seat", []any{seat.Name, *seat.Skills.Luck, *seat.Skills.Gambling}, []any{"Lady Ada", 80, 50})
	gt.Refused(t, luckAndGambling(ruleset.BRP).ChangeSeat(&game.Step{}, ended, &seat, luckier), fault.GameOver, "")
}
