package bracket

import (
	"bytes"
	"image/png"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
)

const (
	// A picture is drawn at twice its size, for sharp screens, as far as MaxPixels allows.
	bestScale = 2
	// MaxPixels bounds a PNG, and so the memory that drawing one takes: four bytes a pixel.
	MaxPixels = 6_000_000
)

// PNG draws a tournament.
func PNG(source Source, theme Theme) ([]byte, error) {
	return picture(newBuilder(source, drawable).build()).asPNG(theme, bestScale)
}

func (s *scene) asPNG(theme Theme, scale float64) ([]byte, error) {
	scale = min(scale, math.Sqrt(MaxPixels/(s.width*s.height)))
	c := &pngCanvas{Context: gg.NewContext(int(s.width*scale), int(s.height*scale)), theme: theme, scale: scale, faces: map[style]font.Face{}}
	c.SetHexColor(theme[paper])
	c.Clear()
	c.Scale(scale, scale)
	for _, shape := range s.shapes {
		shape.png(c)
	}
	var out bytes.Buffer
	err := png.Encode(&out, c.Image())
	return out.Bytes(), err
}

type pngCanvas struct {
	*gg.Context
	theme Theme
	scale float64
	faces map[style]font.Face
}

func (c *pngCanvas) stroke(ink Ink, width float64, dashes ...float64) {
	c.SetHexColor(c.theme[ink])
	c.SetLineWidth(width * c.scale)
	c.SetLineCapButt()
	c.SetDash(dashes...)
	c.Stroke()
}

func (b box) png(c *pngCanvas) {
	c.DrawRoundedRectangle(b.x, b.y, b.w, b.h, b.radius)
	if b.fill != none {
		c.SetHexColor(c.theme[b.fill])
		c.FillPreserve()
	}
	switch {
	case b.dashed:
		c.stroke(b.stroke, 1, 4*c.scale)
	case b.stroke != none:
		c.stroke(b.stroke, 1)
	}
	c.ClearPath()
}

func (l label) png(c *pngCanvas) {
	key := l.in(none)
	if c.faces[key] == nil {
		c.faces[key], _ = opentype.NewFace(fonts()[l.bold], &opentype.FaceOptions{Size: l.size * c.scale, DPI: 72}) // It never fails.
	}
	width := l.width(l.text)
	x := l.x - l.anchor*width
	// Glyphs are drawn at their final size, since scaling them afterwards would blur them.
	c.Push()
	c.Identity()
	c.SetFontFace(c.faces[key])
	c.SetHexColor(c.theme[l.ink])
	c.DrawString(l.text, x*c.scale, math.Round(l.y*c.scale))
	c.Pop()
	if l.struck {
		c.DrawLine(x, l.y-0.28*l.size, x+width, l.y-0.28*l.size)
		c.stroke(l.ink, 0.8)
	}
}

func (l link) png(c *pngCanvas) {
	mid := (l.from.x + l.to.x) / 2
	c.MoveTo(l.from.x, l.from.y)
	c.CubicTo(mid, l.from.y, mid, l.to.y, l.to.x, l.to.y)
	c.stroke(l.ink, l.width)
}

func (p polygon) png(c *pngCanvas) {
	for _, at := range p.points {
		c.LineTo(at.x, at.y)
	}
	c.SetHexColor(c.theme[p.fill])
	c.Fill()
}
