package bracket

import (
	"bytes"
	"image/png"
	"log/slog"
	"math"

	"github.com/fogleman/gg"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/locale"
)

const (
	// A picture is drawn at twice its size, for sharp screens, as far as maxPixels allows.
	bestScale = 2
	// maxPixels bounds a PNG, and so the memory that drawing one takes: four bytes a pixel.
	maxPixels = 6_000_000
)

// PNG draws a tournament. It logs, once, what to install for characters that no font has.
func PNG(source Source, theme Theme, log *slog.Logger) ([]byte, error) {
	return installed.picture(source, log).asPNG(theme, bestScale)
}

func (f *fontSet) picture(source Source, log *slog.Logger) *scene {
	return f.legible(source.Locale, log, func(l *locale.Locale, setter *typeset.Setter, lacks func(rune) bool) *scene {
		source.Locale = l
		return picture(newBuilder(source, lacks).build(), setter)
	})
}

func (s *scene) asPNG(theme Theme, scale float64) ([]byte, error) {
	scale = min(scale, math.Sqrt(maxPixels/(s.width*s.height)))
	c := &pngCanvas{Context: gg.NewContext(int(s.width*scale), int(s.height*scale)), theme: theme, scale: scale, setter: s.setter}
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
	theme  Theme
	scale  float64
	setter *typeset.Setter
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
	x := l.x - l.anchor*l.width
	c.SetHexColor(c.theme[l.ink])
	// A baseline between two rows of pixels would blur the text.
	baseline := math.Round(l.y*c.scale) / c.scale
	for _, glyph := range c.setter.Set(l.text, l.bold).Glyphs {
		c.glyph(glyph, point{x + glyph.X*l.size, baseline - glyph.Y*l.size}, l.size)
	}
	if l.struck {
		c.DrawLine(x, l.y-0.28*l.size, x+l.width, l.y-0.28*l.size)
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
