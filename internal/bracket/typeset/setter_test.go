package typeset

import (
	"strings"
	"testing"
)

// marks lets a test write an isolate as <name>.
var marks = strings.NewReplacer("<", isolate, ">", endIsolate)

func TestGlyphsRunInTheOrderOfReading(t *testing.T) {
	const a, b, c = "א", "ב", "ג"
	for name, tt := range map[string]struct{ text, drawn string }{
		"a name is reversed":                  {"<" + a + b + "> wins $5.", b + a + " wins $5."},
		"names keep their order in a list":    {"<" + a + b + ">, <" + c + "> and 2 others", b + a + ", " + c + " and 2 others"},
		"a number after a name stays after":   {"<" + a + b + "> 12 · 3rd", b + a + " 12 · 3rd"},
		"a number that ends a name":           {"<" + a + b + " 12> wins", "12 " + b + a + " wins"},
		"a number that begins a name":         {"Hi <12 " + a + b + ">", "Hi " + b + a + " 12"},
		"Latin inside a right-to-left name":   {"<" + a + " Bo " + c + ">!", c + " Bo " + a + "!"},
		"right-to-left inside a Latin name":   {"<Bo " + a + b + " 1,200 Jr>", "Bo 1,200 " + b + a + " Jr"},
		"two scripts in one name, both ways":  {"<" + a + b + " دو>", "ود " + b + a},
		"an isolate that is never closed":     {"Hi <" + a + b, "Hi " + b + a},
		"an empty isolate, and an empty line": {"<>", ""},
	} {
		t.Run(name, func(t *testing.T) {
			var drawn []rune
			for _, glyph := range New(Embedded).Set(marks.Replace(tt.text), false).Glyphs {
				drawn = append(drawn, glyph.Rune)
			}
			if want := strings.ReplaceAll(tt.drawn, " ", ""); string(drawn) != want {
				t.Errorf("drew %+q, want %+q", string(drawn), want)
			}
		})
	}
}

func TestLettersAreShapedByTheirNeighbours(t *testing.T) {
	s := New(Embedded)
	t.Run("Arabic joins", func(t *testing.T) {
		if glyphs := s.Set("ممم", false).Glyphs; glyphs[0].ID == glyphs[1].ID || glyphs[1].ID == glyphs[2].ID {
			t.Errorf("a letter has one form at a word's ends and in its middle: %v", glyphs)
		}
	})
	t.Run("Devanagari has conjuncts", func(t *testing.T) {
		if glyphs := s.Set("क्ष", false).Glyphs; len(glyphs) != 1 {
			t.Errorf("got %d glyphs, want 1", len(glyphs))
		}
	})
	t.Run("a Thai vowel sits on its consonant", func(t *testing.T) {
		if with := s.Set("กิ", false); len(with.Glyphs) != 2 || with.Width != s.Set("ก", false).Width {
			t.Errorf("got %v", with)
		}
	})
	t.Run("only a font without a bold is thickened", func(t *testing.T) {
		if glyphs := s.Set("aก", true).Glyphs; glyphs[0].FauxBold || !glyphs[1].FauxBold {
			t.Errorf("got %v", glyphs)
		}
	})
}

func TestFit(t *testing.T) {
	for name, tt := range map[string]struct{ text, want string }{
		"narrow letters":                     {"iiiiiiiiiiii", "iiiiiiiiiiii"},
		"wide letters":                       {"WWWWWWWWWWWW", "WWW…"},
		"letters that the viewer's font has": {"林伟林伟林伟", "林伟林…"},
		"an accent stays with its letter":    {strings.Repeat("W\u0323", 9), strings.Repeat("W\u0323", 3) + "…"},
		"an isolate is closed":               {"<WWWWW א> wins", "<WWW…>"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := New(Embedded).Fit(marks.Replace(tt.text), false, 4.2); got != marks.Replace(tt.want) {
				t.Errorf("got %q, want %q", got, tt.want)
			}
		})
	}
}
