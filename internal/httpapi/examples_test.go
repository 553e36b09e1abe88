package httpapi_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/testkit/apitest"
)

// The worked examples of the rules, played with the generated client.

type generatedAnswer interface {
	StatusCode() int
	GetBody() []byte
}

// accepted unwraps a call of the generated client that must succeed.
func accepted[A generatedAnswer](answer A, err error) func(*testing.T) A {
	return func(t *testing.T) A {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		if answer.StatusCode() >= 300 {
			t.Fatalf("got %d %s", answer.StatusCode(), answer.GetBody())
		}
		return answer
	}
}

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func level(l api.Level) *api.RollInput { return &api.RollInput{Level: &l} }

func TestSessionExample(t *testing.T) {
	t.Parallel()
	gm := apitest.Start(t).Campaign()
	harvey := gm.Character("Harvey", 100)
	id := accepted(gm.API.CreateSessionWithResponse(t.Context(), nil, api.NewSession{Seat: api.NewSeat{CharacterID: &harvey}}))(t).JSON201.ID

	for _, hour := range []struct {
		stake          int64
		luck, gambling api.Level
		purse          int
		summary        string
	}{
		{100, api.LevelFailure, api.LevelSuccess, 50, "Hour 1: Harvey stakes $100. Luck fails, Gambling succeeds: Harvey loses $50."},
		{50, api.LevelSuccess, api.LevelCritical, 250, "Hour 2: Harvey stakes $50. Luck succeeds, Gambling is critical: Harvey wins $200."},
		{100, api.LevelSuccess, api.LevelFailure, 250, "Hour 3: Harvey stakes $100. Luck succeeds, Gambling fails: Harvey breaks even."},
		{100, api.LevelFailure, api.LevelFailure, 150, "Hour 4: Harvey stakes $100. Luck fails, Gambling fails: Harvey loses $100."},
	} {
		play := api.SessionPlay{Stake: hour.stake, Luck: level(hour.luck), Gambling: level(hour.gambling)}
		played := accepted(gm.API.PlaySessionWithResponse(t.Context(), id, nil, play))(t).JSON200
		wantEqual(t, "summary", played.NewRounds[0].Summary, hour.summary)
		wantEqual(t, "purse", gm.Balance(harvey), hour.purse)
	}
	closed := accepted(gm.API.CloseSessionWithResponse(t.Context(), id, nil, api.SessionClose{}))(t).JSON200
	wantEqual(t, "net, minutes and status", []any{closed.Seat.Net, closed.Minutes, closed.Status}, []any{int64(50), 240, api.GameStatusFinished})
}

func checkOf(seat int, result api.ResultInput) api.PotInput {
	return api.PotInput{Seat: seat, Check: &api.CheckInput{Result: &result}}
}

func TestCompetitivePotExample(t *testing.T) {
	t.Parallel()
	gm := apitest.Start(t).Campaign()
	buck := gm.Character("Buck", 100)
	id := accepted(gm.API.CreatePotWithResponse(t.Context(), nil, api.NewPot{
		Wager: 10,
		Seats: []api.NewPotSeat{{CharacterID: &buck}, {Name: new("Declan")}, {Name: new("Vargan")}, {Name: new("Wilhelm")}},
	}))(t).JSON201.ID
	round := accepted(gm.API.PlayPotWithResponse(t.Context(), id, nil, api.PotPlay{Seats: &[]api.PotInput{
		checkOf(1, api.ResultInput{Success: new(2), Advantage: new(1)}),
		checkOf(2, api.ResultInput{Success: new(1), Advantage: new(2)}),
		checkOf(3, api.ResultInput{Success: new(2), Threat: new(1)}),
		checkOf(4, api.ResultInput{Advantage: new(1)}),
	}}))(t).JSON200.NewRounds[0]

	var wagers []int64
	for _, seat := range round.Seats {
		wagers = append(wagers, seat.Wager)
	}
	wantEqual(t, "wagers", wagers, []int64{10, 8, 12, 9})
	wantEqual(t, "winners", round.Winners, []int{1})
	wantEqual(t, "pot and net", []int64{round.Pot, round.Seats[0].Net}, []int64{39, 29})
	wantEqual(t, "purse", gm.Balance(buck), 129)
}

