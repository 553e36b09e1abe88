// Package story writes a game as Markdown. It knows only what all kinds of game have in common.
package story

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/game"
)

// Story is a game to tell. Only the public facts of its State are read.
type Story struct {
	game.Narrator
	// Notes are the game's public notes.
	Notes string
	State game.State
	// Paragraphs are what happened, in order. CutShort is set if they stop before the game does.
	Paragraphs []string
	CutShort   bool
}

// Markdown returns the story in CommonMark, with a table as in GitHub's dialect.
func (s Story) Markdown() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\n", escape(s.Title()))
	for line := range strings.Lines(s.Notes) {
		if text := escape(line); text != "" {
			fmt.Fprintf(&out, "\n> %s\n", text)
		}
	}
	fmt.Fprintf(&out, "\n## %s\n", s.T("story.play"))
	for _, paragraph := range s.Paragraphs {
		fmt.Fprintf(&out, "\n%s\n", escape(paragraph))
	}
	if s.CutShort {
		fmt.Fprintf(&out, "\n*%s*\n", s.T("story.cut_short"))
	}
	fmt.Fprintf(&out, "\n## %s\n\n%s\n\n", s.T("story.outcome"), escape(s.outcome()))
	s.writeSeats(&out)
	return out.Bytes()
}

func (s Story) outcome() string {
	progress := s.State.CurrentProgress()
	var winners []int
	for _, seat := range s.Seats {
		if seat.Status == game.Winner {
			winners = append(winners, seat.Number)
		}
	}
	status := s.T("story.status."+string(progress.Status), "count", progress.RoundsPlayed)
	return s.Sentences(status, s.AboutSeats("story.winners", winners))
}

// writeSeats writes a row for each seat. In a game with places, those still in come first and the rest by place.
func (s Story) writeSeats(out *bytes.Buffer) {
	writeRow := func(cells ...string) { fmt.Fprintf(out, "| %s |\n", strings.Join(cells, " | ")) }
	seats := slices.Clone(s.Seats)
	heading, alignment := []string{s.T("story.seat"), s.T("story.name"), s.T("story.net")}, []string{"--:", "---", "--:"}
	ranked, hasPlaces := s.State.(game.Ranked)
	if hasPlaces {
		heading, alignment = append(heading, s.T("story.place")), append(alignment, "---")
		slices.SortStableFunc(seats, func(a, b *game.Seat) int { return cmp.Compare(rank(ranked, a), rank(ranked, b)) })
	}
	writeRow(heading...)
	writeRow(alignment...)
	for _, seat := range seats {
		name := escape(seat.Name)
		if seat.Disqualified != nil {
			name += " (" + s.T("bracket.note.disqualified") + ")"
		}
		cells := []string{s.Number(seat.Number), name, escape(s.Gain(s.Currency, seat.Net))}
		if hasPlaces {
			cells = append(cells, s.place(ranked, seat))
		}
		writeRow(cells...)
	}
}

// rank sorts a seat that is out without a place after all the others.
func rank(ranked game.Ranked, seat *game.Seat) int {
	place, _ := ranked.PlaceOf(seat.Number)
	if place == 0 && seat.Status != game.Playing {
		return math.MaxInt
	}
	return place
}

func (s Story) place(ranked game.Ranked, seat *game.Seat) string {
	place, _ := ranked.PlaceOf(seat.Number)
	if place == 0 {
		return ""
	}
	return s.Ordinal(place)
}
