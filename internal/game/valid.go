package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/croupier/croupier/internal/dice"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// Play always leaves a state valid, so only imported data needs these checks. Each game's valid.go lists the
// conditions that its rules rely on, and the bounds that the API's schema enforces on requests.
// An error's text names the part that is invalid, and the importer puts it into a sentence.

// MaxRounds bounds the options that count rounds.
const MaxRounds = 1_000_000

// RequireAll returns an error that names what was checked, unless all the conditions hold.
// Every condition is evaluated, so one must not rely on another to guard an index or a pointer.
func RequireAll(what string, conditions ...bool) error {
	if !slices.Contains(conditions, false) {
		return nil
	}
	return errors.New(what)
}

// CheckInOrder runs checks until one fails, so each may rely on those before it.
func CheckInOrder(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// Within reports whether all the values are between low and high, inclusive.
func Within[N int | int64](low, high N, values ...N) bool {
	return !slices.ContainsFunc(values, func(n N) bool { return n < low || n > high })
}

// OneOf reports whether a value is among the choices.
func OneOf[T comparable](value T, choices ...T) bool { return slices.Contains(choices, value) }

// Fits reports whether every text has at most maxLength characters and no NUL, which Postgres cannot store.
func Fits(maxLength int, texts ...string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool {
		return utf8.RuneCountInString(text) > maxLength || strings.Contains(text, "\x00")
	})
}

// IsName reports whether a text is a valid name: not blank, and not too long.
func IsName(text string) bool { return Fits(200, text) && strings.Trim(text, " \t\n\f\r") != "" }

// Ascending reports whether seat numbers are sorted, distinct, and between 1 and seats.
func Ascending(seats int, numbers []int) bool {
	distinct := len(slices.Compact(slices.Clone(numbers))) == len(numbers)
	return Within(1, seats, numbers...) && slices.IsSorted(numbers) && distinct
}

// ValidPacing checks the pacing options.
func (p Pacing) ValidPacing() error {
	return cmp.Or(
		RequireAll("npc_dice", OneOf(p.NPCDice, "", dice.Server, dice.Table)),
		RequireAll("pc_dice", OneOf(p.PCDice, "", PlayersRoll, ServerRolls)),
	)
}

// ValidInput checks a seat in a plan, which must have none of the fields that play sets.
func (s Seat) ValidInput() error {
	if err := s.validSettings(); err != nil {
		return err
	}
	return RequireAll("a seat that has not sat down", s.Number == 0, s.Status == "", s.Net == 0, !s.Played, s.Disqualified == nil)
}

// validSettings checks the fields of a seat that a request can set.
func (s Seat) validSettings() error {
	return cmp.Or(
		s.Skills.Valid(),
		s.OwnSkills.Valid(),
		RequireAll("a seat's name or kind", Fits(200, s.Name, s.ExternalID, s.CharacterID), OneOf(s.Kind, "", PC, NPC)),
		RequireAll("a seat's choice or modifiers",
			s.Skill == "" || s.Skill.IsApproach(),
			ruleset.Circumstances{RollModifier: s.RollModifiers.Luck, Modifiers: s.Modifiers}.InBounds(),
			ruleset.Circumstances{RollModifier: s.RollModifiers.Gambling}.InBounds(),
		),
	)
}

// ValidSeats checks a game's progress, and the fields that the seats of every game have.
// The game's terms must have been found complete.
func ValidSeats(state State, statuses ...SeatStatus) error {
	progress, diceRules := state.CurrentProgress(), state.DiceRules()
	seated := map[string]bool{}
	for i, seat := range state.AllSeats() {
		err := cmp.Or(
			seat.validSettings(),
			RequireAll("a seat's number, name or character",
				seat.Number == i+1, IsName(seat.Name), seat.Kind != "", !seated[seat.CharacterID]),
			RequireAll("a seat's skills", diceRules.CheckSeat(seat) == nil),
			RequireAll("a seat's status", OneOf(seat.Status, statuses...), !seat.Played || progress.RoundsPlayed > 0),
			RequireAll("a seat's disqualification",
				seat.Disqualified == nil || !OneOf(seat.Status, Playing, Winner) && Fits(200, seat.Disqualified.Reason)),
			RequireAll("a seat's net", Within(-2*money.MaxBalance, 2*money.MaxBalance, seat.Net)),
		)
		if err != nil {
			return err
		}
		seated[seat.CharacterID] = seat.CharacterID != ""
	}
	return RequireAll("the game's status", OneOf(progress.Status, Open, Finished, Cancelled), progress.RoundsPlayed >= 0)
}
