package bracket

import (
	"cmp"
	"math"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// fonts are the Go fonts, regular and bold, which cover Latin, Greek and Cyrillic.
var fonts = sync.OnceValue(func() map[bool]*sfnt.Font {
	regular, _ := sfnt.Parse(goregular.TTF) // Compiled in, and drawn by every test.
	bold, _ := sfnt.Parse(gobold.TTF)
	return map[bool]*sfnt.Font{false: regular, true: bold}
})

// style is how a piece of text looks.
type style struct {
	size float64
	bold bool
	ink  Ink
}

func (s style) in(ink Ink) style {
	s.ink = ink
	return s
}

// advance is how far one character moves the pen.
func (s style) advance(buffer *sfnt.Buffer, r rune) float64 {
	f := fonts()[s.bold]
	glyph, _ := f.GlyphIndex(buffer, r)
	switch {
	case glyph != 0:
		const em = 1000
		advance, _ := f.GlyphAdvance(buffer, glyph, fixed.I(em), font.HintingNone)
		return float64(advance) / float64(fixed.I(em)) * s.size
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return 0
	case unicode.Is(unicode.So, r):
		return 1.3 * s.size // An emoji, in the viewer's font.
	case r < 0x2E80:
		return 0.65 * s.size // A letter of some other alphabet.
	}
	return s.size // Chinese, Japanese and Korean characters are square.
}

func (s style) width(text string) (width float64) {
	var buffer sfnt.Buffer
	for _, r := range text {
		width += s.advance(&buffer, r)
	}
	return width
}

// shrunk returns the style at a size, still legible, at which text fits a width.
// Money is better written smaller than cut short.
func (s style) shrunk(text string, width float64) style {
	s.size = max(9, math.Floor(s.size*min(1, (width-1)/s.width(text))))
	return s
}

// fit shortens text to a width, ending it with an ellipsis if any is lost.
func (s style) fit(text string, width float64) string {
	if s.width(text) <= width {
		return text
	}
	var buffer sfnt.Buffer
	width -= s.advance(&buffer, '…')
	for i, r := range text {
		if width -= s.advance(&buffer, r); width < 0 {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

// plain makes text into one line, without the characters that XML forbids or
// that would turn the text around it backwards.
func plain(text, fallback string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Noncharacter_Code_Point) {
			return ' '
		}
		return r
	}, norm.NFC.String(text))
	return cmp.Or(strings.Join(strings.Fields(text), " "), fallback)
}

// drawable is plain for the PNG, which has only our font. A letter loses the
// accents that the font lacks. If whole letters are missing, the fallback
// stands first, so that a seat can still be told from the others.
func drawable(text, fallback string) string {
	var buffer sfnt.Buffer
	has := func(r rune) bool {
		glyph, _ := fonts()[false].GlyphIndex(&buffer, r)
		return glyph != 0
	}
	lost := false
	text = plain(strings.Map(func(r rune) rune {
		if base := []rune(norm.NFD.String(string(r)))[0]; !has(r) && has(base) {
			return base
		}
		if has(r) {
			return r
		}
		lost = lost || unicode.In(r, unicode.Letter, unicode.Number)
		return -1
	}, plain(text, "")), "")
	switch {
	case !lost:
		return cmp.Or(text, fallback)
	case strings.ContainsFunc(text, unicode.IsLetter) && fallback != "":
		return fallback + " (" + text + ")"
	}
	return fallback
}
