package httpapi

import (
	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/service"
)

func init() {
	mappings[pot.Kind.Name] = mapping{
		planIn: func(body api.PresetPatch) (game.Plan, error) {
			if body.Pot == nil {
				return nil, nil
			}
			return newPotIn(body.Pot), nil
		},
		planOut:        func(plan game.Plan, out *api.Preset) { out.Pot = new(newPotOut(plan.(*pot.Plan))) },
		includeInEvent: func(_ string, u service.Update, out *api.Event) { out.Pot = new(potUpdateOut(u)) },
	}
}

func newPotIn(body *api.NewPot) *pot.Plan {
	rules := pot.Rules{
		Terms:           termsIn(body.Ruleset, body.Target, body.Difficulty),
		Mode:            pot.Mode(deref(body.Mode)),
		Wager:           body.Wager,
		NPCCount:        deref(body.NPCCount),
		AllowedSkills:   mapSlice(deref(body.AllowedSkills), func(s api.PotSkill) ruleset.Skill { return ruleset.Skill(s) }),
		Ties:            pot.Ties(deref(body.Ties)),
		CheatUpgrades:   deref(body.CheatUpgrades),
		CommittedRounds: deref(body.CommittedRounds),
		MaxRounds:       deref(body.MaxRounds),
		Pacing:          pacingIn(body.WaitForGM, body.NPCDice, body.PCDice),
		Seating:         game.Seating{OpenSeating: deref(body.OpenSeating)},
	}
	if body.SymbolValues != nil {
		given := map[pot.Symbol]*int{
			pot.Advantage: body.SymbolValues.Advantage,
			pot.Triumph:   body.SymbolValues.Triumph,
			pot.Threat:    body.SymbolValues.Threat,
			pot.Despair:   body.SymbolValues.Despair,
		}
		rules.SymbolValues = map[pot.Symbol]int{}
		for symbol, percent := range given {
			if percent != nil {
				rules.SymbolValues[symbol] = *percent
			}
		}
	}
	return &pot.Plan{
		Basics: basicsIn(body.Name, body.Notes, body.GMNotes, body.ExternalID, body.Seed),
		Rules:  rules,
		Seats:  mapSlice(body.Seats, potSeatIn),
	}
}

func potSeatIn(s api.NewPotSeat) pot.Seat { return pot.Seat{Seat: seatIn(api.NewSeat(s))} }

func checkIn(c api.CheckInput) pot.CheckInput {
	return pot.CheckInput{
		Skill: ruleset.Skill(deref(c.Skill)),
		Input: rollIn(api.RollInput{
			Roll:      c.Roll,
			Total:     c.Total,
			Level:     c.Level,
			Result:    c.Result,
			Modifier:  c.Modifier,
			BonusDice: c.BonusDice,
			Modifiers: c.Modifiers,
		}),
	}
}

func potInput(given api.PotInput) pot.Input {
	in := pot.Input{Seat: given.Seat, Check: mapPointer(given.Check, checkIn)}
	if given.Spends != nil {
		in.Spends = mapSlice(*given.Spends, func(s api.Spend) pot.SpendInput {
			return pot.SpendInput{Symbol: pot.Symbol(s.Symbol), Count: s.Count, Target: s.Target}
		})
	}
	return in
}

func potUpdate(u service.Update, err error) (api.PotUpdate, error) {
	if err != nil {
		return api.PotUpdate{}, err
	}
	return potUpdateOut(u), nil
}

func potUpdateOut(u service.Update) api.PotUpdate {
	return api.PotUpdate{
		Pot:       potOut(u.Game),
		NewRounds: mapSlice(game.RoundsAs[*pot.Round](u.NewRounds), potRoundOut),
		Purses:    mapSlice(u.Purses, purseOut),
	}
}

func potOut(g service.Game) api.Pot {
	p := g.State.(*pot.Pot)
	out := api.Pot{
		Game:            gameOut(g.Info),
		Mode:            api.PotMode(p.Mode),
		Wager:           p.Wager,
		NPCCount:        nilIfZero(p.NPCCount),
		Ruleset:         new(api.Ruleset(p.Dice())),
		Target:          p.Target,
		Difficulty:      deref(p.Difficulty),
		AllowedSkills:   mapSlice(p.AllowedSkills, potSkillOut),
		Ties:            api.PotTies(p.Ties),
		CheatUpgrades:   p.CheatUpgrades,
		CommittedRounds: p.CommittedRounds,
		MaxRounds:       nilIfZero(p.MaxRounds),
		WaitForGM:       p.WaitForGM,
		OpenSeating:     nilIfZero(p.OpenSeating),
		Carried:         p.Carried,
		NPCDice:         npcDiceOut(p.Pacing),
		PCDice:          pcDiceOut(p.Pacing),
		Held:            new(p.Held()),
		SittingOut:      nilIfEmpty(g.SittingOut),
		BookOpen:        g.BookOpen,
		BetsOpen:        nilIfZero(g.BetsOpen),
		Seats:           mapSlice(p.Seats, potSeatOut),
		WaitingFor:      mapSlice(g.WaitingFor, waitOut),
	}
	if p.Dice().Takes("symbol_values") {
		out.SymbolValues = new(byName(p.Worth()))
	}
	if p.RoundOpen() {
		out.OpenRound = new(potOpenRoundOut(p))
	}
	return out
}