func TestSimplifiedPotExample(t *testing.T) {
	t.Parallel()
	gm := apitest.Start(t).Campaign()
	for _, c := range []struct {
		result   api.ResultInput
		outcome  api.PotRoundOutcome
		pot, net int64
	}{
		{api.ResultInput{Success: new(1), Advantage: new(1), Despair: new(1)}, api.PotRoundOutcomeWon, 46, 36},
		{api.ResultInput{Failure: new(1), Advantage: new(1), Despair: new(1)}, api.PotRoundOutcomeNPCs, 54, -14},
	} {
		buck := gm.Character("Buck", 100)
		pot := accepted(gm.API.CreatePotWithResponse(t.Context(), nil, api.NewPot{
			Mode: new(api.PotModeSimplified), Wager: 10, NPCCount: new(4), Seats: []api.NewPotSeat{{CharacterID: &buck}},
		}))(t).JSON201
		wantEqual(t, "dice", *pot.WaitingFor[0].Dice, api.Dice{Ability: 1, Proficiency: 2, Challenge: 2, Difficulty: 1})

		play := api.PotPlay{Seats: &[]api.PotInput{checkOf(1, c.result)}}
		round := accepted(gm.API.PlayPotWithResponse(t.Context(), pot.ID, nil, play))(t).JSON200.NewRounds[0]
		wantEqual(t, "outcome, pot and net", []any{round.Outcome, round.Pot, round.Seats[0].Net}, []any{c.outcome, c.pot, c.net})
		wantEqual(t, "purse", gm.Balance(buck), 100+int(c.net))
	}
}

func TestTournamentExample(t *testing.T) {
	t.Parallel()
	gm := apitest.Start(t).Campaign()
	id := accepted(gm.API.CreateTournamentWithResponse(t.Context(), nil,
		api.NewTournament{Name: "Six at a table", BuyIn: 100, NPCs: &api.NPCSeats{Count: 6}}))(t).JSON201.ID
	first := accepted(gm.API.PlayTournamentWithResponse(t.Context(), id, nil, api.TournamentPlay{Seats: &[]api.TournamentInput{
		{Seat: 1, Luck: level(api.LevelCritical)},
		{Seat: 2, Luck: level(api.LevelSpecial)},
		{Seat: 3, Luck: level(api.LevelSpecial)},
		{Seat: 4, Luck: level(api.LevelSuccess)},
		{Seat: 5, Luck: level(api.LevelFumble), Gambling: level(api.LevelSuccess)},
		{Seat: 6, Luck: level(api.LevelFumble), Gambling: level(api.LevelFailure)},
	}}))(t).JSON200
	table := first.NewRounds[0].Tables[0]
	wantEqual(t, "first round", []any{table.Eliminated, table.DecidedBy, *first.Seats[5].Place, first.Minutes},
		[]any{[]int{6}, api.TableRoundDecidedByGambling, 6, 60})

	end := accepted(gm.API.PlayTournamentWithResponse(t.Context(), id, nil, api.TournamentPlay{Until: new(api.TournamentPlayUntilEnd)}))(t).JSON200
	wantEqual(t, "the end", []any{end.Status, end.Minutes}, []any{api.GameStatusFinished, 180})
}

func TestPrizeExamples(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	for _, c := range []struct {
		seats   int
		buyIn   int64
		shares  []string
		payouts []int64
		house   int64
	}{
		{6, 100, []string{"1/2", "1/3", "1/6"}, []int64{300, 200, 100}, 0},
		{6, 100, []string{"1/2", "1/4", "1/8"}, []int64{300, 150, 75}, 75},
		{4, 25, []string{"1/2", "1/3", "1/6"}, []int64{51, 33, 16}, 0},
	} {
		gm := server.Campaign()
		id := accepted(gm.API.CreateTournamentWithResponse(t.Context(), nil, api.NewTournament{
			Name: "Prizes", BuyIn: c.buyIn, NPCs: &api.NPCSeats{Count: c.seats}, Prizes: &api.NewPrizes{Shares: &c.shares},
		}))(t).JSON201.ID
		end := accepted(gm.API.PlayTournamentWithResponse(t.Context(), id, nil, api.TournamentPlay{Until: new(api.TournamentPlayUntilEnd)}))(t).JSON200
		paid := make([]int64, len(c.payouts))
		for _, seat := range end.Seats {
			if seat.Prize != nil {
				paid[*seat.Place-1] = *seat.Prize
			}
		}
		wantEqual(t, "payouts", end.Payouts, c.payouts)
		wantEqual(t, "prizes paid", paid, c.payouts)
		wantEqual(t, "house", *accepted(gm.API.GetCampaignWithResponse(t.Context(), gm.CampaignID))(t).JSON200.HouseBalance, c.house)
	}
}

func TestStageExamples(t *testing.T) {
	t.Parallel()
	gm := apitest.Start(t).Campaign()
	for _, want := range [][]int{{7, 4}, {13, 7, 4}, {18, 9, 5}, {24, 12, 6}, {100, 51, 27, 15, 9, 5}} {
		id := accepted(gm.API.CreateTournamentWithResponse(t.Context(), nil,
			api.NewTournament{Name: "Stages", NPCs: &api.NPCSeats{Count: want[0]}}))(t).JSON201.ID
		end := accepted(gm.API.PlayTournamentWithResponse(t.Context(), id, nil, api.TournamentPlay{Until: new(api.TournamentPlayUntilEnd)}))(t).JSON200
		got := make([]int, len(end.Stages))
		for i, stage := range end.Stages {
			for _, table := range stage.Tables {
				got[i] += len(table.Seats)
			}
		}
		wantEqual(t, "seats by stage", got, want)
	}
}
