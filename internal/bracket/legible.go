package bracket

import (
	"cmp"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

// fontSet is what a PNG is drawn with.
type fontSet struct {
	fonts typeset.Fonts
	// trouble says why fonts that are installed may be missing.
	trouble func() error
	// advised has the packages that the log has asked for.
	advised sync.Map
}

var installed = &fontSet{fonts: typeset.All, trouble: typeset.ScanError}

// legible lays a picture out in a language, or in English if no font has that language's own words.
func (f *fontSet) legible(l *locale.Locale, log *slog.Logger, layOut func(*locale.Locale, *typeset.Setter, func(rune) bool) *scene) *scene {
	setter := typeset.New(f.fonts)
	lacks := func(r rune) bool {
		lacking := setter.Lacks(r)
		if lacking && log != nil {
			f.advise(log, r)
		}
		return lacking
	}
	s := layOut(l, setter, lacks)
	illegible := func(each shape) bool {
		l, ok := each.(label)
		return ok && strings.ContainsFunc(l.text, lacks)
	}
	if slices.ContainsFunc(s.shapes, illegible) {
		return layOut(locale.English, setter, lacks)
	}
	return s
}

func (f *fontSet) advise(log *slog.Logger, r rune) {
	debian := "fonts-noto-core"
	switch {
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul), r >= 0x3000 && r <= 0x30FF, r >= 0xFF00 && r <= 0xFFEF:
		debian = "fonts-noto-cjk"
	case unicode.In(r, unicode.So, unicode.Sk):
		debian = "fonts-noto-color-emoji"
	}
	if _, said := f.advised.LoadOrStore(debian, true); said {
		return
	}
	if err := f.trouble(); err != nil {
		log = log.With("error", err)
	}
	log.Warn("a bracket's PNG leaves out characters that no font has: install a font, and restart", "character", string(r), "debian_package", debian)
}

// oneLine drops the characters that XML forbids, and those that would turn the
// rest of a line backwards. It keeps the marks of locale.Isolate.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\u2068' && r != '\u2069' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control, unicode.Noncharacter_Code_Point) {
			return ' '
		}
		return r
	}, text)
}

// leftovers are what is left of "(林伟)", or of "Lin / 林", without the letters.
var leftovers = regexp.MustCompile(`[\p{Ps}\p{Pi}"][\s,.·/|-]*[\p{Pe}\p{Pf}"]|^[\s,:·/|–—-]+|[\s,:·/|–—-]+$`)

// drawable makes a name into one line of characters that can be drawn. It is
// empty if what is left would not do as a name.
func drawable(name string, lacks func(rune) bool) string {
	name = oneLine(strings.NewReplacer("\u2068", "", "\u2069", "").Replace(norm.NFC.String(name)))
	if strings.ContainsFunc(name, lacks) {
		lost := false
		name = leftovers.ReplaceAllString(strings.Map(func(r rune) rune {
			// A mark or a joiner goes with the character before it.
			if lost = lacks(r) || lost && unicode.In(r, unicode.Mark, unicode.Cf); lost {
				return -1
			}
			return r
		}, name), "")
		if !strings.ContainsFunc(name, unicode.IsLetter) {
			return ""
		}
	}
	return strings.Join(strings.Fields(name), " ")
}

// drawableCurrency falls back on a currency's name, and then on coins. With only
// its signs left out, "1両 2分" would read as some other amount.
func drawableCurrency(c money.Currency, lacks func(rune) bool) money.Currency {
	signs := cmp.Or(c.Format, c.Symbol)
	for _, d := range c.Denominations {
		signs += d.Format
	}
	if strings.ContainsFunc(oneLine(signs), lacks) {
		c.Symbol, c.Format, c.Denominations, signs = "", "", nil, ""
	}
	if signs == "" && strings.ContainsFunc(oneLine(c.Name+c.NameOne), lacks) {
		c.Name, c.NameOne = money.Coins.Name, ""
	}
	return c
}