func potOpenRoundOut(p *pot.Pot) api.PotOpenRound {
	return api.PotOpenRound{Number: p.NextRound(), Seats: mapSlice(p.Hands, potHandOut)}
}

func potSkillOut(skill ruleset.Skill) api.PotSkill { return api.PotSkill(skill) }

func potSeatOut(s pot.Seat) api.PotSeat {
	seat := seatOut(s.Seat)
	return api.PotSeat{Seat: seat, Skill: seat.Skill, Modifiers: seat.Modifiers, SittingOut: nilIfZero(s.SittingOut)}
}

// potCheckOut returns a check as the contract has it: narrative dice in fields of their own, and any others as one
// roll. The contract promises a result either way.
func potCheckOut(c *pot.Check) api.PotRoundSeat {
	out := api.PotRoundSeat{Skill: nilIfZero(api.PotSkill(c.Skill)), Source: api.Source(c.Source), Caught: c.Caught}
	switch {
	case c.Result != nil:
		out.Dice, out.Faces, out.Result = mapPointer(c.Dice, diceOut), facesOut(c.Faces), resultOut(*c.Result)
		out.Counted = mapPointer(c.Counted, resultOut)
	case c.Passed():
		out.Check, out.Result = new(rollOut(c.Roll)), api.Result{Success: 1}
	default:
		out.Check, out.Result = new(rollOut(c.Roll)), api.Result{Failure: 1}
	}
	return out
}

func potHandOut(h *pot.Hand) api.PotOpenSeat {
	if h.Check == nil {
		return api.PotOpenSeat{Seat: h.Seat}
	}
	c := potCheckOut(h.Check)
	out := api.PotOpenSeat{
		Seat:    h.Seat,
		Skill:   c.Skill,
		Check:   c.Check,
		Dice:    c.Dice,
		Faces:   c.Faces,
		Result:  &c.Result,
		Counted: c.Counted,
		Source:  &c.Source,
		Caught:  &c.Caught,
	}
	if h.Aimed || len(h.Spends) > 0 {
		out.Spends = new(mapSlice(h.Spends, func(s pot.SpendInput) api.Spend {
			return api.Spend{Symbol: api.Symbol(s.Symbol), Count: s.Count, Target: s.Target}
		}))
	}
	return out
}

func potRoundOut(r *pot.Round) api.PotRound {
	return api.PotRound{
		Number:  r.Number,
		Wager:   r.Wager,
		Outcome: api.PotRoundOutcome(r.Outcome),
		Pot:     r.Pot,
		Winners: orEmpty(r.Winners),
		SatOut:  orEmpty(r.SatOut),
		NPCPool: r.NPCPool,
		Seats:   mapSlice(r.Seats, potRoundSeatOut),
		Summary: r.Summary,
	}
}

func potRoundSeatOut(s *pot.RoundSeat) api.PotRoundSeat {
	out := potCheckOut(&s.Check)
	out.Seat, out.Wager, out.Net, out.Unspent = s.Seat, s.Wager, s.Net, byName(s.Unspent)
	out.Spends = mapSlice(s.Spends, func(s pot.Spend) api.RoundSpend {
		return api.RoundSpend{Symbol: api.Symbol(s.Symbol), Count: s.Count, Target: s.Target}
	})
	return out
}

// newPotOut returns a plan as the request that would create it.
func newPotOut(p *pot.Plan) api.NewPot {
	worth := func(s pot.Symbol) *int {
		if percent, set := p.SymbolValues[s]; set {
			return &percent
		}
		return nil
	}
	return api.NewPot{
		Name:            nilIfZero(p.Name),
		Notes:           nilIfZero(p.Notes),
		GMNotes:         nilIfZero(p.GMNotes),
		Mode:            nilIfZero(api.PotMode(p.Mode)),
		Wager:           p.Wager,
		NPCCount:        nilIfZero(p.NPCCount),
		Ruleset:         nilIfZero(api.Ruleset(p.Ruleset)),
		Target:          p.Target,
		Difficulty:      p.Difficulty,
		AllowedSkills:   nilIfEmpty(mapSlice(p.AllowedSkills, potSkillOut)),
		Ties:            nilIfZero(api.PotTies(p.Ties)),
		CheatUpgrades:   nilIfZero(p.CheatUpgrades),
		CommittedRounds: nilIfZero(p.CommittedRounds),
		MaxRounds:       nilIfZero(p.MaxRounds),
		WaitForGM:       nilIfZero(p.WaitForGM),
		OpenSeating:     nilIfZero(p.OpenSeating),
		NPCDice:         nilIfZero(api.NPCDice(p.NPCDice)),
		PCDice:          nilIfZero(api.PCDice(p.PCDice)),
		SymbolValues: nilIfZero(api.SymbolValues{
			Advantage: worth(pot.Advantage),
			Triumph:   worth(pot.Triumph),
			Threat:    worth(pot.Threat),
			Despair:   worth(pot.Despair),
		}),
		Seats: mapSlice(p.Seats, func(seat pot.Seat) api.NewPotSeat { return api.NewPotSeat(newSeatOut(seat.Seat)) }),
	}
}
