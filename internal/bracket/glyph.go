package bracket

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"

	"github.com/croupier/croupier/internal/bracket/typeset"
)

// glyph paints a glyph in the current colour, or an emoji in its own.
func (c *pngCanvas) glyph(g typeset.Glyph, origin point, size float64) {
	unit := size / float64(g.Face.Upem())
	place := func(x, y float32) (float64, float64) { return origin.x + float64(x)*unit, origin.y - float64(y)*unit }
	if bitmap, ok := g.Face.GlyphDataBitmap(g.ID); ok && bitmap.Format == font.PNG {
		extents, _ := g.Face.GlyphExtents(g.ID)
		pixel := func(x, y float64) image.Point {
			return image.Pt(int(math.Round(x*c.scale)), int(math.Round(y*c.scale)))
		}
		to := image.Rectangle{Min: pixel(place(extents.XBearing, extents.YBearing)), Max: pixel(place(extents.XBearing+extents.Width, extents.YBearing+extents.Height))}
		if emoji, err := png.Decode(bytes.NewReader(bitmap.Data)); err == nil {
			draw.BiLinear.Scale(c.Image().(draw.Image), to, emoji, emoji.Bounds(), draw.Over, nil)
		}
		return
	}
	outline, _ := g.Face.GlyphDataOutline(g.ID)
	for _, segment := range outline.Segments {
		x0, y0 := place(segment.Args[0].X, segment.Args[0].Y)
		x1, y1 := place(segment.Args[1].X, segment.Args[1].Y)
		x2, y2 := place(segment.Args[2].X, segment.Args[2].Y)
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			c.MoveTo(x0, y0)
		case opentype.SegmentOpLineTo:
			c.LineTo(x0, y0)
		case opentype.SegmentOpQuadTo:
			c.QuadraticTo(x0, y0, x1, y1)
		case opentype.SegmentOpCubeTo:
			c.CubicTo(x0, y0, x1, y1, x2, y2)
		}
	}
	if g.Thicken {
		c.SetLineWidth(0.035 * size * c.scale)
		c.SetDash()
		c.StrokePreserve()
	}
	c.Fill()
}
