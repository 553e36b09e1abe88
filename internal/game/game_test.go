package game_test

import (
	"testing"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/money"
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
	roller := game.Roller{Seed: dice.SeedFrom("croupier"), Ruleset: percentile.BRP, Round: 2}
	gt.Equal(t, "a number", roller.Luck(&seat, &game.RollInput{Roll: 60}),
		&game.Roll{Chance: new(65), Roll: 60, Level: percentile.Success, Source: game.Table})
	gt.Equal(t, "a level", roller.Gambling(&seat, gt.Level(percentile.Special)),
		&game.Roll{Chance: new(50), Level: percentile.Special, Source: game.Table})

	for skill, got := range map[string]*game.Roll{"luck": roller.Luck(&seat, nil), "gambling": roller.Gambling(&seat, &game.RollInput{})} {
		roll := roller.Seed.Stream(2, 3, skill).Roll(100)
		gt.Equal(t, skill, got, &game.Roll{Chance: got.Chance, Roll: roll, Level: percentile.BRP.Grade(*got.Chance, roll), Source: game.Server})
	}
}

func TestNeedChances(t *testing.T) {
	npc := gt.NPC("Vargan")
	gt.OK(t, npc.RequirePercentileSkills())
	gt.Equal(t, "an NPC's defaults", npc.Skills, game.Skills{Luck: new(50), Gambling: new(25)})

	npc.Skills = game.Skills{Luck: new(0)}
	gt.OK(t, npc.RequirePercentileSkills())
	gt.Equal(t, "a chance of 0 is kept", npc.Skills, game.Skills{Luck: new(0), Gambling: new(25)})

	pc := gt.PC("Ada")
	pc.Skills.Gambling = nil
	gt.Refused(t, pc.RequirePercentileSkills(), fault.MissingSkill, "/skills")
}

func TestChangeSeat(t *testing.T) {
	seat, ended := gt.PC("Ada"), game.Progress{Status: game.Finished}
	luckier := game.SeatChange{Skills: game.SkillsChange{Give: game.Skills{Luck: new(80)}}}
	gt.OK(t, seat.Change(&game.Step{}, game.Progress{Status: game.Open}, luckier))
	gt.OK(t, seat.Change(&game.Step{}, ended, game.SeatChange{Name: "Lady Ada"}))
	gt.Equal(t, "seat", []any{seat.Name, *seat.Skills.Luck, *seat.Skills.Gambling}, []any{"Lady Ada", 80, 50})
	gt.Refused(t, seat.Change(&game.Step{}, ended, luckier), fault.GameOver, "")
}
