package httpapi

import (
	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
)

func skillsIn(given *api.Skills) ruleset.Skills {
	s := deref(given)
	return ruleset.Skills{
		Luck:        s.Luck,
		Gambling:    s.Gambling,
		Cool:        (*narrative.Rating)(s.Cool),
		Deception:   (*narrative.Rating)(s.Deception),
		Skulduggery: (*narrative.Rating)(s.Skulduggery),
		Bonuses:     ruleset.NamedBonuses(deref(s.Bonuses)),
	}
}

func skillsChange(give *api.Skills, remove *api.RemoveSkills) ruleset.SkillsChange {
	return ruleset.SkillsChange{
		Give:   skillsIn(give),
		Remove: mapSlice(deref(remove), func(name api.SkillName) string { return string(name) }),
	}
}

func skillsOut(s ruleset.Skills) *api.Skills {
	var bonuses *api.Bonuses
	if len(s.Bonuses) > 0 {
		bonuses = new(api.Bonuses(byName(s.Bonuses)))
	}
	return nilIfZero(api.Skills{
		Bonuses:     bonuses,
		Luck:        s.Luck,
		Gambling:    s.Gambling,
		Cool:        (*api.Rating)(s.Cool),
		Deception:   (*api.Rating)(s.Deception),
		Skulduggery: (*api.Rating)(s.Skulduggery),
	})
}

func byName[Name ~string](numbers map[Name]int) map[string]int {
	named := map[string]int{}
	for name, n := range numbers {
		named[string(name)] = n
	}
	return named
}

func termsIn(name *api.Ruleset, target, difficulty *int) ruleset.Terms {
	return ruleset.Terms{Ruleset: ruleset.Name(deref(name)), Target: target, Difficulty: difficulty}
}

func choiceIn(skill *api.PotSkill, modifiers *api.Modifiers) game.Choice {
	return game.Choice{Skill: ruleset.Skill(deref(skill)), Modifiers: mapPointer(modifiers, modifiersIn)}
}

func rollIn(r api.RollInput) ruleset.Input {
	return ruleset.Input{
		Roll:      deref(r.Roll),
		Level:     dice.LevelNamed(string(deref(r.Level))),
		Modifier:  r.Modifier,
		BonusDice: r.BonusDice,
		Total:     r.Total,
		Result:    mapPointer(r.Result, resultIn),
		Modifiers: mapPointer(r.Modifiers, modifiersIn),
	}
}

func rollOut(r ruleset.Roll) api.Roll {
	return api.Roll{
		Chance:    r.Chance,
		Roll:      nilIfZero(r.Roll),
		Level:     api.Level(r.Level),
		Source:    api.Source(r.Source),
		Modifier:  nilIfZero(r.Modifier),
		BonusDice: nilIfZero(r.BonusDice),
		Dropped:   nilIfEmpty(r.Dropped),
		Bonus:     r.Bonus,
		Target:    r.Target,
		Total:     r.Total,
		Modifiers: mapPointer(r.Modifiers, modifiersOut),
		Dice:      mapPointer(r.Dice, diceOut),
		Faces:     facesOut(r.Faces),
		Result:    mapPointer(r.Result, resultOut),
		Counted:   mapPointer(r.Counted, resultOut),
	}
}

func rollModifiersIn(given api.RollModifiers) game.RollModifiers {
	in := func(m api.RollModifier) ruleset.RollModifier {
		return ruleset.RollModifier{Modifier: deref(m.Modifier), BonusDice: deref(m.BonusDice)}
	}
	return game.RollModifiers{Luck: in(deref(given.Luck)), Gambling: in(deref(given.Gambling))}
}

func rollModifiersOut(standing game.RollModifiers) *api.RollModifiers {
	out := func(m ruleset.RollModifier) *api.RollModifier {
		return nilIfZero(api.RollModifier{Modifier: nilIfZero(m.Modifier), BonusDice: nilIfZero(m.BonusDice)})
	}
	return nilIfZero(api.RollModifiers{Luck: out(standing.Luck), Gambling: out(standing.Gambling)})
}

func modifiersIn(m api.Modifiers) narrative.Modifiers {
	return narrative.Modifiers{
		Boost:              deref(m.Boost),
		Setback:            deref(m.Setback),
		Upgrades:           deref(m.Upgrades),
		DifficultyUpgrades: deref(m.DifficultyUpgrades),
	}
}

func modifiersOut(m narrative.Modifiers) api.Modifiers {
	return api.Modifiers{
		Boost:              &m.Boost,
		Setback:            &m.Setback,
		Upgrades:           &m.Upgrades,
		DifficultyUpgrades: &m.DifficultyUpgrades,
	}
}

func resultIn(r api.ResultInput) narrative.Result {
	return narrative.Result{
		Success:   deref(r.Success),
		Failure:   deref(r.Failure),
		Advantage: deref(r.Advantage),
		Threat:    deref(r.Threat),
		Triumph:   deref(r.Triumph),
		Despair:   deref(r.Despair),
	}
}

func resultOut(r narrative.Result) api.Result {
	return api.Result{
		Success:   r.Success,
		Failure:   r.Failure,
		Advantage: r.Advantage,
		Threat:    r.Threat,
		Triumph:   r.Triumph,
		Despair:   r.Despair,
	}
}

func diceOut(p narrative.Pool) api.Dice {
	return api.Dice{
		Ability:     p.Ability,
		Proficiency: p.Proficiency,
		Boost:       p.Boost,
		Difficulty:  p.Difficulty,
		Challenge:   p.Challenge,
		Setback:     p.Setback,
	}
}

func facesOut(faces []dice.Face) *api.Faces {
	return nilIfEmpty(mapSlice(faces, func(f dice.Face) api.Face {
		out := api.Face{Die: api.FaceDie(f.Die), Face: f.Face}
		if symbols := narrative.Die(f.Die).Faces(); symbols != nil {
			out.Symbols = new(resultOut(symbols[f.Face-1]))
		}
		return out
	}))
}
