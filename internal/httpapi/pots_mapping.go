package httpapi

import (
	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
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
		Mode:            pot.Mode(deref(body.Mode)),
		Wager:           body.Wager,
		NPCCount:        deref(body.NPCCount),
		AllowedSkills:   mapSlice(deref(body.AllowedSkills), func(s api.PotSkill) pot.Skill { return pot.Skill(s) }),
		Ties:            pot.Ties(deref(body.Ties)),
		CheatUpgrades:   deref(body.CheatUpgrades),
		CommittedRounds: deref(body.CommittedRounds),
		MaxRounds:       deref(body.MaxRounds),
		Pacing:          pacingIn(body.WaitForGM, body.NPCDice),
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
		Basics:     basicsIn(body.Name, body.Notes, body.GMNotes, body.ExternalID, body.Seed),
		Rules:      rules,
		Difficulty: body.Difficulty,
		Seats:      mapSlice(body.Seats, potSeatIn),
	}
}

func potSeatIn(s api.NewPotSeat) pot.Seat {
	return pot.Seat{
		Seat: seatIn(api.NewSeat{
			CharacterID: s.CharacterID,
			Name:        s.Name,
			Kind:        s.Kind,
			Skills:      s.Skills,
			ExternalID:  s.ExternalID,
		}),
		Choice: choiceIn(s.Skill, s.Modifiers),
	}
}

func choiceIn(skill *api.PotSkill, modifiers *api.Modifiers) pot.Choice {
	return pot.Choice{Skill: pot.Skill(deref(skill)), Modifiers: mapPointer(modifiers, modifiersIn)}
}

func potInput(given api.PotInput) pot.Input {
	in := pot.Input{Seat: given.Seat}
	if given.Check != nil {
		in.Check = &pot.CheckInput{
			Choice: choiceIn(given.Check.Skill, given.Check.Modifiers),
			Result: mapPointer(given.Check.Result, resultIn),
		}
	}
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
		Difficulty:      p.Difficulty,
		AllowedSkills:   mapSlice(p.AllowedSkills, potSkillOut),
		Ties:            api.PotTies(p.Ties),
		CheatUpgrades:   p.CheatUpgrades,
		CommittedRounds: p.CommittedRounds,
		MaxRounds:       nilIfZero(p.MaxRounds),
		WaitForGM:       p.WaitForGM,
		Carried:         p.Carried,
		NPCDice:         npcDiceOut(p.Pacing),
		Held:            new(p.Held()),
		SittingOut:      nilIfEmpty(g.SittingOut),
		SymbolValues:    new(bySymbolName(p.Worth())),
		BookOpen:        g.BookOpen,
		Seats:           mapSlice(p.Seats, potSeatOut),
		WaitingFor:      mapSlice(g.WaitingFor, waitOut),
	}
	if p.RoundOpen() {
		out.OpenRound = &api.PotOpenRound{Number: p.NextRound(), Seats: mapSlice(p.Hands, potHandOut)}
	}
	return out
}

func potSkillOut(skill pot.Skill) api.PotSkill { return api.PotSkill(skill) }

func potSeatOut(s pot.Seat) api.PotSeat {
	return api.PotSeat{
		Seat:      seatOut(s.Seat),
		Skill:     nilIfZero(api.PotSkill(s.Skill)),
		Modifiers: mapPointer(s.Modifiers, modifiersOut),
	}
}

func potHandOut(h *pot.Hand) api.PotOpenSeat {
	c := h.Check
	if c == nil {
		return api.PotOpenSeat{Seat: h.Seat}
	}
	out := api.PotOpenSeat{
		Seat:   h.Seat,
		Skill:  nilIfZero(api.PotSkill(c.Skill)),
		Dice:   mapPointer(c.Dice, diceOut),
		Faces:  facesOut(c.Faces),
		Result: new(resultOut(c.Result)),
		Source: new(api.Source(c.Source)),
		Caught: &c.Caught,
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
	return api.PotRoundSeat{
		Seat:   s.Seat,
		Skill:  nilIfZero(api.PotSkill(s.Skill)),
		Dice:   mapPointer(s.Dice, diceOut),
		Faces:  facesOut(s.Faces),
		Result: resultOut(s.Result),
		Source: api.Source(s.Source),
		Caught: s.Caught,
		Wager:  s.Wager,
		Net:    s.Net,
		Spends: mapSlice(s.Spends, func(s pot.Spend) api.RoundSpend {
			return api.RoundSpend{Symbol: api.Symbol(s.Symbol), Count: s.Count, Target: s.Target}
		}),
		Unspent: bySymbolName(s.Unspent),
	}
}

func bySymbolName(numbers map[pot.Symbol]int) map[string]int {
	named := map[string]int{}
	for symbol, n := range numbers {
		named[string(symbol)] = n
	}
	return named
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
		Difficulty:      p.Difficulty,
		AllowedSkills:   nilIfEmpty(mapSlice(p.AllowedSkills, potSkillOut)),
		Ties:            nilIfZero(api.PotTies(p.Ties)),
		CheatUpgrades:   nilIfZero(p.CheatUpgrades),
		CommittedRounds: nilIfZero(p.CommittedRounds),
		MaxRounds:       nilIfZero(p.MaxRounds),
		WaitForGM:       nilIfZero(p.WaitForGM),
		NPCDice:         nilIfZero(api.NPCDice(p.NPCDice)),
		SymbolValues: nilIfZero(api.SymbolValues{
			Advantage: worth(pot.Advantage),
			Triumph:   worth(pot.Triumph),
			Threat:    worth(pot.Threat),
			Despair:   worth(pot.Despair),
		}),
		Seats: mapSlice(p.Seats, func(seat pot.Seat) api.NewPotSeat {
			s := newSeatOut(seat.Seat)
			return api.NewPotSeat{
				CharacterID: s.CharacterID,
				Name:        s.Name,
				Kind:        s.Kind,
				ExternalID:  s.ExternalID,
				Skills:      s.Skills,
				Skill:       nilIfZero(api.PotSkill(seat.Skill)),
				Modifiers:   mapPointer(seat.Modifiers, modifiersOut),
			}
		}),
	}
}
