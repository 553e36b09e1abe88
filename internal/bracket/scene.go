package bracket

import (
	"math"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/locale"
)

// scene is a picture as a list of shapes, which SVG and PNG each know how to draw.
type scene struct {
	width, height float64
	shapes        []shape
	*locale.Locale
	setter *typeset.Setter
}

// style is how a piece of text looks.
type style struct {
	size   float64
	bold   bool
	colour Colour
}

// stretch is how much wider text may come out in an SVG. The viewer chooses the font,
// and this is the ratio of the widest common sans-serif font to the one that we measure with.
func (s style) stretch() float64 {
	if s.bold {
		return 1.27
	}
	return 1.17
}

func (s style) in(colour Colour) style {
	s.colour = colour
	return s
}

type shape interface {
	svg(*svgCanvas)
	png(*pngCanvas)
}

type point struct{ x, y float64 }

// box is a rectangle with rounded corners.
type box struct {
	x, y, w, h, radius float64
	fill, stroke       Colour
	dashed             bool
}

// label is one line of text. y is its baseline.
type label struct {
	x, y, width float64
	text        string
	style
	// anchor is the part of the text's width that lies left of x: 0, 0.5 or 1.
	anchor float64
	// fixedWidth makes an SVG's viewer keep to the measured width, because a wider font would overflow.
	fixedWidth bool
	// struck is set for text with a line through it.
	struck bool
}

// link is a curve between two points that is horizontal at both ends.
type link struct {
	from, to point
	colour   Colour
	width    float64
}

// polygon is a filled shape.
type polygon struct {
	points []point
	fill   Colour
}

// The values of a label's anchor.
const (
	left   = 0
	centre = 0.5
	right  = 1
)

func (s *scene) add(shapes ...shape) { s.shapes = append(s.shapes, shapes...) }

// write adds a line of text, centred vertically on y, and shortened to maxWidth if need be.
func (s *scene) write(x, y float64, text string, st style, anchor, maxWidth float64) {
	l := s.label(x, y, text, st, anchor, maxWidth)
	if l.text != "" {
		s.add(l)
	}
}

func (s *scene) label(x, y float64, text string, st style, anchor, maxWidth float64) label {
	text = s.fit(text, st, maxWidth)
	width := s.measure(st, text)
	mayOverflow := width*st.stretch() > maxWidth
	return label{x: x, y: y + 0.36*st.size, width: width, text: text, style: st, anchor: anchor, fixedWidth: mayOverflow}
}

// measure returns the width of the widest of some texts.
func (s *scene) measure(st style, texts ...string) (width float64) {
	for _, text := range texts {
		width = max(width, s.setter.Set(text, st.bold).Width*st.size)
	}
	return math.Ceil(width)
}

// fit shortens text to a width, ending it with an ellipsis if any is lost.
func (s *scene) fit(text string, st style, width float64) string {
	return s.setter.Fit(text, st.bold, width/st.size)
}

// shrunk reduces the font size until text fits a width, but not below 9.
// It is used for amounts of money, which must not be truncated.
func (s *scene) shrunk(text string, st style, width float64) style {
	whole := s.measure(st, text)
	if whole > width {
		st.size = max(9, math.Floor(st.size*width/whole))
	}
	return st
}

func (s *scene) line(x1, x2, y float64) {
	s.add(link{from: point{x1, y}, to: point{x2, y}, colour: rule, width: 1})
}

// star is drawn as a shape, since the font has none.
func (s *scene) star(x, y, radius float64) {
	star := polygon{fill: gold}
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		r := radius
		if i%2 == 1 {
			r *= 0.45 // The notch between two tips.
		}
		star.points = append(star.points, point{x + r*sin, y - r*cos})
	}
	s.add(star)
}
