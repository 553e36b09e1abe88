package bracket

import "math"

// scene is a picture as a list of shapes, which SVG and PNG each know how to draw.
type scene struct {
	width, height float64
	shapes        []shape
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
	x, y float64
	text string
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
	l := newLabel(x, y, text, st, anchor, most)
	if l.text != "" {
		s.add(l)
	}
}

func newLabel(x, y float64, text string, st style, anchor, most float64) label {
	text = st.fit(text, most)
	// The widest common sans-serif font is about a seventh wider than ours.
	return label{x: x, y: y + 0.36*st.size, text: text, style: st, anchor: anchor, pinned: st.width(text)*1.15 > most}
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
