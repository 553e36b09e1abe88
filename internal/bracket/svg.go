package bracket

import (
	"bytes"
	"cmp"
	"fmt"
	"html"

	"github.com/croupier/croupier/internal/bracket/typeset"
)

// SVG draws a tournament. Shown as an image, an SVG can load nothing, so the
// text is in the viewer's own sans-serif font.
func SVG(source Source, theme Theme) []byte {
	b := New(source)
	return layOutBracket(b, typeset.New(typeset.Embedded)).asSVG(theme, b.Title, b.Description())
}

func (s *scene) asSVG(theme Theme, title, description string) []byte {
	c := &svgCanvas{theme: theme}
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg"`)
	c.printf(` width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f"`, s.width, s.height)
	c.printf(` role="img" lang="%s" direction="ltr"`, s.Tag())
	c.printf(` font-family="Helvetica, Arial, 'Liberation Sans', sans-serif">`)
	c.printf(`<title>%s</title><desc>%s</desc>`, html.EscapeString(title), html.EscapeString(description))
	box{w: s.width, h: s.height, fill: paper}.svg(c)
	for _, shape := range s.shapes {
		shape.svg(c)
	}
	c.printf("</svg>\n")
	return c.out.Bytes()
}

type svgCanvas struct {
	out   bytes.Buffer
	theme Theme
}

func (c *svgCanvas) printf(format string, args ...any) { fmt.Fprintf(&c.out, format, args...) }

func (c *svgCanvas) printIf(condition bool, format string, args ...any) {
	if condition {
		c.printf(format, args...)
	}
}

func (b box) svg(c *svgCanvas) {
	c.printf(`<rect x="%.5g" y="%.5g" width="%.5g" height="%.5g" rx="%.5g"`, b.x, b.y, b.w, b.h, b.radius)
	c.printf(` fill="%s"`, cmp.Or(c.theme[b.fill], "none"))
	c.printIf(b.stroke != none, ` stroke="%s"`, c.theme[b.stroke])
	c.printIf(b.dashed, ` stroke-dasharray="4 4"`)
	c.printf("/>")
}

func (l label) svg(c *svgCanvas) {
	c.printf(`<text x="%.5g" y="%.5g" font-size="%.3g" fill="%s"`, l.x, l.y, l.size, c.theme[l.colour])
	c.printIf(l.bold, ` font-weight="bold"`)
	c.printIf(l.anchor == centre, ` text-anchor="middle"`)
	c.printIf(l.anchor == right, ` text-anchor="end"`)
	c.printIf(l.struck, ` text-decoration="line-through"`)
	c.printIf(l.fixedWidth, ` textLength="%.4g" lengthAdjust="spacingAndGlyphs"`, l.width)
	c.printf(">%s</text>", html.EscapeString(l.text))
}

func (l link) svg(c *svgCanvas) {
	mid := (l.from.x + l.to.x) / 2
	c.printf(`<path d="M%.5g %.5gC%.5g %.5g %.5g %.5g %.5g %.5g" fill="none" stroke="%s" stroke-width="%g"/>`,
		l.from.x, l.from.y, mid, l.from.y, mid, l.to.y, l.to.x, l.to.y, c.theme[l.colour], l.width)
}

func (p polygon) svg(c *svgCanvas) {
	c.printf(`<polygon fill="%s" points="`, c.theme[p.fill])
	for _, at := range p.points {
		c.printf("%.5g,%.5g ", at.x, at.y)
	}
	c.printf(`"/>`)
}
