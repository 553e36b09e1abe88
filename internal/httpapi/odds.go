package httpapi

import (
	"context"
	"encoding/json"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/service"
)

func (s *server) GetSessionOdds(_ context.Context, r api.GetSessionOddsRequestObject) (api.GetSessionOddsResponseObject, error) {
	q := r.Params
	var cells api.PayTable
	if q.PayTable != nil && json.Unmarshal([]byte(*q.PayTable), &cells) != nil {
		return nil, fault.New(fault.InvalidRequest, `pay_table is not JSON such as {"success": {"success": "1/4"}}.`)
	}
	table, err := session.ParsePayTable(cells)
	rules := session.Rules{Ruleset: percentile.Ruleset(derefOr(q.Ruleset, api.Ruleset(service.DefaultRuleset))), PayTable: table}
	odds := rules.Odds(percentile.Try{Chance: q.Luck, BonusDice: deref(q.LuckBonusDice)}, percentile.Try{Chance: q.Gambling, BonusDice: deref(q.GamblingBonusDice)})
	return api.GetSessionOdds200JSONResponse(sessionOddsOut(odds)), err
}

func (s *server) GetOwnSessionOdds(ctx context.Context, r api.GetOwnSessionOddsRequestObject) (api.GetOwnSessionOddsResponseObject, error) {
	odds, err := s.Service.Sessions.Odds(ctx, caller(ctx), r.ID)
	return api.GetOwnSessionOdds200JSONResponse(sessionOddsOut(odds)), err
}

func sessionOddsOut(odds session.Odds) api.SessionOdds {
	outcomes := mapSlice(odds.Outcomes, func(o session.Outcome) api.SessionOutcome {
		return api.SessionOutcome{Stakes: o.Stakes, Probability: o.Probability}
	})
	return api.SessionOdds{Expected: odds.Expected, Outcomes: outcomes, PayTable: payTableOut(odds.PayTable)}
}

// GetCheckOdds needs no cache or queue, though anyone may call it: the largest pool takes microseconds.
func (s *server) GetCheckOdds(_ context.Context, r api.GetCheckOddsRequestObject) (api.GetCheckOddsResponseObject, error) {
	q := r.Params
	rating := narrative.Rating{Characteristic: q.Characteristic, Ranks: q.Ranks}
	modifiers := modifiersIn(api.Modifiers{Boost: q.Boost, Setback: q.Setback, Upgrades: q.Upgrades, DifficultyUpgrades: q.DifficultyUpgrades})
	pool := pot.Dice(rating, derefOr(q.Difficulty, service.DefaultDifficulty), deref(q.NPCCount), modifiers)
	odds := pool.Odds()
	return api.GetCheckOdds200JSONResponse{Dice: diceOut(pool), Pass: odds.Pass, Triumph: odds.Triumph, Despair: odds.Despair}, nil
}

func (s *server) GetPotOdds(ctx context.Context, r api.GetPotOddsRequestObject) (api.GetPotOddsResponseObject, error) {
	odds, err := s.Service.Pots.Odds(ctx, caller(ctx), r.ID)
	return api.GetPotOdds200JSONResponse{Seats: mapSlice(odds.Seats, seatOddsOut), NoWinner: odds.NoWinner}, err
}

func (s *server) GetTournamentOdds(ctx context.Context, r api.GetTournamentOddsRequestObject) (api.GetTournamentOddsResponseObject, error) {
	odds, err := s.Service.Tournaments.Odds(ctx, caller(ctx), r.ID)
	return api.GetTournamentOdds200JSONResponse{Method: api.TournamentOddsMethod(odds.Method), Margin: odds.Margin, Seats: mapSlice(odds.Seats, seatOddsOut)}, err
}

func seatOddsOut(o game.SeatOdds) api.SeatOdds { return api.SeatOdds{Seat: o.Seat, Win: o.Win} }
