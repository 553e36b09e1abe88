package pot_test

import (
	"slices"
	"testing"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	gt "github.com/croupier/croupier/internal/game/gametest"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/ruleset"
)

func TestRefusedPots(t *testing.T) {
	for _, tt := range []struct {
		name    string
		rules   pot.Rules
		seats   []pot.Seat
		code    fault.Code
		pointer string
	}{
		{"one competitive seat", pot.Rules{}, pcs(1), fault.TooFewSeats, "/seats"},
		{"no simplified seat", simplified(1), nil, fault.TooFewSeats, "/seats"},
		{"simplified without NPCs", simplified(0), pcs(1), fault.InvalidRequest, "/npc_count"},
		{"competitive with a pool", pot.Rules{NPCCount: 1}, pcs(2), fault.InvalidRequest, "/npc_count"},
		{"a character twice", pot.Rules{}, append(pcs(2), pcs(1)...), fault.InvalidSeat, "/seats/2/character_id"},
		{"a PC with no allowed skill", pot.Rules{AllowedSkills: []ruleset.Skill{ruleset.Deception}}, pcs(2), fault.MissingSkill, "/seats/0/skills"},
		{"21 seats", pot.Rules{}, slices.Repeat([]pot.Seat{{Seat: gt.NPC("Sophie")}}, 21), fault.LimitExceeded, "/seats/20"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			_, err := pot.New(usual(tt.rules), tt.seats)
			gt.Refused(t, err, tt.code, tt.pointer)
		})
	}
}

func TestTheTableChangesOnlyBetweenRounds(t *testing.T) {
	tb := start(t, pot.Rules{}, pcs(2)...)
	change := func() []error { return []error{tb.join(gt.PC("Vargan")), tb.leave(1, true), tb.setWager(20)} }

	tb.play(gt.PlayerMove, rolled(1, ""))
	for _, err := range change() {
		gt.Refused(t, err, fault.RoundOpen, "")
	}
	tb.play(gt.PlayerMove, rolled(2, ""))
	for _, err := range change() {
		gt.OK(t, err)
	}
	// The newcomer can win what Buck left behind.
	gt.Equal(t, "nets", nets(tb.play(gt.GMRound, rolled(2, ""), rolled(3, "s"))), amounts{-20, 40})

	gt.OK(t, tb.close(game.Refund, false))
	_, err := tb.try(gt.GMRound)
	for _, err := range append(change(), err, tb.close(game.Refund, true), tb.choose(2, game.Choice{Skill: ruleset.Cool})) {
		gt.Refused(t, err, fault.GameOver, "")
	}
}

func TestCommitment(t *testing.T) {
	tb := start(t, pot.Rules{CommittedRounds: 2}, pcs(4)...)
	tb.round("", "", "", "")
	gt.Refused(t, tb.leave(1, false), fault.Committed, "")
	gt.Refused(t, tb.close(game.Refund, false), fault.Committed, "")

	gt.OK(t, tb.leave(4, true))
	gt.Refused(t, tb.leave(4, true), fault.InvalidSeat, "")
	tb.setPurse("Vargan", 0)
	gt.OK(t, tb.leave(3, false))
	tb.round("", "")
	gt.OK(t, tb.leave(2, true))
	var statuses []game.SeatStatus
	for _, seat := range tb.Game.Seats {
		statuses = append(statuses, seat.Status)
	}
	gt.Equal(t, "statuses", statuses, []game.SeatStatus{game.Playing, game.Left, game.Left, game.Bailed})

	gt.OK(t, tb.close(game.Refund, false))
	gt.Equal(t, "purses", tb.Purses(names...), amounts{100, 100, 10, 90})
	gt.Equal(t, "the house has the bailed seat's ante", tb.Balance(game.House), 10)
}

func TestClosingInMidRound(t *testing.T) {
	for settle, want := range map[game.Settlement]amounts{
		"":           {100, 100, 0, 0},
		game.Refund:  {100, 100, 0, 0},
		game.Forfeit: {81, 81, -40, 78},
	} {
		tb := start(t, pot.Rules{Mode: pot.Simplified, NPCCount: 2, Ties: pot.CarryTies, CommittedRounds: 5}, pcs(2)...)
		tb.round("sa", "sa")
		tb.play(gt.PlayerMove, rolled(1, "sss"))
		gt.OK(t, tb.close(settle, true))
		got := append(tb.Purses("Buck", "Declan"), tb.Balance(game.Guests), tb.Balance(game.House))
		gt.Equal(t, "purses, guests and house after "+string(settle), got, want)
		gt.Equal(t, "progress", tb.Game.Progress, game.Progress{Status: game.Finished, RoundsPlayed: 1})
	}
}
