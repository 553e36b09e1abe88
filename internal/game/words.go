package game

import (
	"fmt"
	"slices"
	"strings"
)

// List joins words as a sentence does: "a, b and c".
func List(words []string) string { return join(words, " and ") }

// Either joins alternatives: "a, b or c".
func Either(words []string) string { return join(words, " or ") }

func join(words []string, beforeLast string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + beforeLast + words[last]
}

// mostNames keeps a summary to a line or two, however large the game.
const mostNames = 4

// Names lists seats by name. Of a crowd it names a few, PCs first, and counts the rest.
func Names(seats []*Seat) string {
	rest := 0
	if len(seats) > mostNames {
		rest = len(seats) - (mostNames - 1)
		seats = PCsFirst(seats)[:mostNames-1]
	}
	var names []string
	for _, seat := range seats {
		names = append(names, seat.Name)
	}
	if rest > 0 {
		names = append(names, fmt.Sprintf("%d others", rest))
	}
	return List(names)
}

// PCsFirst returns the seats with the PCs moved to the front.
func PCsFirst(seats []*Seat) []*Seat {
	pcs := slices.DeleteFunc(slices.Clone(seats), func(s *Seat) bool { return s.Kind != PC })
	npcs := slices.DeleteFunc(slices.Clone(seats), func(s *Seat) bool { return s.Kind == PC })
	return append(pcs, npcs...)
}

// Plural picks the form of a word that agrees with a count.
func Plural(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}

// Count writes a number with its noun: "1 success", "2 successes".
func Count(count int, one, many string) string {
	return fmt.Sprintf("%d %s", count, Plural(count, one, many))
}

// Ordinal writes a place: "1st", "12th", "23rd".
func Ordinal(place int) string {
	suffix := "th"
	if last := place % 10; last >= 1 && last <= 3 && place%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(place, suffix)
}
