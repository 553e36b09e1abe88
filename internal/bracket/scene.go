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
	size float64
	bold bool
	ink  Ink
}

// stretch is how much wider than ours the widest common sans-serif font is, which an SVG's viewer may have.
func (s style) stretch() float64 {
	if s.bold {
		return 1.27
	}
	return 1.17
}

func (s style) in(ink Ink) style {
	s.ink = ink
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
	fill, stroke       Ink
	dashed             bool
}

// label is one line of text. y is its baseline.
type label struct {
	x, y, width float64
	text        string
	style
	// anchor is the part of the text's width that lies left of x: 0, 0.5 or 1.
	anchor float64
	// pinned holds the text to its measured width, in whatever font an SVG's viewer has.
	pinned bool
	struck bool
}

// link is a curve that leaves one point and reaches another, level at both ends.
type link struct {
	from, to point
	ink      Ink
	width    float64
}

// polygon is a filled shape.
type polygon struct {
	points []point
	fill   Ink
}

const (
	left   = 0
	centre = 0.5
	right  = 1
)

func (s *scene) add(shapes ...shape) { s.shapes = append(s.shapes, shapes...) }

// write adds text, shortened to a width, with its middle at height y.
func (s *scene) write(x, y float64, text string, st style, anchor, most float64) {
	l := s.label(x, y, text, st, anchor, most)
	if l.text != "" {
		s.add(l)
	}
}

func (s *scene) label(x, y float64, text string, st style, anchor, most float64) label {
	text = s.fit(text, st, most)
	width := s.measure(st, text)
	return label{x: x, y: y + 0.36*st.size, width: width, text: text, style: st, anchor: anchor, pinned: width*st.stretch() > most}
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

// shrunk returns a style at a size, still legible, at which text fits a width.
// Money is better written smaller than cut short.
func (s *scene) shrunk(text string, st style, width float64) style {
	if whole := s.measure(st, text); whole > width {
		st.size = max(9, math.Floor(st.size*width/whole))
	}
	return st
}

func (s *scene) line(x1, x2, y float64) {
	s.add(link{from: point{x1, y}, to: point{x2, y}, ink: rule, width: 1})
}

// star is drawn as a shape, since the font has none.
func (s *scene) star(x, y, radius float64) {
	star := polygon{fill: gold}
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		r := radius * [2]float64{1, 0.45}[i%2]
		star.points = append(star.points, point{x + r*sin, y - r*cos})
	}
	s.add(star)
}
