package typeset

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// em is the size at which text is shaped. Callers scale the result.
const em = 1000

// Setter shapes and measures the text of one picture, and caches the results. It is not safe for concurrent use.
type Setter struct {
	fonts Fonts
	faces map[*font.Font]*font.Face
	lines map[lineKey]Line

	paragraph bidi.Paragraph
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
}

type lineKey struct {
	text string
	bold bool
}

// Line is shaped text. Its measures are in ems.
type Line struct {
	// Glyphs are in order from left to right.
	Glyphs []Glyph
	Width  float64
}

// Glyph is one shape in a line.
type Glyph struct {
	Face *font.Face
	ID   font.GID
	// Rune is the first of the characters that it stands for.
	Rune rune
	// X and Y are its origin, rightwards and upwards from the line's.
	X, Y float64
	// FauxBold is set if the line is bold and the font is not, so the painter has to thicken the glyph.
	FauxBold bool
}

// New returns a setter that uses some fonts.
func New(fonts Fonts) *Setter {
	return &Setter{fonts: fonts, faces: map[*font.Font]*font.Face{}, lines: map[lineKey]Line{}}
}

// Lacks reports whether a character needs a glyph that no font has.
func (s *Setter) Lacks(r rune) bool { return !invisible(r) && s.fonts(r) == nil }

func invisible(r rune) bool { return unicode.IsSpace(r) || harfbuzz.IsDefaultIgnorable(r) }

// Set shapes a line that runs from left to right, with any names in it isolated by U+2068 and U+2069.
// A character that no font has takes up space, but gets no glyph.
func (s *Setter) Set(text string, isBold bool) Line {
	line, known := s.lines[lineKey{text, isBold}]
	if known {
		return line
	}
	// A keycap's digit is drawn without its key, which is in another font and would stand beside it.
	for _, span := range s.spans(strings.ReplaceAll(text, "\u20e3", "")) {
		input := shaping.Input{Text: span.text, RunEnd: len(span.text), Size: fixed.I(em)}
		if span.level%2 == 1 {
			input.Direction = di.DirectionRTL
		}
		runs := s.segmenter.Split(input, &fontChooser{Setter: s, text: text, isBold: isBold})
		if span.level%2 == 1 {
			slices.Reverse(runs)
		}
		for _, run := range runs {
			line.add(s.shaper.ShapeNoExtents(run), span.text, isBold && run.Face.Font != bold())
		}
	}
	s.lines[lineKey{text, isBold}] = line
	return line
}

func (l *Line) add(run shaping.Output, text []rune, fauxBold bool) {
	ems := func(n fixed.Int26_6) float64 { return float64(n) / 64 / em }
	for _, g := range run.Glyphs {
		r := text[g.TextIndex()]
		if r == ' ' || g.GlyphID == 0 {
			l.Width += guessWidth(r)
			continue
		}
		l.Glyphs = append(l.Glyphs, Glyph{
			Face:     run.Face,
			ID:       g.GlyphID,
			Rune:     r,
			X:        l.Width + ems(g.XOffset),
			Y:        ems(g.YOffset),
			FauxBold: fauxBold,
		})
		l.Width += ems(g.Advance)
	}
}

// guessWidth is the room for a space, or for a character that an SVG's viewer will draw in a font of their own.
func guessWidth(r rune) float64 {
	switch {
	case unicode.IsSpace(r) && r != '\u3000':
		return 0.278 // As in Liberation Sans. An emoji font's is as wide as an emoji.
	case unicode.Is(unicode.So, r):
		return 1.3 // An emoji.
	case r < 0x2E80:
		return 0.75 // A letter of some other alphabet.
	}
	return 1 // Chinese, Japanese and Korean characters are square.
}

// Fit shortens text to a width in ems, ending it with an ellipsis if any is lost.
func (s *Setter) Fit(text string, isBold bool, width float64) string {
	if s.Set(text, isBold).Width <= width {
		return text
	}
	runes := []rune(text)
	var cuts []int
	var graphemes segmenter.Segmenter
	graphemes.Init(runes)
	for each := graphemes.GraphemeIterator(); each.Next(); {
		cuts = append(cuts, each.Grapheme().Offset)
	}
	cutAt := func(i int) string {
		kept := strings.TrimRight(string(runes[:cuts[i]]), " "+isolate) + "…"
		if strings.Count(kept, isolate) > strings.Count(kept, endIsolate) {
			return kept + endIsolate
		}
		return kept
	}
	tooLong := sort.Search(len(cuts), func(i int) bool { return s.Set(cutAt(i), isBold).Width > width })
	if tooLong == 0 {
		return ""
	}
	return cutAt(tooLong - 1)
}

// fontChooser gives each character of a span its font, in order.
type fontChooser struct {
	*Setter
	text   string
	isBold bool
	last   *font.Font
}

func (c *fontChooser) ResolveFace(r rune) *font.Face {
	// An accent stays with its letter, and the parts of an emoji with each other.
	joined := unicode.Is(unicode.Mark, r) || (unicode.Is(unicode.So, r) && strings.Contains(c.text, "\u200d"+string(r)))
	if c.last == nil || !joined || !has(c.last, r) {
		c.last = c.fontFor(r)
	}
	if c.faces[c.last] == nil {
		c.faces[c.last] = font.NewFace(c.last)
	}
	return c.faces[c.last]
}

func (c *fontChooser) fontFor(r rune) *font.Font {
	found := regular()
	if !invisible(r) {
		found = cmp.Or(c.fonts(r), regular())
	}
	if c.isBold && found == regular() && has(bold(), r) {
		return bold()
	}
	return found
}
