package httpapi

import (
	"github.com/croupier/croupier/api"
	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/game"
)

func skillsIn(given *api.Skills) game.Skills {
	s := deref(given)
	return game.Skills{
		Luck:        s.Luck,
		Gambling:    s.Gambling,
		Cool:        (*narrative.Rating)(s.Cool),
		Deception:   (*narrative.Rating)(s.Deception),
		Skulduggery: (*narrative.Rating)(s.Skulduggery),
	}
}

func skillsChange(give *api.Skills, remove *api.RemoveSkills) game.SkillsChange {
	return game.SkillsChange{
		Give:   skillsIn(give),
		Remove: mapSlice(deref(remove), func(name api.SkillName) string { return string(name) }),
	}
}

func skillsOut(s game.Skills) *api.Skills {
	return nilIfZero(api.Skills{
		Luck:        s.Luck,
		Gambling:    s.Gambling,
		Cool:        (*api.Rating)(s.Cool),
		Deception:   (*api.Rating)(s.Deception),
		Skulduggery: (*api.Rating)(s.Skulduggery),
	})
}

func rollIn(r api.RollInput) game.RollInput {
	return game.RollInput{
		Roll:      deref(r.Roll),
		Level:     percentile.LevelNamed(string(deref(r.Level))),
		Modifier:  r.Modifier,
		BonusDice: r.BonusDice,
	}
}

func rollOut(r game.Roll) api.Roll {
	return api.Roll{
		Chance:    r.Chance,
		Roll:      nilIfZero(r.Roll),
		Level:     api.Level(r.Level),
		Source:    api.Source(r.Source),
		Modifier:  nilIfZero(r.Modifier),
		BonusDice: nilIfZero(r.BonusDice),
		Dropped:   nilIfEmpty(r.Dropped),
	}
}

func rollModifiersIn(given api.RollModifiers) game.RollModifiers {
	in := func(m api.RollModifier) game.RollModifier {
		return game.RollModifier{Modifier: deref(m.Modifier), BonusDice: deref(m.BonusDice)}
	}
	return game.RollModifiers{Luck: in(deref(given.Luck)), Gambling: in(deref(given.Gambling))}
}

func rollModifiersOut(standing game.RollModifiers) *api.RollModifiers {
	out := func(m game.RollModifier) *api.RollModifier {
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

func facesOut(faces []narrative.Face) *api.Faces {
	return nilIfEmpty(mapSlice(faces, func(f narrative.Face) api.Face {
		return api.Face{Die: api.FaceDie(f.Die), Face: f.Face, Symbols: new(resultOut(f.Die.Faces()[f.Face-1]))}
	}))
}
