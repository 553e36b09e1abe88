package bracket

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"log/slog"
	"math"

	"github.com/croupier/croupier/internal/bracket/typeset"
	"github.com/croupier/croupier/internal/locale"
)

const (
	// bestScale doubles a picture for high-density screens, as far as maxPixels allows.
	bestScale = 2
	// maxPixels bounds a PNG, and so the memory that drawing one takes: four bytes a pixel.
	maxPixels = 6_000_000
)

// PNG draws a tournament. If no font has some character, it logs once which package to install.
func PNG(source Source, theme Theme, log *slog.Logger) ([]byte, error) {
	return installed.layOutBracket(source, log).asPNG(theme, bestScale)
}

func (f *fontSet) layOutBracket(source Source, log *slog.Logger) *scene {
	return f.layOut(source.Locale, log, func(l *locale.Locale, setter *typeset.Setter, lacks func(rune) bool) *scene {
		source.Locale = l
		return layOutBracket(newBuilder(source, lacks).build(), setter)
	})
}

func (s *scene) asPNG(theme Theme, scale float64) ([]byte, error) {
	scale = min(scale, math.Sqrt(maxPixels/(s.width*s.height)))
	pixels := image.NewRGBA(image.Rect(0, 0, int(s.width*scale), int(s.height*scale)))
	draw.Draw(pixels, pixels.Bounds(), image.NewUniform(theme.rgb(paper)), image.Point{}, draw.Src)
	c := &pngCanvas{raster: raster{image: pixels, scale: scale}, theme: theme, setter: s.setter}
	for _, shape := range s.shapes {
		shape.png(c)
	}
	var out bytes.Buffer
	err := png.Encode(&out, pixels)
	return out.Bytes(), err
}

type pngCanvas struct {
	raster
	theme  Theme
	setter *typeset.Setter
}

func (b box) png(c *pngCanvas) {
	outline := b.outline()
	if b.fill != none {
		c.fill(c.theme.rgb(b.fill), outline)
	}
	switch {
	case b.dashed:
		c.stroke(c.theme.rgb(b.stroke), 1, outline.dashes(4)...)
	case b.stroke != none:
		c.stroke(c.theme.rgb(b.stroke), 1, outline)
	}
}

// outline goes clockwise around the box, with a quarter circle at each corner, and ends where it began.
func (b box) outline() polyline {
	const stepsPerCorner = 8
	x1, x2 := b.x+b.radius, b.x+b.w-b.radius
	y1, y2 := b.y+b.radius, b.y+b.h-b.radius
	outline := polyline{{x1, b.y}}
	for corner, pivot := range []point{{x2, y1}, {x2, y2}, {x1, y2}, {x1, y1}} {
		for step := range stepsPerCorner + 1 {
			quarterTurns := float64(corner) + float64(step)/stepsPerCorner
			sin, cos := math.Sincos(quarterTurns * math.Pi / 2)
			outline = append(outline, point{pivot.x + b.radius*sin, pivot.y - b.radius*cos})
		}
	}
	return outline
}

func (l label) png(c *pngCanvas) {
	x := l.x - l.anchor*l.width
	colour := c.theme.rgb(l.colour)
	// A baseline between two rows of pixels would blur the text.
	baseline := math.Round(l.y*c.scale) / c.scale
	for _, glyph := range c.setter.Set(l.text, l.bold).Glyphs {
		c.glyph(glyph, point{x + glyph.X*l.size, baseline - glyph.Y*l.size}, l.size, colour)
	}
	if l.struck {
		y := l.y - 0.28*l.size
		c.stroke(colour, 0.8, polyline{{x, y}, {x + l.width, y}})
	}
}

func (l link) png(c *pngCanvas) {
	mid := (l.from.x + l.to.x) / 2
	curve := polyline{l.from}.curveTo(point{mid, l.from.y}, point{mid, l.to.y}, l.to)
	c.stroke(c.theme.rgb(l.colour), l.width, curve)
}

func (p polygon) png(c *pngCanvas) { c.fill(c.theme.rgb(p.fill), p.points) }
