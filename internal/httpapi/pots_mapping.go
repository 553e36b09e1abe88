package httpapi

import (
	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/service"
)

func newPot(b *api.NewPot) service.NewPot {
	rules := pot.Rules{
		Mode:            pot.Mode(val(b.Mode)),
		Wager:           b.Wager,
		NPCCount:        val(b.NPCCount),
		AllowedSkills:   each(val(b.AllowedSkills), func(s api.PotSkill) pot.Skill { return pot.Skill(s) }),
		Ties:            pot.Ties(val(b.Ties)),
		CheatUpgrades:   val(b.CheatUpgrades),
		CommittedRounds: val(b.CommittedRounds),
		MaxRounds:       val(b.MaxRounds),
		WaitForGM:       val(b.WaitForGM),
	}
	return service.NewPot{NewGame: newGame(b.Name, b.ExternalID, b.Seed), Rules: rules, Difficulty: b.Difficulty, Seats: each(b.Seats, potSeatIn)}
}

func potSeatIn(s api.NewPotSeat) pot.Seat {
	return pot.Seat{
		Seat:   seatIn(api.NewSeat{CharacterID: s.CharacterID, Name: s.Name, Kind: s.Kind, Skills: s.Skills, ExternalID: s.ExternalID}),
		Choice: choiceIn(s.Skill, s.Modifiers),
	}
}

func choiceIn(skill *api.PotSkill, modifiers *api.Modifiers) pot.Choice {
	return pot.Choice{Skill: pot.Skill(val(skill)), Modifiers: maybe(modifiers, modifiersIn)}
}

func potInput(given api.PotInput) pot.Input {
	in := pot.Input{Seat: given.Seat}
	if c := given.Check; c != nil {
		in.Check = &pot.CheckInput{Choice: choiceIn(c.Skill, c.Modifiers), Result: maybe(c.Result, resultIn)}
	}
	if given.Spends != nil {
		in.Spends = each(*given.Spends, func(s api.Spend) pot.SpendInput {
			return pot.SpendInput{Symbol: pot.Symbol(s.Symbol), Count: s.Count, Target: s.Target}
		})
	}
	return in
}

func potUpdate(u service.PotUpdate, err error) (api.PotUpdate, error) {
	if err != nil {
		return api.PotUpdate{}, err
	}
	return api.PotUpdate{Pot: potOut(u.Game), NewRounds: each(u.NewRounds, potRoundOut), Purses: each(u.Purses, purseOut)}, nil
}

func potOut(g service.Game[*pot.Pot]) api.Pot {
	p := g.State
	out := api.Pot{
		Game: gameOut(g.Info), Mode: api.PotMode(p.Mode), Wager: p.Wager, NPCCount: opt(p.NPCCount), Difficulty: p.Difficulty,
		AllowedSkills: each(p.AllowedSkills, func(s pot.Skill) api.PotSkill { return api.PotSkill(s) }),
		Ties:          api.PotTies(p.Ties), CheatUpgrades: p.CheatUpgrades, CommittedRounds: p.CommittedRounds,
		MaxRounds: opt(p.MaxRounds), WaitForGM: p.WaitForGM, Carried: p.Carried,
		Seats: each(p.Seats, potSeatOut), WaitingFor: each(g.WaitingFor, waitOut),
	}
	if p.RoundOpen() {
		out.OpenRound = &api.PotOpenRound{Number: p.NextRound(), Seats: each(p.Hands, potHandOut)}
	}
	return out
}

func potSeatOut(s pot.Seat) api.PotSeat {
	return api.PotSeat{Seat: seatOut(s.Seat), Skill: opt(api.PotSkill(s.Skill)), Modifiers: maybe(s.Modifiers, modifiersOut)}
}

func potHandOut(h *pot.Hand) api.PotOpenSeat {
	c := h.Check
	if c == nil {
		return api.PotOpenSeat{Seat: h.Seat}
	}
	out := api.PotOpenSeat{
		Seat: h.Seat, Skill: opt(api.PotSkill(c.Skill)), Dice: maybe(c.Dice, diceOut), Faces: facesOut(c.Faces),
		Result: new(resultOut(c.Result)), Source: new(api.Source(c.Source)), Caught: &c.Caught,
	}
	if h.Aimed || len(h.Spends) > 0 {
		out.Spends = new(each(h.Spends, func(s pot.SpendInput) api.Spend {
			return api.Spend{Symbol: api.Symbol(s.Symbol), Count: s.Count, Target: s.Target}
		}))
	}
	return out
}

func potRoundOut(r *pot.Round) api.PotRound {
	return api.PotRound{
		Number: r.Number, Wager: r.Wager, Outcome: api.PotRoundOutcome(r.Outcome), Pot: r.Pot, Winners: orEmpty(r.Winners),
		SatOut: orEmpty(r.SatOut), NPCPool: r.NPCPool, Seats: each(r.Seats, potRoundSeatOut), Summary: r.Summary,
	}
}

func potRoundSeatOut(s *pot.RoundSeat) api.PotRoundSeat {
	out := api.PotRoundSeat{
		Seat: s.Seat, Skill: opt(api.PotSkill(s.Skill)), Dice: maybe(s.Dice, diceOut), Faces: facesOut(s.Faces),
		Result: resultOut(s.Result), Source: api.Source(s.Source), Caught: s.Caught, Wager: s.Wager, Net: s.Net,
		Spends: each(s.Spends, func(s pot.Spend) api.RoundSpend {
			return api.RoundSpend{Symbol: api.Symbol(s.Symbol), Count: s.Count, Target: s.Target}
		}),
		Unspent: map[string]int{},
	}
	for symbol, count := range s.Unspent {
		out.Unspent[string(symbol)] = count
	}
	return out
}
