package bracket

import (
	"log/slog"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/locale"
)

// fontSet is the fonts that a PNG is drawn with.
type fontSet struct {
	fonts typeset.Fonts
	// scanError reports why the system's fonts could not be listed.
	scanError func() error
	// warned is the set of Debian packages that the log has already suggested.
	warned sync.Map
}

var installed = &fontSet{fonts: typeset.All, scanError: typeset.ScanError}

// layoutFunc lays a picture out. lacks reports whether a character cannot be drawn.
type layoutFunc func(l *locale.Locale, setter *typeset.Setter, lacks func(rune) bool) *scene

// lacksNothing stands for the fonts of a browser, which draws the text of an SVG or a page itself.
func lacksNothing(rune) bool { return false }

// layOut lays a picture out in a language, and falls back to English if the fonts cannot draw that language.
func (f *fontSet) layOut(l *locale.Locale, log *slog.Logger, layout layoutFunc) *scene {
	setter := typeset.New(f.fonts)
	lacks := func(r rune) bool {
		lacking := setter.Lacks(r)
		if lacking && log != nil {
			f.warnOnce(log, r)
		}
		return lacking
	}
	s := layout(l, setter, lacks)
	// The layout has removed such characters from names, so any that remain are in the translations.
	hasMissingGlyph := func(each shape) bool {
		l, ok := each.(label)
		return ok && strings.ContainsFunc(l.text, lacks)
	}
	if slices.ContainsFunc(s.shapes, hasMissingGlyph) {
		return layout(locale.English, setter, lacks)
	}
	return s
}

// warnOnce logs which package has a font for a character, unless that package has been suggested before.
func (f *fontSet) warnOnce(log *slog.Logger, r rune) {
	debianPackage := fontPackageFor(r)
	_, warned := f.warned.LoadOrStore(debianPackage, true)
	if warned {
		return
	}
	if err := f.scanError(); err != nil {
		log = log.With("error", err)
	}
	log.Warn("a bracket's PNG leaves out characters that no font has: install a font, and restart",
		"character", string(r), "debian_package", debianPackage)
}

func fontPackageFor(r rune) string {
	switch {
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul),
		r >= 0x3000 && r <= 0x30FF, // CJK punctuation and kana.
		r >= 0xFF00 && r <= 0xFFEF: // Full-width and half-width forms.
		return "fonts-noto-cjk"
	case unicode.In(r, unicode.So, unicode.Sk):
		return "fonts-noto-color-emoji"
	}
	return "fonts-noto-core"
}
