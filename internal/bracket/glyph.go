package bracket

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"

	"github.com/croupier/croupier/internal/bracket/typeset"
)

// fauxBoldWidth is the width, in ems, of the outline that imitates bold in a font that has none.
const fauxBoldWidth = 0.035

// glyph paints a glyph in a colour, or an emoji in its own colours.
func (c *pngCanvas) glyph(g typeset.Glyph, origin point, size float64, colour color.Color) {
	unit := size / float64(g.Face.Upem())
	// A font's y axis points up, and the scene's points down.
	toScene := func(x, y float32) point { return point{origin.x + float64(x)*unit, origin.y - float64(y)*unit} }

	bitmap, ok := g.Face.GlyphDataBitmap(g.ID)
	if ok && bitmap.Format == font.PNG {
		extents, _ := g.Face.GlyphExtents(g.ID)
		topLeft := toScene(extents.XBearing, extents.YBearing)
		bottomRight := toScene(extents.XBearing+extents.Width, extents.YBearing+extents.Height)
		c.emoji(bitmap.Data, topLeft, bottomRight)
		return
	}

	outline, _ := g.Face.GlyphDataOutline(g.ID)
	var contours []polyline
	for _, segment := range outline.Segments {
		points := make([]point, 0, len(segment.Args))
		for _, arg := range segment.ArgsSlice() {
			points = append(points, toScene(arg.X, arg.Y))
		}
		if segment.Op == opentype.SegmentOpMoveTo || len(contours) == 0 {
			contours = append(contours, points)
		} else {
			last := len(contours) - 1
			contours[last] = contours[last].curveTo(points...)
		}
	}
	if g.FauxBold {
		c.stroke(colour, fauxBoldWidth*size, contours...)
	}
	c.fill(colour, contours...)
}

// emoji scales a font's PNG into a rectangle. A PNG that is broken is left out.
func (c *pngCanvas) emoji(file []byte, topLeft, bottomRight point) {
	emoji, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return
	}
	pixel := func(at point) image.Point {
		return image.Pt(int(math.Round(at.x*c.scale)), int(math.Round(at.y*c.scale)))
	}
	target := image.Rectangle{Min: pixel(topLeft), Max: pixel(bottomRight)}
	draw.BiLinear.Scale(c.image, target, emoji, emoji.Bounds(), draw.Over, nil)
}
