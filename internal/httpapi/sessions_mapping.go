package httpapi

import (
	"cmp"
	"fmt"

	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/service"
)

func init() {
	mappings[session.Kind.Name] = mapping{
		planIn: func(body api.PresetPatch) (game.Plan, error) {
			if body.Session == nil {
				return nil, nil
			}
			return newSessionIn(body.Session)
		},
		planOut:        func(plan game.Plan, out *api.Preset) { out.Session = new(newSessionOut(plan.(*session.Plan))) },
		includeInEvent: func(_ string, u service.Update, out *api.Event) { out.Session = new(sessionUpdateOut(u)) },
	}
}

func newSessionIn(body *api.NewSession) (*session.Plan, error) {
	table, err := session.ParsePayTable(deref(body.PayTable))
	checks, checksErr := checksIn(body.Checks)
	rules := session.Rules{
		Terms:     termsIn(body.Ruleset, body.Target, body.Difficulty),
		Checks:    checks,
		MaxStake:  deref(body.MaxStake),
		MaxRounds: deref(body.MaxRounds),
		PayTable:  table,
	}
	return &session.Plan{
		Basics: basicsIn(body.Name, body.Notes, body.GMNotes, body.ExternalID, body.Seed),
		Rules:  rules,
		Seat:   seatIn(body.Seat),
	}, cmp.Or(err, fault.PrefixPointer(checksErr, "/checks"))
}

func checksIn(given *api.Checks) (*session.Checks, error) {
	if given == nil {
		return nil, nil
	}
	var target *string
	if given.Target != nil {
		target = new(fmt.Sprint(given.Target)) // It may be a number or text.
	}
	return session.ParseChecks(given.Skills, target, given.Pays)
}

func checksOut(checks session.Checks) api.Checks {
	out := api.Checks{
		Skills: mapSlice(checks.Skills, func(skill ruleset.Skill) string { return string(skill) }),
		Pays:   mapSlice(checks.Pays, money.Fraction.String),
	}
	if checks.Target != nil {
		out.Target = checks.Target.String()
	}
	return out
}

func payTableOut(table session.PayTable) *api.PayTable {
	if len(table) == 0 {
		return nil
	}
	out := api.PayTable{}
	for luck, row := range table {
		out[string(luck)] = map[string]string{}
		for gambling, stakes := range row {
			out[string(luck)][string(gambling)] = stakes.String()
		}
	}
	return &out
}

func sessionUpdate(u service.Update, err error) (api.SessionUpdate, error) {
	if err != nil {
		return api.SessionUpdate{}, err
	}
	return sessionUpdateOut(u), nil
}

func sessionUpdateOut(u service.Update) api.SessionUpdate {
	return api.SessionUpdate{
		Session:   sessionOut(u.Game),
		NewRounds: mapSlice(game.RoundsAs[*session.Round](u.NewRounds), sessionRoundOut),
		Purses:    mapSlice(u.Purses, purseOut),
	}
}

func sessionOut(g service.Game) api.Session {
	s := g.State.(*session.Session)
	return api.Session{
		Game:       gameOut(g.Info),
		Seat:       seatOut(s.Seat),
		Ruleset:    api.Ruleset(s.Ruleset),
		MaxStake:   nilIfZero(s.MaxStake),
		MaxRounds:  nilIfZero(s.MaxRounds),
		Minutes:    s.Minutes(),
		PayTable:   payTableOut(s.PayTable),
		Target:     s.Target,
		Difficulty: s.Difficulty,
		Checks:     mapPointer(s.Checks, checksOut),
	}
}

func sessionRoundOut(r *session.Round) api.SessionRound {
	checks := mapSlice(r.Checks, func(check session.CheckRoll) api.Roll {
		out := rollOut(check.Roll)
		out.TargetFaces = nilIfEmpty(dice.Numbers(check.TargetFaces))
		return out
	})
	// The contract promises a luck in every round.
	luck := r.Luck
	if luck == nil {
		luck = &r.Checks[0].Roll
	}
	return api.SessionRound{
		Checks:         nilIfEmpty(checks),
		Number:         r.Number,
		Stake:          r.Stake,
		Net:            r.Net,
		Summary:        r.Summary,
		Luck:           rollOut(*luck),
		Gambling:       mapPointer(r.Gambling, rollOut),
		UnusedGambling: mapPointer(r.UnusedGambling, rollOut),
	}
}

// newSessionOut returns a plan as the request that would create it.
func newSessionOut(s *session.Plan) api.NewSession {
	return api.NewSession{
		Name:       nilIfZero(s.Name),
		Notes:      nilIfZero(s.Notes),
		GMNotes:    nilIfZero(s.GMNotes),
		Seat:       newSeatOut(s.Seat),
		Ruleset:    nilIfZero(api.Ruleset(s.Ruleset)),
		MaxStake:   nilIfZero(s.MaxStake),
		MaxRounds:  nilIfZero(s.MaxRounds),
		PayTable:   payTableOut(s.PayTable),
		Target:     s.Target,
		Difficulty: s.Difficulty,
		Checks:     mapPointer(s.Checks, checksOut),
	}
}

func sessionOddsOut(odds session.Odds) api.SessionOdds {
	outcomes := mapSlice(odds.Outcomes, func(o session.Outcome) api.SessionOutcome {
		return api.SessionOutcome{Stakes: o.Stakes, Probability: o.Probability}
	})
	return api.SessionOdds{
		Expected: odds.Expected,
		Outcomes: outcomes,
		PayTable: payTableOut(odds.PayTable),
		Rolls:    new(mapSlice(odds.Rolls, waitOut)),
	}
}
