package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
)

// These Unicode marks enclose a name, so that its writing direction does not affect the sentence around it.
const (
	isolate    = "\u2068"
	endIsolate = "\u2069"
)

// span is text with a single direction. It runs from right to left if its bidi level is odd.
type span struct {
	text  []rune
	level bidi.Level
}

// spans splits a left-to-right line by direction, and returns the parts from left to right.
// The bidi library merges adjacent runs of the same direction even if their levels differ,
// so each isolated name is ordered separately.
func (s *Setter) spans(text string) (spans []span) {
	for text != "" {
		var outside, inside string
		outside, text, _ = strings.Cut(text, isolate)
		inside, text, _ = strings.Cut(text, endIsolate)
		spans = slices.Concat(spans, s.ordered(outside, bidi.LeftToRight), s.ordered(inside, bidi.Neutral))
	}
	return spans
}

func (s *Setter) ordered(text string, base bidi.Direction) (spans []span) {
	runes := []rune(text)
	runs := s.paragraph.Segment(runes, base)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		end := run.End
		if run.Level == 2 && runs.Run(0).Level == 0 {
			// A number belongs with the right-to-left word before it, and what follows the number does not.
			end = run.Start + numberLength(runes[run.Start:run.End])
		}
		spans = append(spans, span{runes[run.Start:end], run.Level}, span{runes[end:run.End], 0})
	}
	spans = slices.DeleteFunc(spans, func(s span) bool { return len(s.text) == 0 })
	// Each stretch above level 0 is reversed.
	for start := 0; start < len(spans); start++ {
		end := start
		for end < len(spans) && spans[end].level > 0 {
			end++
		}
		slices.Reverse(spans[start:end])
		start = end
	}
	return spans
}

// numberLength is the length of the number, such as "1,250", with which text begins.
func numberLength(text []rune) (length int) {
	for i, r := range text {
		if unicode.IsDigit(r) {
			length = i + 1
		} else if i > length || r == ' ' {
			break
		}
	}
	return length
}
