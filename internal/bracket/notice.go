package bracket

import (
	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/locale"
)

// layOutMissing lays out the notice for a link that is revoked or mistyped.
func layOutMissing(l *locale.Locale, setter *typeset.Setter, _ func(rune) bool) *scene {
	s := &scene{Locale: l, setter: setter, height: 170}
	title := l.T("bracket.missing.title")
	cause := l.T("bracket.missing.cause")
	advice := l.T("bracket.missing.advice")
	s.width = max(minWidth, 2*margin+1+max(s.measure(titleStyle, title), s.measure(statusStyle, cause, advice)))
	s.add(box{w: s.width, h: 6, fill: felt})
	s.write(margin, 52, title, titleStyle, left, s.inner())
	s.write(margin, 90, cause, statusStyle, left, s.inner())
	s.write(margin, 112, advice, statusStyle, left, s.inner())
	s.write(s.width-margin, 146, "Croupier", noteStyle, right, 70)
	return s
}

// MissingSVG draws the notice that nothing is shared.
func MissingSVG(l *locale.Locale, theme Theme) []byte {
	s := layOutMissing(l, typeset.New(typeset.Embedded), nil)
	return s.asSVG(theme, l.T("bracket.missing.title"), l.T("bracket.missing.cause"))
}

// MissingPNG draws the notice that nothing is shared.
func MissingPNG(l *locale.Locale, theme Theme) ([]byte, error) {
	return installed.layOut(l, nil, layOutMissing).asPNG(theme, bestScale)
}
