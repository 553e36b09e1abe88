package httpapi

import (
	"context"
	"encoding/json"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/service"
)

// GetSessionOdds needs no cache or queue, though anyone may call it: it takes microseconds.
func (s *server) GetSessionOdds(
	_ context.Context, r api.GetSessionOddsRequestObject,
) (api.GetSessionOddsResponseObject, error) {
	query := r.Params
	var cells api.PayTable
	if query.PayTable != nil && json.Unmarshal([]byte(*query.PayTable), &cells) != nil {
		return nil, fault.New(fault.InvalidRequest, `pay_table is not JSON such as {"success": {"success": "1/4"}}.`)
	}
	table, err := session.ParsePayTable(cells)
	if err != nil {
		return nil, err
	}
	name := ruleset.Name(derefOr(query.Ruleset, api.Ruleset(service.DefaultRuleset)))
	skills, err := skillsOfQuery(name, query.Luck, query.Gambling)
	if err != nil {
		return nil, err
	}
	plan := session.Plan{Rules: session.Rules{Terms: ruleset.Terms{Target: query.Target}, PayTable: table}}
	plan.Seat.Skills = skills
	plan.Seat.RollModifiers.Luck.BonusDice = deref(query.LuckBonusDice)
	plan.Seat.RollModifiers.Gambling.BonusDice = deref(query.GamblingBonusDice)
	state, err := plan.Start(nil, name)
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "%v", err) // A query has no field to point at.
	}
	return api.GetSessionOdds200JSONResponse(sessionOddsOut(state.(*session.Session).Odds())), nil
}

// skillsOfQuery takes two numbers for percentages or for bonuses, as the ruleset has them.
func skillsOfQuery(name ruleset.Name, luck, gambling int) (ruleset.Skills, error) {
	switch {
	case name.IsPercentile() && min(luck, gambling) < 0:
		return ruleset.Skills{}, fault.New(fault.InvalidRequest, "On a d100, luck and gambling are percentages, from 0 to 999.")
	case name.IsPercentile():
		return ruleset.Skills{Luck: &luck, Gambling: &gambling}, nil
	case name.Takes("total"):
		return ruleset.Skills{Bonuses: map[ruleset.Skill]int{ruleset.Luck: luck, ruleset.Gambling: gambling}}, nil
	}
	return ruleset.Skills{}, fault.New(fault.InvalidRequest,
		"Under the ruleset %s a skill is not one number. POST the session to this path instead.", name)
}

func (s *server) PreviewSessionOdds(
	ctx context.Context, r api.PreviewSessionOddsRequestObject,
) (api.PreviewSessionOddsResponseObject, error) {
	plan, err := newSessionIn(r.Body)
	if err != nil {
		return nil, err
	}
	odds, err := s.Service.Sessions().PreviewOdds(ctx, caller(ctx), plan)
	return api.PreviewSessionOdds200JSONResponse(sessionOddsOut(odds)), err
}

func (s *server) GetOwnSessionOdds(
	ctx context.Context, r api.GetOwnSessionOddsRequestObject,
) (api.GetOwnSessionOddsResponseObject, error) {
	odds, err := s.Service.Sessions().Odds(ctx, caller(ctx), r.ID)
	return api.GetOwnSessionOdds200JSONResponse(sessionOddsOut(odds)), err
}

// GetCheckOdds needs no cache or queue, though anyone may call it: the largest pool takes microseconds.
func (s *server) GetCheckOdds(_ context.Context, r api.GetCheckOddsRequestObject) (api.GetCheckOddsResponseObject, error) {
	query := r.Params
	var seat game.Seat
	seat.Skills.Cool = &narrative.Rating{Characteristic: query.Characteristic, Ranks: query.Ranks}
	seat.Modifiers = new(modifiersIn(api.Modifiers{
		Boost:              query.Boost,
		Setback:            query.Setback,
		Upgrades:           query.Upgrades,
		DifficultyUpgrades: query.DifficultyUpgrades,
	}))
	terms, err := ruleset.Terms{Difficulty: query.Difficulty}.Complete(ruleset.Genesys)
	if err != nil {
		return nil, err
	}
	pool := pot.Rules{Terms: terms, NPCCount: deref(query.NPCCount)}.CheckOf(&seat, pot.CheckInput{}).Dice
	odds := pool.Odds()
	return api.GetCheckOdds200JSONResponse{
		Dice:    diceOut(*pool),
		Pass:    odds.Pass,
		Triumph: odds.Triumph,
		Despair: odds.Despair,
	}, nil
}
