// Package typeset turns a line of text in any script into glyphs. It reads a
// font only when a character first needs it.
package typeset

import (
	"bytes"
	_ "embed" // For the fonts.
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
)

var (
	//go:embed fonts/NotoSansArabic-Regular.ttf
	arabic []byte
	//go:embed fonts/NotoSansDevanagari-Regular.ttf
	devanagari []byte
	//go:embed fonts/NotoSansThai-Regular.ttf
	thai []byte

	// Liberation Sans has Latin, Greek, Cyrillic and Hebrew. Its letters are as
	// wide as those of Arial and Helvetica, in which an SVG is shown.
	regular, bold = embedded(liberationsansregular.TTF), embedded(liberationsansbold.TTF)
	otherScripts  = []func() *font.Font{embedded(thai), embedded(arabic), embedded(devanagari)}
)

func embedded(file []byte) func() *font.Font {
	return sync.OnceValue(func() *font.Font {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic(err) // It is compiled in, and a test reads it.
		}
		return face.Font
	})
}

// Fonts finds the font that has a character, or nil. It is safe for concurrent use.
type Fonts func(r rune) *font.Font

// Embedded searches the fonts that are compiled into the program.
func Embedded(r rune) *font.Font {
	if has(regular(), r) {
		return regular()
	}
	for _, other := range otherScripts {
		if has(other(), r) {
			return other()
		}
	}
	return nil
}

// All searches the embedded fonts, and then those installed on the system.
func All(r rune) *font.Font {
	found := Embedded(r)
	if found != nil {
		return found
	}
	return system().find(r)
}

func has(f *font.Font, r rune) bool {
	_, ok := f.NominalGlyph(r)
	return ok
}
