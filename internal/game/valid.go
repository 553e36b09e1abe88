package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/dice/percentile"
	"github.com/croupier/croupier/internal/money"
)

// Play keeps a state valid, so only an import has to ask. Each game's valid.go has
// the conditions that its rules rely on, and the bounds that requests are held to.

// MaxRounds bounds the options that count rounds.
const MaxRounds = 1_000_000

// Require returns an error that names something, unless it is as it should be.
func Require(ok bool, what string) error {
	if ok {
		return nil
	}
	return errors.New(what)
}

// Within reports whether all the values are in a range.
func Within[N int | int64](low, high N, values ...N) bool {
	return !slices.ContainsFunc(values, func(n N) bool { return n < low || n > high })
}

// OneOf reports whether a value is one of some.
func OneOf[T comparable](value T, choices ...T) bool { return slices.Contains(choices, value) }

// Fits reports whether all the texts can be stored, and have so many characters at most.
func Fits(most int, texts ...string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return utf8.RuneCountInString(text) > most || strings.Contains(text, "\x00") })
}

// IsName reports whether a text will do as a name.
func IsName(text string) bool { return Fits(200, text) && strings.Trim(text, " \t\n\f\r") != "" }

// Ascending reports whether some seat numbers are in order, each once, and no higher than a game has.
func Ascending(seats int, numbers []int) bool {
	return Within(1, seats, numbers...) && slices.IsSorted(numbers) && len(slices.Compact(slices.Clone(numbers))) == len(numbers)
}

// Valid checks the bounds of skills.
func (s Skills) Valid() error {
	ok := Within(0, percentile.MaxChance, *cmp.Or(s.Luck, new(0)), *cmp.Or(s.Gambling, new(0)))
	for _, r := range []*narrative.Rating{s.Cool, s.Deception, s.Skulduggery} {
		ok = ok && (r == nil || Within(1, 10, r.Characteristic) && Within(0, 10, r.Ranks))
	}
	return Require(ok, "a skill")
}

func (m RollModifier) valid() bool {
	return Within(-percentile.MaxChance, percentile.MaxChance, m.Modifier) && Within(-percentile.MaxBonusDice, percentile.MaxBonusDice, m.BonusDice)
}

// Valid checks the pacing.
func (p Pacing) Valid() error { return Require(OneOf(p.NPCDice, "", Server, Table), "npc_dice") }

// ValidInput checks what a request can give a seat, and that play has added nothing.
func (s Seat) ValidInput() error {
	return cmp.Or(s.validSheet(), Require(s.Number == 0 && s.Status == "" && s.Net == 0 && !s.Played, "a seat that has not sat down"))
}

func (s Seat) validSheet() error {
	return cmp.Or(s.Skills.Valid(), s.OwnSkills.Valid(),
		Require(Fits(200, s.Name, s.ExternalID, s.CharacterID) && OneOf(s.Kind, "", PC, NPC), "a seat's name or kind"),
		Require(s.RollModifiers.Luck.valid() && s.RollModifiers.Gambling.valid(), "a seat's modifiers"))
}

// ValidSeats checks what any game's seats have in common, and how far it has got.
func ValidSeats(p Progress, seats []*Seat, statuses ...SeatStatus) error {
	seated := map[string]bool{}
	for i, s := range seats {
		if err := cmp.Or(s.validSheet(),
			Require(s.Number == i+1 && IsName(s.Name) && s.Kind != "" && !seated[s.CharacterID], "a seat's number, name or character"),
			Require(OneOf(s.Status, statuses...) && (!s.Played || p.RoundsPlayed > 0), "a seat's status"),
			Require(Within(-2*money.MaxBalance, 2*money.MaxBalance, s.Net), "a seat's net"),
		); err != nil {
			return err
		}
		seated[s.CharacterID] = s.CharacterID != ""
	}
	return Require(OneOf(p.Status, Open, Finished, Cancelled) && p.RoundsPlayed >= 0, "the game's status")
}

// HasPercentileSkills reports whether a seat can roll Luck and Gambling.
func (s *Seat) HasPercentileSkills() bool { return s.Skills.Luck != nil && s.Skills.Gambling != nil }

// Valid checks a roll against its own grading. A nil roll is valid.
func (r *Roll) Valid(ruleset percentile.Ruleset) error {
	if r == nil {
		return nil
	}
	extra := 0
	if r.Source == Server {
		extra = percentile.SkillCheck{BonusDice: r.BonusDice}.ExtraDice()
	}
	return Require(r.Chance != nil && Within(0, percentile.MaxChance, *r.Chance) && r.valid() && r.Level.Rank() >= 0 &&
		OneOf(r.Source, Server, Table) && len(r.Dropped) == extra && Within(1, percentile.Sides, r.Dropped...) &&
		(r.Roll == 0 && r.Source == Table || Within(1, percentile.Sides, r.Roll) && r.Level == ruleset.Grade(*r.Chance, r.Roll)), "a roll")
}
