package bracket

// What a visitor is told in place of a bracket whose link is revoked or mistyped.
const (
	MissingTitle  = "There is no bracket at this link"
	MissingCause  = "It is no longer shared, or the link is not quite right."
	MissingAdvice = "Look for a stray mark at the link’s end, or ask the game master for a new one."
)

func missing() *scene {
	s := &scene{width: minWidth, height: 170}
	s.add(box{w: s.width, h: 6, fill: felt})
	s.write(margin, 52, MissingTitle, titleStyle, left, s.inner())
	s.write(margin, 90, MissingCause, statusStyle, left, s.inner())
	s.write(margin, 112, MissingAdvice, statusStyle, left, s.inner())
	s.write(s.width-margin, 146, "Croupier", noteStyle, right, 70)
	return s
}

// MissingSVG draws the notice that there is no bracket.
func MissingSVG(theme Theme) []byte { return missing().asSVG(theme, MissingTitle, MissingCause) }

// MissingPNG draws the notice that there is no bracket.
func MissingPNG(theme Theme) ([]byte, error) { return missing().asPNG(theme, bestScale) }
